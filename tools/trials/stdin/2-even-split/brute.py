n, m = map(int, input().split())
a = list(map(int, input().split()))
print(sum(sum(a[i:j]) % m == 0 for j in range(n + 1) for i in range(j)))
