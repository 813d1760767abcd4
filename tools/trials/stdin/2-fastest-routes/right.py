from heapq import heappop, heappush

n, m = map(int, input().split())
adj = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adj[u].append((v, w))
    adj[v].append((u, w))
dist = [10**18] * (n + 1)
ways = [0] * (n + 1)
dist[1], ways[1] = 0, 1
heap = [(0, 1)]
while heap:
    d, u = heappop(heap)
    if d > dist[u]:
        continue
    for v, w in adj[u]:
        if dist[u] + w < dist[v]:
            dist[v], ways[v] = dist[u] + w, ways[u]
            heappush(heap, (dist[v], v))
        elif dist[u] + w == dist[v]:
            ways[v] = (ways[v] + ways[u]) % (10**9 + 7)
print(ways[n])
