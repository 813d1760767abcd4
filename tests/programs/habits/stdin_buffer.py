# Binds the methods of the binary streams once, one of them as a default argument.
import sys
write = sys.stdout.buffer.write
def ints(readline=sys.stdin.buffer.readline):
    return map(int, readline().split())
n, = ints()
write(str(sum(ints())).encode() + b"\n")
