"""Read and make inputs in plain Python, with no help from the notation."""

from collections import Counter

BIG = 10**9


class Reader:
    """As strict as testlib."""

    def __init__(self, text):
        assert text.endswith("\n")
        self.lines = text.split("\n")[-2::-1]

    def line(self):
        return self.lines.pop()

    def ints(self, count, low=1, high=BIG):
        line = self.line()
        values = [int(word) for word in line.split(" ")] if line else []
        assert len(values) == count
        assert " ".join(map(str, values)) == line
        assert all(low <= value <= high for value in values)
        return values

    def int(self, low=1, high=BIG):
        return self.ints(1, low, high)[0]


def array(rng, n, low=1, high=BIG, plant=()):
    values = [rng.randint(low, high) for _ in range(n)]
    for at, value in zip(sorted(rng.sample(range(n), len(plant))), plant, strict=True):
        values[at] = value
    return values


def letters(rng, n, alphabet):
    return "".join(rng.choices(alphabet, k=n))


def ranges(rng, n, count):
    return [sorted(array(rng, 2, 1, n)) for _ in range(count)]


def graph(rng, n, m, base=1):
    """Simple and connected."""
    edges = {(rng.randrange(v), v) for v in range(1, n)}
    while len(edges) < m:
        edges.add(tuple(sorted(rng.sample(range(n), 2))))
    names = rng.sample(range(base, n + base), n)
    return [rng.sample([names[u], names[v]], 2) for u, v in rng.sample(sorted(edges), m)]


def distances(edges, start):
    beside, found = {}, {start: 0}
    for u, v, *_ in edges:
        beside.setdefault(u, []).append(v)
        beside.setdefault(v, []).append(u)
    for u in (queue := [start]):
        for v in beside.get(u, ()):
            if v not in found:
                found[v] = found[u] + 1
                queue.append(v)
    return found


def read_graph(r, n, m, base=1, width=2, connected=True):
    edges = [r.ints(width, base) for _ in range(m)]
    assert all(u != v and max(u, v) < n + base for u, v, *_ in edges)
    assert len({frozenset(edge[:2]) for edge in edges}) == m
    assert not connected or len(distances(edges, base)) == n
    return edges


def degree(edges):
    return max(Counter(v for edge in edges for v in edge[:2]).values(), default=0)
