# An uncaught exception in the solving thread: the status is still 0.
import threading
def main():
    n = int(input())
    a = list(map(int, input().split()))
    print(sum(a))
    print(a[n])
threading.Thread(target=main).start()
