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
    s = next(lines).strip()
    assert 1 <= k <= n == len(s)
    assert all("a" <= c <= "z" for c in s)
    total += n
assert total <= 200000
assert next(lines, None) is None
