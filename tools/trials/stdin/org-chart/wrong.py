# Mistake: recursion without raising the recursion limit crashes on a deep tree.
n = int(input())
g = [[] for _ in range(n + 1)]
for v, p in enumerate(map(int, input().split()), 2):
    g[p].append(v)
c = [0] * (n + 1)
def dfs(u):
    for v in g[u]:
        dfs(v)
        c[u] += c[v] + 1
dfs(1)
print(*c[1:])
