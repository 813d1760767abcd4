import sys
n, *e = map(int, open(sys.argv[1]).read().split())
def edges(a):
    return sorted(sorted(p) for p in zip(a[::2], a[1::2]))
rooms = range(1, n + 1)
d = [[n * (u != v) for v in range(n + 1)] for u in range(n + 1)]
for u, v in edges(e):
    d[u][v] = d[v][u] = 1
for k in rooms:
    for u in rooms:
        d[u] = [min(x, d[u][k] + y) for x, y in zip(d[u], d[k])]
print(n, flush=True)
for used in range(n * n + 1):
    op, *a = sys.stdin.readline().split() or [""]
    if (op, len(a)) not in (("?", 2), ("!", 2 * n - 2)) or not all(x.isdecimal() and int(x) in rooms for x in a):
        sys.exit("expected ? u v or ! and n-1 tunnels, with rooms 1 to n")
    a = list(map(int, a))
    if op == "!":
        print(used, file=open(sys.argv[2], "w"))
        sys.exit(0 if edges(a) == edges(e) else "wrong tunnels")
    print(d[a[0]][a[1]], flush=True)
sys.exit("too many questions")
