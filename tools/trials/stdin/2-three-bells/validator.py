import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


(n,) = ints(1)
assert 1 <= n <= 10**18
assert all(1 <= x <= 10**9 for x in ints(3))
assert next(lines, None) is None
