def upto(x):
    lo, hi = 0, x + 1
    while hi - lo > 1:
        m = (lo + hi) // 2
        lo, hi = (m, hi) if m * m <= x else (lo, m)
    return lo
l, r = map(int, input().split())
print(upto(r) - upto(l - 1))
