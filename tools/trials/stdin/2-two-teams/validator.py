import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


n, m = ints(2)
assert 2 <= n <= 200000
assert 1 <= m <= 200000
for _ in range(m):
    u, v, claim = next(lines).split()
    assert 1 <= int(u) <= n
    assert 1 <= int(v) <= n
    assert int(u) != int(v)
    assert claim in {"same", "diff"}
assert next(lines, None) is None
