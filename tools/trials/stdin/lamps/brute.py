n = int(input())
a = [tuple(map(int, input().split())) for _ in range(n)]
xs = sorted({l for l, r in a} | {r + 1 for l, r in a})
parts = [(sum(l <= x <= r for l, r in a), y - x) for x, y in zip(xs, xs[1:])]
best = max(parts)[0]
print(best, sum(k for c, k in parts if c == best))
