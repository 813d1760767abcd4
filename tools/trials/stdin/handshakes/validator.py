import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, = ints(1)
assert 2 <= n <= 200000 and all(0 <= x <= 10**9 for x in ints(n))
assert not lines
