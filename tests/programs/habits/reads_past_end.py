# Loops over tests until the input ends, with nothing to catch the EOFError.
while True:
    input()
    print(sum(map(int, input().split())))
