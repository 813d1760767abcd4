import json, sys
temps, = map(json.loads, sys.stdin.read().splitlines())
assert 3 <= len(temps) <= 10**5 and all(-100 <= x <= 100 for x in temps)
