import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
q, = ints(1)
assert 1 <= q <= 200000 and len(lines) == q
for s in lines:
    assert s in ("serve", "ask") or re.fullmatch("join [1-9][0-9]*", s) and int(s[5:]) <= 10**9
