import json, sys
nums, k = map(json.loads, sys.stdin.read().splitlines())
assert 1 <= k <= len(nums) <= 10**5 and all(1 <= x <= 10**9 for x in nums)
