import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, m = ints(2)
assert 2 <= n <= 10**5
assert 0 <= m <= 200000
roads = set()
for _ in range(m):
    u, v, w = ints(3)
    assert 1 <= u <= n
    assert 1 <= v <= n
    assert u != v
    assert 1 <= w <= 10**9
    roads.add((min(u, v), max(u, v)))
assert len(roads) == m
assert next(lines, None) is None
