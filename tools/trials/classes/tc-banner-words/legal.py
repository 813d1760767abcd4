import json, re, sys
words, banned = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= len(words) <= 8 and all(re.fullmatch("[a-z]{1,50}", w) for w in words) and re.fullmatch("[a-z]", banned)
