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
    assert 1 <= k <= n
    assert all(1 <= x <= 10**9 for x in ints(n))
    total += n
assert total <= 200000
assert next(lines, None) is None
