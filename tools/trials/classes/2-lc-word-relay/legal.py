import json
import sys

(words,) = (json.loads(line) for line in sys.stdin if line.strip())
assert type(words) is list
assert 1 <= len(words) <= 10**4
assert all(type(w) is str and 1 <= len(w) <= 10 for w in words)
assert all("a" <= c <= "z" for w in words for c in w)
