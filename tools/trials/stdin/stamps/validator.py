import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
n, a, b = ints(3)
assert 1 <= n <= 10**6 and 2 <= a < b <= 1000 and not lines
