n = int(input())
rings = set()
for period in map(int, input().split()):
    rings.update(range(period, n + 1, period))
print(len(rings))
