import json
import sys

(head,) = (json.loads(line) for line in sys.stdin if line.strip())
assert type(head) is list
assert len(head) <= 10**4
assert all(type(x) is int and -1000 <= x <= 1000 for x in head)
