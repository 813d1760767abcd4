import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, b = ints(2)
assert 1 <= n <= 10**18
assert 2 <= b <= 10**12
assert next(lines, None) is None
