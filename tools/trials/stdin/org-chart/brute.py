n = int(input())
p = [0, 0] + list(map(int, input().split()))
c = [0] * (n + 1)
for v in range(2, n + 1):
    while v > 1:
        v = p[v]
        c[v] += 1
print(*c[1:])
