import json, sys
days, busy = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= days <= 10**4 and 1 <= len(busy) <= 1000 and all(1 <= l <= r <= days for l, r in busy)
