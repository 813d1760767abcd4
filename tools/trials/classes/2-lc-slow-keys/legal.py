import json
import sys

s, k = (json.loads(line) for line in sys.stdin if line.strip())
assert type(s) is str
assert 1 <= len(s) <= 10**5
assert all("a" <= c <= "z" for c in s)
assert type(k) is int
assert 0 <= k <= len(s)
