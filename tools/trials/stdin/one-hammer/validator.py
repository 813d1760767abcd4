import re, sys
lines = sys.stdin.read().splitlines()[::-1]
def ints(k=None):
    s = lines.pop().split()
    assert k in (None, len(s)) and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in s)
    return list(map(int, s))
h, w = ints(2)
assert 1 <= h <= 500 and 1 <= w <= 500 and len(lines) == h
assert all(len(s) == w and set(s) <= set(".#ST") for s in lines)
assert "".join(lines).count("S") == "".join(lines).count("T") == 1
