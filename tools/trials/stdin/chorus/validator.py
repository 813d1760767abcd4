import re, sys
s, t = sys.stdin.read().splitlines()
assert re.fullmatch("[a-z]+", s) and re.fullmatch("[a-z]+", t) and len(t) <= len(s) <= 10**6
