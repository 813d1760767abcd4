n, a, b = map(int, input().split())
dp = [0] * (n + 1)
for i in range(1, n + 1):
    dp[i] = 1 + min(dp[i - c] for c in (1, a, b) if c <= i)
print(dp[n])
