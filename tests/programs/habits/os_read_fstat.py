# Reads with one os.read sized by fstat, and writes with os.write.
import io, os
input = io.BytesIO(os.read(0, max(os.fstat(0).st_size, 1 << 16))).readline
n = int(input())
os.write(1, b"%d\n" % sum(map(int, input().split())))
