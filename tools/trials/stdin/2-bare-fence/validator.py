import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, w = ints(2)
assert 1 <= n <= 200000
assert 1 <= w <= 10**9
for _ in range(n):
    left, right = ints(2)
    assert 1 <= left <= right <= w
assert next(lines, None) is None
