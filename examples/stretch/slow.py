# It is right, but it tries every stretch.
from itertools import accumulate

n = int(input())
a = list(map(int, input().split()))
print(max(max(accumulate(a[i:])) for i in range(n)))
