# A global writer that prints from __del__ when the interpreter shuts down.
import sys
class Writer:
    def __init__(self):
        self.lines, self.stream = [], sys.stdout
    def __del__(self):
        self.stream.write("".join(self.lines))
out = Writer()
input()
out.lines.append("%d\n" % sum(map(int, input().split())))
