# Writes to a second file object on descriptor 1, which is never flushed or closed.
import sys
out = open(sys.stdout.fileno(), "w", buffering=1 << 16, closefd=False)
input()
out.write(f"{sum(map(int, input().split()))}\n")
