from itertools import pairwise, permutations, product

for _ in range(int(input())):
    n, k = map(int, input().split())
    stops = list(map(int, input().split()))
    villages = range(1, n + 1)
    d = {(u, v): 0 if u == v else n for u in villages for v in villages}
    for _ in range(n - 1):
        u, v = map(int, input().split())
        d[u, v] = d[v, u] = 1
    for via, u, v in product(villages, repeat=3):
        d[u, v] = min(d[u, v], d[u, via] + d[via, v])
    print(min(sum(d[leg] for leg in pairwise([1, *order])) for order in permutations(stops)))
