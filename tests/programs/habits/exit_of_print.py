# exit(print(...)) and quit() as early returns; both close sys.stdin.
n = int(input())
if n == 1:
    exit(print(int(input())))
print(sum(map(int, input().split())))
quit()
print(-1)
