# A thread pool that is never shut down.
from concurrent.futures import ThreadPoolExecutor
input()
a = list(map(int, input().split()))
pool = ThreadPoolExecutor(2)
print(sum(pool.map(sum, [a[::2], a[1::2]])))
