for _ in range(int(input())):
    n, k = map(int, input().split())
    a = input().split()
    print(max(r - l for r in range(n + 1) for l in range(r) if len(set(a[l:r])) <= k))
