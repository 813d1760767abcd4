import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


s = next(lines).strip()
assert 1 <= len(s) <= 10**6
assert all("a" <= c <= "z" for c in s)
(k,) = ints(1)
assert 1 <= k <= 10**9
assert next(lines, None) is None
