import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, m = ints(2)
assert 2 <= n <= 10**5 and n - 1 <= m <= 200000
g = [set() for _ in range(n + 1)]
for _ in range(m):
    u, v, w = ints(3)
    assert 1 <= u <= n and 1 <= v <= n and u != v and v not in g[u] and 1 <= w <= 10**9
    g[u].add(v)
    g[v].add(u)
q, seen = [1], {1}
for u in q:
    q += g[u] - seen
    seen |= g[u]
assert len(seen) == n and not lines
