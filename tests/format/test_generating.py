"""The generator reaches the inputs that a problem setter would write."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.format.examples import (
    ARRAY,
    FORMATS,
    GRAPH,
    GRID,
    MATRIX,
    PARENTS,
    QUERIES,
    STRINGS,
    TESTS,
    TREE,
    parsed,
)


@cache
def values(notation, size):
    format, rng = parsed(notation), random.Random(0)
    return [format.read(format.generate(rng, size)) for _ in range(300)]


def is_involution(value):
    """Whether it swaps some pairs and fixes the other places, and is more than a reversal."""
    p = value["p"]
    fixed = sum(each == at for at, each in enumerate(p, 1))
    return 2 < fixed < len(p) - 10 and all(p[each - 1] == at for at, each in enumerate(p, 1))


def degrees(value):
    return Counter(value["u"] + value["v"])


def is_caterpillar(value):
    degree = degrees(value)
    spine = [
        edge for edge in zip(value["u"], value["v"], strict=True) if min(map(degree.get, edge)) > 1
    ]
    along = Counter(vertex for edge in spine for vertex in edge)
    return len(spine) >= 10 and max(along.values()) == 2 and max(degree.values()) > 2


def has_period(text, period):
    return len(text) > 20 and len(set(text)) > 1 and text[period:] == text[:-period]


SHAPES = {
    "all at the upper bound": (ARRAY, 3, lambda v: v["a"] == [10**9] * 3),
    "beside the upper bound": (ARRAY, 3, lambda v: 10**9 - 1 in v["a"]),
    "both bounds": (ARRAY, 3, lambda v: {1, 10**9} <= set(v["a"])),
    "only tiny values": (ARRAY, 5, lambda v: v["n"] == 5 and max(v["a"]) <= 3),
    "an overflow": (ARRAY, 4, lambda v: sum(v["a"]) >= 2**31),
    "ties of large values": (ARRAY, 30, lambda v: v["n"] > 20 and 1 < len(set(v["a"])) <= 4),
    "sorted": (ARRAY, 30, lambda v: len(set(v["a"])) > 15 and v["a"] == sorted(v["a"])),
    "reversed": (ARRAY, 30, lambda v: len(set(v["a"])) > 15 and v["a"][::-1] == sorted(v["a"])),
    "very many tiny tests": (TESTS, 60, lambda v: v["t"] == 60 and max(v["n"]) <= 5),
    "one large test": (TESTS, 60, lambda v: v["n"] == [60]),
    "k equal to n": (TESTS, 60, lambda v: v["k"] == v["n"] and min(v["n"]) > 9),
    "a path": (TREE, 30, lambda v: v["n"] > 20 and max(degrees(v).values()) == 2),
    "a star": (TREE, 30, lambda v: v["n"] > 20 and max(degrees(v).values()) == v["n"] - 1),
    "a caterpillar": (TREE, 30, is_caterpillar),
    "a path of parents": (PARENTS, 30, lambda v: v["p"] == list(range(1, 30))),
    "a star of parents": (PARENTS, 30, lambda v: v["p"] == [1] * 29),
    "a complete graph": (GRAPH, 30, lambda v: v["n"] > 5 and 2 * v["m"] == v["n"] * (v["n"] - 1)),
    "a sparse graph": (GRAPH, 30, lambda v: v["n"] > 20 and v["m"] == v["n"] - 1),
    "a periodic string": (STRINGS, 30, lambda v: has_period(v["s"], 2) or has_period(v["s"], 3)),
    "a palindrome": (STRINGS, 30, lambda v: len(set(v["s"])) > 3 and v["s"] == v["s"][::-1]),
    "a substring": (STRINGS, 30, lambda v: len(set(v["t"])) > 4 and v["t"] in v["s"][1:]),
    "the last letter": (STRINGS, 30, lambda v: set(v["s"]) == {"a", "z"}),
    "an open grid": (GRID, 30, lambda v: min(v["h"], v["w"]) > 3 and "#" not in "".join(v["s"])),
    "one row": (MATRIX, 30, lambda v: (v["h"], v["w"]) == (1, 30)),
    "one column": (MATRIX, 30, lambda v: (v["h"], v["w"]) == (30, 1)),
    "all negative": (MATRIX, 4, lambda v: v["h"] > 1 and max(map(max, v["a"])) < 0),
    "a whole range": (QUERIES, 30, lambda v: (1, 30) in zip(v["l"], v["r"], strict=True)),
    "a permutation of short cycles": ("n; p[n] where permutation(p)", 30, is_involution),
    "a huge pair": ("a b where 0 <= a, b <= 1e18", 1, lambda v: v["a"] == v["b"] > 10**17),
    "a single vertex": ("n; repeat n-1 { u v } where tree(n, u, v)", 3, lambda v: v["n"] == 1),
    "an empty array": ("n; a[n] where 0 <= n <= 9", 3, lambda v: v["a"] == []),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_is_reached(shape):
    notation, size, is_shape = SHAPES[shape]
    assert any(map(is_shape, values(notation, size)))


@pytest.mark.parametrize(
    ("notation", "largest"),
    [
        (TESTS, 200_000),
        (TREE, 100_000),
        (GRAPH, 200_000),
        (GRID, 2500),
        (MATRIX, 250_000),
        (STRINGS, 1_000_000),
        ("a b", 1),
        ("n; a[n]", 100_000),
        ("n; a[2^n] where n <= 10", 1024),
        ("n m; repeat n { a[m] } where n * m <= 1e5", 100_000),
        ("t; repeat t { n; repeat n-1 { u v } } where tree(n, u, v); sum(n) <= 3000", 3000),
        ("t; repeat t { n m; repeat n { s } } where s in [01]; |s| = m; sum(n * m) <= 999", 999),
        ("n; a[n] where n <= 1e18", 5_000_000),
    ],
)
def test_the_largest_size_follows_the_bounds(notation, largest):
    assert parsed(notation).largest_size == largest


@pytest.mark.parametrize(
    ("notation", "is_full"),
    [
        ("n; a[n] where n <= 70", lambda v: v["n"] == 70),
        ("h w; repeat h { a[w] } where h <= 7; w <= 9", lambda v: (v["h"], v["w"]) == (7, 9)),
        ("t; repeat t { n; a[n] } where t <= 9; sum(n) <= 50", lambda v: v["n"] == [50]),
        ("t; repeat t { n; a[n] } where t <= 4; n <= 9", lambda v: v["n"] == [9] * 4),
        (
            "n m; repeat m { u v } where n <= 20; m <= 50; graph(n, u, v)",
            lambda v: (v["n"], v["m"]) == (20, 50),
        ),
    ],
)
def test_the_largest_size_reaches_the_bounds(notation, is_full):
    assert any(map(is_full, values(notation, parsed(notation).largest_size)))


@pytest.mark.parametrize("notation", FORMATS)
def test_an_input_has_roughly_as_many_items_as_asked_for(notation):
    format, rng = parsed(notation), random.Random(0)
    for size, most_words in (1, 30), (100, 3000):
        assert max(len(format.generate(rng, size).split()) for _ in range(15)) <= most_words


def test_a_name_without_bounds_keeps_to_the_defaults():
    found = values("n x y; s where s in [ab]; |s| = n; y <= -5", 9)
    assert min(value["n"] for value in found) == 1
    assert min(value["x"] for value in found) == 1
    assert max(value["x"] for value in found) == 10**9
    assert max(value["y"] for value in found) == -5


def test_a_size_is_raised_to_what_the_rules_need():
    found = values("n m; repeat m { u v } where m >= 45; graph(n, u, v)", 1)
    assert {value["m"] for value in found} == {45}
    assert min(value["n"] for value in found) == 10


def test_only_the_seed_decides_the_input():
    def texts(seed):
        return [parsed(notation).generate(random.Random(seed), 20) for notation in FORMATS]

    assert texts(1) == texts(1) != texts(2)
