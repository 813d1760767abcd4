n, q = map(int, input().split())
a = list(map(int, input().split()))
for _ in range(q):
    t, l, r, *x = map(int, input().split())
    if t == 3:
        print(sum(a[l - 1:r]))
    else:
        for i in range(l - 1, r):
            a[i] = x[0] if t == 1 else a[i] + x[0]
