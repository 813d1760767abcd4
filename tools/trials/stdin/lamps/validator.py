import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, = ints(1)
assert 1 <= n <= 10**5
for _ in range(n):
    l, r = ints(2)
    assert 1 <= l <= r <= 10**6
assert not lines
