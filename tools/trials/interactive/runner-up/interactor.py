import sys
n, *p = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for used in range(n + (n - 1).bit_length() - 1):
    op, *a = sys.stdin.readline().split() or [""]
    if (op, len(a)) not in (("?", 2), ("!", 1)) or not all(x.isdecimal() and 1 <= int(x) <= n for x in a):
        sys.exit("expected ? i j or ! i, with players 1 to n")
    a = list(map(int, a))
    if op == "!":
        print(used, file=open(sys.argv[2], "w"))
        sys.exit(0 if p[a[0] - 1] == n - 1 else f"answered {a[0]}, expected {p.index(n - 1) + 1}")
    if a[0] == a[1]:
        sys.exit("a player cannot play against themselves")
    print(max(a, key=lambda i: p[i - 1]), flush=True)
sys.exit("too many questions")
