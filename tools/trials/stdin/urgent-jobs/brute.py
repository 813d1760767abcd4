from itertools import permutations
n, m = map(int, input().split())
e = [tuple(map(int, input().split())) for _ in range(m)]
for pos in permutations(range(n)):
    if all(pos[u - 1] < pos[v - 1] for u, v in e):
        print(*[pos.index(i) + 1 for i in range(n)])
        break
