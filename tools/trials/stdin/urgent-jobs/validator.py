import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
from graphlib import TopologicalSorter
n, m = ints(2)
assert 1 <= n <= 10**5 and 0 <= m <= 10**5
g = {v: set() for v in range(1, n + 1)}
for _ in range(m):
    u, v = ints(2)
    assert u in g and v in g and u not in g[v]
    g[v].add(u)
TopologicalSorter(g).prepare()
assert not lines
