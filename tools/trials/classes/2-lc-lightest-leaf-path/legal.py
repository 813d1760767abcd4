import json
import sys

(root,) = (json.loads(line) for line in sys.stdin if line.strip())
values = [x for x in root if x is not None]
assert 1 <= len(values) <= 1000
assert root[0] is not None
assert all(type(x) is int and -100 <= x <= 100 for x in values)
open_places = 1
for x in root:
    assert open_places > 0
    open_places += -1 if x is None else 1
