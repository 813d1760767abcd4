n, w = map(int, input().split())
spans = [tuple(map(int, input().split())) for _ in range(n)]
best = 0
# A longest run starts at plank 1 or right after a painted span.
for start in [1] + [right + 1 for _, right in spans]:
    if not any(left <= start <= right for left, right in spans):
        stop = min([w + 1] + [left for left, _ in spans if left > start])
        best = max(best, stop - start)
print(best)
