# Replaces sys.stdin and sys.stdout with a FastIO class that only the interpreter's exit flushes.
import os, sys
from io import BytesIO, IOBase

class FastIO(IOBase):
    def __init__(self, stream):
        self.fd = stream.fileno()
        self.writes = "r" not in stream.mode
        self.data = BytesIO()
        self.loaded = False

    def readline(self):
        if not self.loaded:
            self.data = BytesIO(b"".join(iter(lambda: os.read(self.fd, 8192), b"")))
            self.loaded = True
        return self.data.readline().decode()

    def write(self, text):
        return self.data.write(text.encode())

    def flush(self):
        if self.writes and self.data.tell():
            os.write(self.fd, self.data.getvalue())
            self.data = BytesIO()

sys.stdin, sys.stdout = FastIO(sys.stdin), FastIO(sys.stdout)
input = lambda: sys.stdin.readline().rstrip()
input()
print(sum(map(int, input().split())))
