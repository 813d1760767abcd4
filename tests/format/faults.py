"""Faults of many kinds, each with a reader of its own that knows nothing of the notation."""

import random
from collections import Counter
from itertools import accumulate, pairwise

from tests.format.plain import (
    BIG,
    Reader,
    array,
    degree,
    distances,
    graph,
    letters,
    ranges,
    read_graph,
)

FAULTS = {}


def judge(fault, text):
    """Whether the text is legal and fails."""
    try:
        reader = Reader(text)
        return bool(fault(reader)) and not reader.lines
    except (AssertionError, IndexError, ValueError):
        return False


def write(*lines):
    words = (line if isinstance(line, list | tuple) else [line] for line in lines)
    return "".join(" ".join(map(str, line)) + "\n" for line in words)


def case(smallest, make):
    """Register a fault, with its smallest input and a maker of lines: about 10 bytes for each n."""

    def register(fault):
        FAULTS[fault.__name__] = fault, smallest.replace("/", "\n") + "\n", make
        return fault

    return register


def failing(name, seed, n):
    fault, _, make = FAULTS[name]
    rng = random.Random(seed)
    return next(text for _ in range(50) if judge(fault, text := write(*make(rng, n))))


def falls(values):
    return any(a > b > c for a, b, c in zip(values, values[1:], values[2:], strict=False))


@case("3/147483648 1000000000 1000000000", lambda g, n: [n, array(g, n)])
def overflow(r):
    return sum(r.ints(r.int())) >= 2**31


@case("3/7 8 9", lambda g, n: [n, array(g, n, plant=(7, 8, 9))])
def needles(r):
    return {7, 8, 9} <= set(r.ints(r.int()))


@case("3 2/3 2 1", lambda g, n: [(n, g.randint(n // 2, n)), array(g, n)])
def window(r):
    n, k = r.ints(2)
    return falls(r.ints(n)) and 2 <= k <= n


@case("1/7/1/9", lambda g, n: [n, array(g, n, 1, 99), array(g, n, 1, 99), array(g, n, 1, 9)])
def parallel(r):
    n = r.int()
    return any(a == 7 and c == 9 for a, _, c in zip(*(r.ints(n) for _ in range(3)), strict=True))


@case("1 1/7/8", lambda g, n: [(n, n), array(g, n, 9, 9999, [7]), array(g, n, 9, 9999, [8])])
def two_arrays(r):
    n, m = r.ints(2)
    return 7 in r.ints(n) and 8 in r.ints(m)


@case("2/-1/-1", lambda g, n: [n, *array(g, n, -BIG, -1, (-4242, -4242))])
def equal_negatives(r):
    values = [r.int(-BIG, -1) for _ in range(r.int())]
    return len(set(values)) < len(values)


@case("3/1 2 3", lambda g, n: [n, sorted({*array(g, n), 5_000_001, 5_000_002, 5_000_003})[:n]])
def increasing(r):
    values = r.ints(r.int())
    assert all(a < b for a, b in pairwise(values))
    return any(c - a == 2 for a, c in zip(values, values[2:], strict=False))


@case("1/-1.000", lambda g, n: [n, [f"{g.uniform(-9999, 9999):.3f}" for _ in range(n)]])
def decimals(r):
    n, words = r.int(), r.line().split(" ")
    assert [f"{float(word):.3f}" for word in words] == words
    return len(words) == n and min(map(float, words)) <= -1


@case("3/3 2 1", lambda g, n: [2 * n, g.sample(range(1, 2 * n + 1), 2 * n)])
def permutation(r):
    values = r.ints(n := r.int())
    return sorted(values) == list(range(1, n + 1)) and falls(values)


@case("3/1 2 0", lambda g, n: [2 * n, g.sample(range(2 * n), 2 * n)])
def long_cycle(r):
    p = r.ints(n := r.int(), 0)
    return sorted(p) == list(range(n)) and any(p[p[i]] != i for i in p)


def arrays(rng, n):
    sizes = array(rng, n // 25, 1, 49)
    odd = rng.randrange(len(sizes))
    tests = [array(rng, size, plant=[7] * (i == odd)) for i, size in enumerate(sizes)]
    return [line for test in tests for line in (len(test), test)]


@case("1/1/7", lambda g, n: [n // 25, *arrays(g, n)])
def counted_tests(r):
    return sum(7 in r.ints(r.int()) for _ in range(r.int()))


@case("2/2/1 1/1/7", lambda g, n: [n // 25, *arrays(g, n)])
def stale_state(r):
    tests = [r.ints(r.int()) for _ in range(r.int())]
    return any(len(a) > len(b) and 7 in b for a, b in pairwise(tests))


@case("1/7", arrays)
def uncounted_tests(r):
    return sum(7 in r.ints(r.int()) for _ in iter(lambda: bool(r.lines), False))


def graphs(rng, n):
    sizes = array(rng, n // 25, 6, 40)
    return [line for v in sizes for line in ((v, v + 4), *graph(rng, v, v + 4))]


@case("1/4 3/1 2/1 3/1 4", lambda g, n: [n // 25, *graphs(g, n)])
def counted_graphs(r):
    return max(degree(read_graph(r, *r.ints(2))) for _ in range(r.int())) >= 3


@case("4 3/1 2/1 3/1 4/0 0", lambda g, n: [*graphs(g, n), (0, 0)])
def graphs_ended_by_zero(r):
    return max(degree(read_graph(r, *nm)) for nm in iter(lambda: r.ints(2, 0), [0, 0])) >= 3


@case("5 4/0 1/0 2/0 3/0 4", lambda g, n: [(n // 2, n), *graph(g, n // 2, n, 0)])
def simple_graph(r):
    return degree(read_graph(r, *r.ints(2), base=0, connected=False)) >= 4


@case("3 3/1 2/2 3/1 3", lambda g, n: [(n, n), *graph(g, n, n)])
def connected_graph(r):
    n, m = r.ints(2)
    return read_graph(r, n, m) and m >= n


def roads(rng, n):
    edges = zip(graph(rng, n // 4, n // 2), array(rng, n // 2, plant=[7]), strict=True)
    return [(n // 4, n // 2, *rng.sample(range(1, n // 4), 2)), *([*e, w] for e, w in edges)]


@case("4 3 1 4/1 2 7/2 3 1/3 4 1", roads)
def route(r):
    n, m, s, t = r.ints(4)
    edges = read_graph(r, n, m, width=3)
    return max(s, t) <= n and distances(edges, s)[t] >= 3 and any(w == 7 for *_, w in edges)


@case("5/1 2/2 3/3 4/4 5", lambda g, n: [n, *graph(g, n, n - 1)])
def deep_tree(r):
    n = r.int()
    return max(distances(read_graph(r, n, n - 1), 1).values()) >= 4


@case("5/1 2 3 4", lambda g, n: [2 * n, [g.randint(1, v) for v in range(1, 2 * n)]])
def parents(r):
    depths = [0]
    for parent in r.ints(r.int() - 1):
        depths.append(depths[parent - 1] + 1)
    return max(depths) >= 4


def tree_with_queries(rng, n):
    n //= 3
    return [(n, n), array(rng, n, plant=[7]), *graph(rng, n, n - 1), *ranges(rng, n, n)]


@case("3 1/7 1 1/1 2/2 3/1 3", tree_with_queries)
def tree_queries(r):
    n, q = r.ints(2)
    values, edges = r.ints(n), read_graph(r, n, n - 1)
    depths, queries = distances(edges, 1), [r.ints(2, 1, n) for _ in range(q)]
    return 7 in values and any(depths[v] - depths[u] >= 2 for u, v in queries)


def maze(rng, n):
    side = int((10 * n) ** 0.5)
    return [(side, side), *(letters(rng, side, "..#") for _ in range(side))]


@case("2 2/#./.#", maze)
def grid(r):
    n, m = r.ints(2)
    rows = [r.line() for _ in range(n)]
    assert all(len(row) == m and not row.strip(".#") for row in rows)
    return any(a[c : c + 2] + b[c : c + 2] == "#..#" for a, b in pairwise(rows) for c in range(m))


def matrix(rng, n):
    side = int(n**0.5)
    cells = array(rng, side * side, plant=(7, 8))
    return [side, *(cells[at : at + side] for at in range(0, len(cells), side))]


@case("2/7 8/1 1", matrix)
def square(r):
    n = r.int()
    return {7, 8} <= {cell for _ in range(n) for cell in r.ints(n)}


@case("3/abc", lambda g, n: [10 * n, letters(g, 10 * n, "abcdefgh")])
def string(r):
    n, word = r.int(), r.line()
    return len(word) == n and "abc" in word


@case("ab/ba", lambda g, n: [letters(g, 5 * n, "abcdefgh"), letters(g, 5 * n, "abcdefgh")])
def strings_of_one_length(r):
    one, other = r.line(), r.line()
    return len(one) == len(other) and "ab" in one and "ba" in other


@case("abc/ba", lambda g, n: [letters(g, 7 * n, "abcdefgh"), letters(g, 3 * n, "abcdefgh")])
def two_strings(r):
    return "abc" in r.line() and "ba" in r.line()


def balanced(rng, n):
    word = "".join(rng.sample("()" * 5 * n, 10 * n))
    depths = list(accumulate(1 if letter == "(" else -1 for letter in word))
    at = depths.index(min(depths)) + 1
    return [10 * n, word[at:] + word[:at]]


@case("8/((()))()", balanced)
def brackets(r):
    n, word = r.int(), r.line()
    depths = list(accumulate(1 if letter == "(" else -1 for letter in word))
    return len(word) == n and min(depths) == depths[-1] == 0 and max(depths) > 2 and ")(" in word


@case("3 1/1 7 1/1 3", lambda g, n: [(k := n // 2, k), array(g, k, plant=[7]), *ranges(g, k, k)])
def range_queries(r):
    n, q = r.ints(2)
    values, queries = r.ints(n), [r.ints(2, 1, n) for _ in range(q)]
    assert all(low <= high for low, high in queries)
    sevens = [at for at, value in enumerate(values, 1) if value == 7]
    return any(low < at < high for at in sevens for low, high in queries)


def updates(rng, n):
    n //= 3
    sums = [(1, low - 1, high) for low, high in ranges(rng, n, n // 2)]
    adds = [(0, rng.randrange(n), rng.randint(1, BIG)) for _ in range(n // 2)]
    return [(n, n // 2 * 2), array(rng, n), *rng.sample(sums + adds, n // 2 * 2)]


@case("3 2/1 1 1/0 1 1/1 1 3", updates)
def typed_queries(r):
    n, q = r.ints(2)
    r.ints(n)
    changed, wrong = set(), False
    for kind, a, b in (r.ints(3, 0) for _ in range(q)):
        assert (kind == 0 and a < n and b > 0) or (kind == 1 and a < b <= n)
        wrong |= kind == 1 and a > 0 and a in changed and b - a > 1
        changed.add(a if kind == 0 else -1)
    return wrong


@case("2/1 1 1 7", lambda g, n: [k := n.bit_length() - 1, array(g, 2**k, plant=[7])])
def power_of_two(r):
    n = r.int(2, 20)
    return 7 in r.ints(2**n)


@case("4 3/1 2/2 3/3 4", lambda g, n: [(n // 2, n), *map(sorted, graph(g, n // 2, n))])
def ascending_edges(r):
    depths = Counter()
    for u, v in sorted(read_graph(r, *r.ints(2))):
        assert u < v
        depths[v] = max(depths[v], depths[u] + 1)
    return max(depths.values()) >= 3


@case("1000/" + " ".join("1" * 1000), lambda g, n: [n + 999, array(g, n + 999)])
def size(r):
    return len(r.ints(r.int())) >= 1000


@case("300/" + "1 " * 299 + "2", lambda g, n: [n + 300, array(g, n + 300)])
def position(r):
    values = r.ints(r.int())
    return values[299] > values[298]
