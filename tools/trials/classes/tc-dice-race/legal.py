import json, sys
n, sides, target = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= n <= 20 and 2 <= sides <= 10 and 1 <= target <= n * sides
