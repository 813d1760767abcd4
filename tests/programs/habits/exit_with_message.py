# sys.exit with the answer as its message: it goes to stderr and the status is 1.
import sys
input()
sys.exit(str(sum(map(int, input().split()))))
