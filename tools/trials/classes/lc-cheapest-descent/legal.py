import json, sys
root, = map(json.loads, sys.stdin.read().splitlines())
vals = [x for x in root if x is not None]
assert 1 <= len(vals) <= 10**4 and all(-1000 <= x <= 1000 for x in vals)
slots = 1
for x in root:
    assert slots > 0
    slots += -1 if x is None else 1
