# Shadows sum and pow, then gets the originals from __builtins__, a module only in __main__.
from math import *
input()
sum = 0
sum += __builtins__.sum(map(int, input().split()))
__builtins__.input = None
print(sum * __builtins__.pow(1, 5, 7))
