import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, = ints(1)
assert 2 <= n <= 10**5
p = list(range(n + 1))
def find(x):
    while p[x] != x:
        p[x] = p[p[x]]
        x = p[x]
    return x
for _ in range(n - 1):
    u, v, w = ints(3)
    assert 1 <= u <= n and 1 <= v <= n and abs(w) <= 10**9 and find(u) != find(v)
    p[find(u)] = find(v)
assert not lines
