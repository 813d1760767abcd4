# os._exit to skip the teardown, with a flush before it and a line lost after the flush.
import os
input()
print(sum(map(int, input().split())), flush=True)
print("never flushed")
os._exit(0)
