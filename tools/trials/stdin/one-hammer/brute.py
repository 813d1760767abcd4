h, w = map(int, input().split())
g = {(i, j): c for i in range(h) for j, c in enumerate(input())}
best = -1
for broken in [None] + [p for p in g if g[p] == "#"]:
    q = [p for p in g if g[p] == "S"]
    d = {q[0]: 0}
    for i, j in q:
        if g[i, j] == "T" and (best < 0 or d[i, j] < best):
            best = d[i, j]
        for p in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
            if p in g and p not in d and (g[p] != "#" or p == broken):
                d[p] = d[i, j] + 1
                q.append(p)
print(best)
