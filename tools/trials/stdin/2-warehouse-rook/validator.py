import sys

lines = iter(sys.stdin.read().rstrip().splitlines())


def ints(count):
    values = [int(word) for word in next(lines).split()]
    assert len(values) == count
    return values


h, w = ints(2)
assert 1 <= h <= 1000
assert 1 <= w <= 1000
rows = [next(lines).strip() for _ in range(h)]
assert all(len(row) == w for row in rows)
cells = "".join(rows)
assert set(cells) <= set(".#SG")
assert cells.count("S") == 1
assert cells.count("G") == 1
assert next(lines, None) is None
