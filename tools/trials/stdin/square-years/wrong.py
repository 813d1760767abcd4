# Mistake: a floating-point square root rounds up just below a large square.
from math import sqrt
l, r = map(int, input().split())
print(int(sqrt(r)) - int(sqrt(l - 1)))
