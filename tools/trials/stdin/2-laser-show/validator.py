import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


(n,) = ints(1)
assert 1 <= n <= 200000
points = {tuple(ints(2)) for _ in range(n)}
assert len(points) == n
assert (0, 0) not in points
assert all(abs(x) <= 10**9 and abs(y) <= 10**9 for x, y in points)
assert next(lines, None) is None
