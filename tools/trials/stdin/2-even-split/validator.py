import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, m = ints(2)
assert 1 <= n <= 200000
assert 1 <= m <= 10**9
assert all(abs(x) <= 10**9 for x in ints(n))
assert next(lines, None) is None
