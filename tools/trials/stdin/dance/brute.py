from math import lcm
n = int(input())
p = [0] + list(map(int, input().split()))
ans = 1
for i in range(1, n + 1):
    j, k = p[i], 1
    while j != i:
        j, k = p[j], k + 1
    ans = lcm(ans, k)
print(ans % (10**9 + 7))
