import json, sys
head, k = map(json.loads, sys.stdin.read().splitlines())
assert len(head) <= 300 and head == sorted(head) and all(-100 <= x <= 100 for x in head) and 1 <= k <= 300
