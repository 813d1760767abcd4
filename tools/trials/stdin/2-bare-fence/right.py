n, w = map(int, input().split())
spans = sorted(tuple(map(int, input().split())) for _ in range(n))
best = reach = 0
for left, right in spans:
    best = max(best, left - reach - 1)
    reach = max(reach, right)
print(max(best, w - reach))
