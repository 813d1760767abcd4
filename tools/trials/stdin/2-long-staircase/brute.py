n, low, high = map(int, input().split())
ways = [1]
for step in range(1, n + 1):
    ways.append(sum(ways[step - d] for d in range(low, high + 1) if d <= step))
print(ways[n] % 998244353)
