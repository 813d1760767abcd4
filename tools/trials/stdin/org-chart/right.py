n = int(input())
p = [0, 0] + list(map(int, input().split()))
c = [0] * (n + 1)
for v in range(n, 1, -1):
    c[p[v]] += c[v] + 1
print(*c[1:])
