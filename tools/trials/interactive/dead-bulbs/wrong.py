# Mistake: the cache of replies is not cleared between tests.
known = {}
for _ in range(int(input())):
    n, k = map(int, input().split())
    def lit(m):
        if m not in known:
            print("?", 1, m, flush=True)
            known[m] = int(input())
        return known[m]
    l, r = 1, n
    while l < r:
        m = (l + r) // 2
        if lit(m) >= k:
            r = m
        else:
            l = m + 1
    print("!", l, flush=True)
