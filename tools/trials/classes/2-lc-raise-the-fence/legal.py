import json
import sys

heights, price = (json.loads(line) for line in sys.stdin if line.strip())
assert 1 <= len(heights) == len(price) <= 10**5
assert all(type(x) is int and 1 <= x <= 10**6 for x in heights + price)
