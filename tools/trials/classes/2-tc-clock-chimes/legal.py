import json
import sys

period, chimes = (json.loads(line) for line in sys.stdin if line.strip())
assert type(period) is int
assert 1 <= period <= 1000
assert 1 <= len(chimes) <= 50
assert all(type(x) is int and 0 <= x < period for x in chimes)
assert len(set(chimes)) == len(chimes)
