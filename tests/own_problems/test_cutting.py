"""Texts of many formats shrink to near their smallest failing input, within a budget."""

import contextlib
import random
from collections import Counter
from itertools import accumulate, pairwise

import pytest

from darkgrid.engine.shrinker import shrink
from darkgrid.problems.programs.codec import sort_key
from darkgrid.problems.programs.cutting import PASSES

BIG = 10**9
FORMATS = {}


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


class Spent(Exception):
    pass


def judge(fault, text):
    """Whether the text is legal and fails."""
    try:
        reader = Reader(text)
        return bool(fault(reader)) and not reader.lines
    except (AssertionError, IndexError, ValueError):
        return False


def run(fault, text, goal=0):
    """The best text, the attempts made and the bytes validated."""
    assert judge(fault, text)
    best, sizes = [text], []

    def fails(candidate):
        if len(sizes) == 2000 or len(best[-1]) <= goal:
            raise Spent
        sizes.append(len(candidate))
        if failed := judge(fault, candidate):
            best.append(candidate)
        return failed

    with contextlib.suppress(Spent):
        shrink(PASSES, sort_key, text, fails)
    return best[-1], len(sizes), sum(sizes)


def write(*lines):
    words = (line if isinstance(line, list | tuple) else [line] for line in lines)
    return "".join(" ".join(map(str, line)) + "\n" for line in words)


def case(smallest, make):
    """Register a fault, with its smallest input and a maker of lines: about 10 bytes for each n."""

    def register(fault):
        FORMATS[fault.__name__] = fault, smallest.replace("/", "\n") + "\n", make
        return fault

    return register


def failing(name, seed, n):
    fault, _, make = FORMATS[name]
    rng = random.Random(seed)
    return next(text for _ in range(50) if judge(fault, text := write(*make(rng, n))))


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


@pytest.mark.parametrize("name", FORMATS)
def test_a_text_ends_within_three_times_the_smallest(name):
    fault, smallest, _ = FORMATS[name]
    assert judge(fault, smallest)
    for seed, n in enumerate((5000, 200)):
        text = failing(name, seed, n)
        best, _, validated = run(fault, text, goal=3 * len(smallest))
        assert len(best) <= 3 * len(smallest), best
        assert validated <= 40 * len(text) + 200 * len(smallest)


@pytest.mark.parametrize("name", ["needles", "equal_negatives", "decimals", "permutation", "grid"])
def test_values_end_at_their_plainest(name):
    fault, smallest, _ = FORMATS[name]
    for seed in range(3):
        best, attempts, _ = run(fault, failing(name, seed, 300))
        assert best == smallest
        assert attempts < 200


def test_a_fault_that_needs_a_big_value_keeps_just_enough():
    best, _, _ = run(overflow, failing("overflow", 0, 300))
    assert sum(map(int, best.split()[1:])) == 2**31


def test_the_first_guess_halves_a_megabyte():
    text = write(*FORMATS["parents"][2](random.Random(0), 90_000))
    _, attempts, validated = run(parents, text, goal=len(text) // 8)
    assert attempts <= 4
    assert validated < 10**6 < len(text)


@pytest.mark.parametrize("ending", ["\r\n", " \n", "\n\n"])
def test_the_ends_of_lines_are_kept_where_they_matter(ending):
    def fails(text):
        n, *values = text.split() or [0]
        return text.count(ending) == 2 and len(values) == int(n) and "7" in values

    text = write(50, array(random.Random(0), 50, plant=[7])).replace("\n", ending)
    assert shrink(PASSES, sort_key, text, fails) == f"1{ending}7{ending}"


def test_any_text_can_be_shrunk():
    words = ["", "()", "(())", "-1", "1.50", "007", "ab", "é²", "9" * 5000, *"0011222334"]
    rng = random.Random(0)
    for _ in range(40):
        lines = [rng.choices(words, k=rng.randint(1, 3)) for _ in range(rng.randrange(6))]
        text = write(*lines)[: rng.choice((None, -1))]
        assert sort_key(shrink(PASSES, sort_key, text, lambda _: rng.random() < 0.2)) <= sort_key(
            text
        )


def test_weight_puts_shorter_first_then_lower():
    texts = [".\n", "#\n", "0\n", "9\n", "19\n", "20\n", "1 1\n"]
    assert all(sort_key(a) < sort_key(b) for a, b in pairwise(texts))
