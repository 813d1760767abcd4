import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


(t,) = ints(1)
assert 1 <= t <= 10**4
total = 0
for _ in range(t):
    n, k = ints(2)
    total += n
    assert n >= 2
    assert 1 <= k <= n
    assert total <= 200000
    stops = ints(k)
    assert len(set(stops)) == k
    assert all(1 <= c <= n for c in stops)
    adj = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = ints(2)
        assert 1 <= u <= n
        assert 1 <= v <= n
        adj[u].append(v)
        adj[v].append(u)
    seen, stack = {1}, [1]
    while stack:
        for v in adj[stack.pop()]:
            if v not in seen:
                seen.add(v)
                stack.append(v)
    assert len(seen) == n
assert next(lines, None) is None
