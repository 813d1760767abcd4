import json, sys
s, = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= len(s) <= 10**5 and set(s) <= set("()?")
