import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, q = ints(2)
assert 1 <= n <= 200000
assert 1 <= q <= 200000
assert all(abs(x) <= 10**6 for x in ints(n))
for _ in range(q):
    kind, left, right, *rest = map(int, next(lines).split())
    assert (kind, len(rest)) in {(1, 1), (2, 0)}
    assert 1 <= left <= right <= n
    assert all(abs(x) <= 10**6 for x in rest)
assert next(lines, None) is None
