import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
h, w = ints(2)
assert 1 <= h <= 300 and 1 <= w <= 300
for _ in range(h):
    assert all(abs(x) <= 10**9 for x in ints(w))
assert not lines
