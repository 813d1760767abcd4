import json
import sys

(land,) = (json.loads(line) for line in sys.stdin if line.strip())
assert 1 <= len(land) <= 100
assert 1 <= len(land[0]) <= 100
assert all(len(row) == len(land[0]) for row in land)
assert all(type(h) is int and 0 <= h <= 1000 for row in land for h in row)
