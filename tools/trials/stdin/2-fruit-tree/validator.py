import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


(n,) = ints(1)
assert 2 <= n <= 10**5
assert all(1 <= p <= i for i, p in enumerate(ints(n - 1), 1))
assert all(1 <= c <= 10**5 for c in ints(n))
assert next(lines, None) is None
