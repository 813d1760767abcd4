import json, sys
weights, limit = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= len(weights) <= 50 and all(1 <= w <= 1000 for w in weights) and 1 <= limit <= 50000
