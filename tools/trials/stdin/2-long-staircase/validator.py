import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, low, high = ints(3)
assert 1 <= low <= high <= n <= 10**6
assert next(lines, None) is None
