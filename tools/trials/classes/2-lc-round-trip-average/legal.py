import json
import sys

(nums,) = (json.loads(line) for line in sys.stdin if line.strip())
assert 2 <= len(nums) <= 1000
assert all(type(x) is int and 0 <= x <= 10**4 for x in nums)
