from itertools import combinations, pairwise

for _ in range(int(input())):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    loads = []
    for cuts in combinations(range(1, n), k - 1):
        loads.append(max(sum(a[i:j]) for i, j in pairwise([0, *cuts, n])))
    print(min(loads))
