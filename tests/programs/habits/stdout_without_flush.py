# Replaces sys.stdout with a class that has no flush, so Python exits with status 120.
import os, sys
class Out:
    def write(self, text):
        os.write(1, text.encode())
sys.stdout = Out()
input()
print(sum(map(int, input().split())))
