n, m = map(int, input().split())
e = [tuple(map(int, input().split())) for _ in range(m)]
e += [(v, u, w) for u, v, w in e]
d = [float("inf")] * (n + 1)
d[1] = 0
for _ in range(n):
    for u, v, w in e:
        d[v] = min(d[v], d[u] + w)
ways = {1: 1}
for x in sorted(range(2, n + 1), key=lambda x: d[x]):
    ways[x] = sum(ways[u] for u, v, w in e if v == x and d[u] + w == d[v])
print(d[n], ways[n] % 998244353)
