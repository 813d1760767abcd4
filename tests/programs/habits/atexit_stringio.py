# Collects output in a StringIO that an atexit handler copies to sys.__stdout__.
import atexit, io, sys
sys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
input()
print(sum(map(int, input().split())))
