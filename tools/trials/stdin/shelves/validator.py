import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, q = ints(2)
assert 1 <= n <= 10**5 and 1 <= q <= 10**5 and all(0 <= x <= 10**6 for x in ints(n))
for _ in range(q):
    t, l, r, *x = ints()
    assert t in (1, 2, 3) and 1 <= l <= r <= n and len(x) == (t < 3) and all(0 <= v <= 10**6 for v in x)
assert not lines
