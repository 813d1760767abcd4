# Decides whether it runs locally from __name__, __file__, sys.argv and input.txt.
import os, sys
def main():
    if len(sys.argv) > 1:
        sys.stdin = open(sys.argv[1])
    elif os.path.exists("input.txt"):
        sys.stdin = open("input.txt")
    assert os.path.samefile(sys.argv[0], __file__)
    assert os.path.samefile(sys.path[0], os.path.dirname(os.path.realpath(__file__)))
    assert sys.modules["__main__"].main is main
    input()
    print(sum(map(int, input().split())))
if __name__ == "__main__" and __debug__:
    main()
