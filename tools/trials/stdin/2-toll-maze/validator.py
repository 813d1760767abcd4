import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


h, w = ints(2)
assert 1 <= h <= 500
assert 1 <= w <= 500
for _ in range(h):
    assert all(abs(x) <= 10**9 for x in ints(w))
assert next(lines, None) is None
