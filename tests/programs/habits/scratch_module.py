# Writes a helper module to the working folder, imports it and removes it.
import os, sys
sys.dont_write_bytecode = True
with open("scratch_sum.py", "w") as source:
    source.write("total = 0\ndef add(x):\n    global total\n    total += x\n")
sys.path.insert(0, os.getcwd())
import scratch_sum
os.remove("scratch_sum.py")
input()
for word in input().split():
    scratch_sum.add(int(word))
print(scratch_sum.total)
