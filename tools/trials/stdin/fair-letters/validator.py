import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
t, = ints(1)
assert 1 <= t <= 1000
total = 0
for _ in range(t):
    n, = ints(1)
    s = lines.pop()
    assert len(s) == n and re.fullmatch("[a-z]+", s)
    total += n
assert total <= 10**5 and not lines
