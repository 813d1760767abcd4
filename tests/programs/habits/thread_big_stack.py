# Starts main in a thread with a big stack and never joins it.
import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def main():
    input()
    a = list(map(int, input().split())) + [0] * 50000
    go = lambda i: a[i] + go(i + 1) if i < len(a) else 0
    print(go(0))
threading.Thread(target=main).start()
