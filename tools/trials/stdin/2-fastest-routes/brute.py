n, m = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))
times = []


def walk(path, time):
    if path[-1] == n:
        times.append(time)
        return
    for v, w in adj[path[-1]]:
        if v not in path:
            walk([*path, v], time + w)


walk([1], 0)
print(times.count(min(times, default=0)) % (10**9 + 7))
