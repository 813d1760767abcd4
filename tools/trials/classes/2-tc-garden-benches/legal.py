import json
import sys

garden, L = (json.loads(line) for line in sys.stdin if line.strip())
assert type(garden) is list
assert 1 <= len(garden) <= 50
assert 1 <= len(garden[0]) <= 50
assert all(type(row) is str and len(row) == len(garden[0]) for row in garden)
assert all(c in ".T" for row in garden for c in row)
assert type(L) is int
assert 1 <= L <= 50
