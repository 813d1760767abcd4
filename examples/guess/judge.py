# The interactor. The input holds n and the hidden number x, and the solution is told only n.
# It may ask "? y" 20 times to learn whether x > y, and then it answers "! x".
import sys

with open(sys.argv[1]) as file:
    n, x = map(int, file.read().split())
print(n, flush=True)
for _ in range(21):
    words = sys.stdin.readline().split()
    if len(words) != 2:
        sys.exit("it gave no answer")
    if words[0] == "!":
        sys.exit(0 if words[1] == str(x) else f"the number is {x}, not {words[1]}")
    print("YES" if x > int(words[1]) else "NO", flush=True)
sys.exit("it asked too many questions")
