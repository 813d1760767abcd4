import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
t, = ints(1)
assert 1 <= t <= 10000
total = 0
for _ in range(t):
    n, k = ints(2)
    assert 1 <= k <= n and all(1 <= x <= n for x in ints(n))
    total += n
assert total <= 200000 and not lines
