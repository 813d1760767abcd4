# Replaces all three standard streams with files that own their descriptors.
import sys
sys.stdin, sys.stdout, sys.stderr = open(0), open(1, "w"), open(2, "w")
def main():
    print("n is", input(), file=sys.stderr)
    print(sum(map(int, input().split())))
main()
