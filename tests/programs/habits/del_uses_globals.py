# A __del__ that needs the globals, in a script that ends with sys.exit.
import sys
class Answer:
    def __del__(self):
        print(sum(a))
answer = Answer()
input()
a = list(map(int, input().split()))
sys.exit()
