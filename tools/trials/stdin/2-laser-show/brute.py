n = int(input())
points = [tuple(map(int, input().split())) for _ in range(n)]
shots = 0
for i, (x, y) in enumerate(points):
    if not any(x * b == y * a and x * a + y * b > 0 for a, b in points[:i]):
        shots += 1
print(shots)
