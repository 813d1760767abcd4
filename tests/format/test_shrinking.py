"""Failing inputs shrink to near the smallest, through legal inputs only and within a budget."""

import contextlib
import random
from collections import Counter

import pytest

from darkgrid.engine.shrinker import shrink
from tests.format import faults
from tests.format.examples import (
    ARRAY,
    FORMATS,
    GRAPH,
    GRID,
    PARENTS,
    QUERIES,
    STRINGS,
    TESTS,
    TREE,
    parsed,
)

GRAPHS = "graph(n, u, v); connected(n, u, v)"
NOTATIONS = {
    "overflow": "n; a[n] where 1 <= a <= 1e9",
    "needles": "n; a[n] where 1 <= a <= 1e9",
    "window": "n k; a[n] where 1 <= k <= n; 1 <= a <= 1e9",
    "parallel": "n; a[n]; b[n]; c[n]",
    "two_arrays": "n m; a[n]; b[m]",
    "equal_negatives": "n; repeat n { a } where -1e9 <= a <= -1",
    "increasing": "n; a[n] where increasing(a)",
    "decimals": "n; x[n] where real(x, 3); |x_i| <= 1e4",
    "permutation": "n; p[n] where permutation(p)",
    "long_cycle": "n; p[n] where permutation(p); 0 <= p < n",
    "counted_tests": "t; repeat t { n; a[n] }",
    "stale_state": "t; repeat t { n; a[n] }",
    "uncounted_tests": "repeat { n; a[n] }",
    "counted_graphs": f"t; repeat t {{ n m; repeat m {{ u v }} }} where m >= 1; {GRAPHS}",
    "graphs_ended_by_zero": f"repeat until 0 0 {{ n m; repeat m {{ u v }} }} where {GRAPHS}",
    "simple_graph": "n m; repeat m { u v } where 0 <= u, v < n; graph(n, u, v)",
    "connected_graph": f"n m; repeat m {{ u v }} where m >= 1; {GRAPHS}",
    "route": f"n m s t; repeat m {{ u v w }} where m >= 1; 1 <= s, t <= n; {GRAPHS}",
    "deep_tree": "n; repeat n-1 { u v } where tree(n, u, v)",
    "parents": "n; p[n-1] where 1 <= p_i <= i",
    "tree_queries": (
        "n q; a[n]; repeat n-1 { u v }; repeat q { x y } where tree(n, u, v); 1 <= x, y <= n"
    ),
    "grid": "n m; repeat n { s } where s in [.#]; |s| = m",
    "square": "n; repeat n { a[n] }",
    "string": "n; s where s in [a-h]; |s| = n",
    "strings_of_one_length": "s; t where s, t in [a-h]; |s| = |t|",
    "two_strings": "s; t where s, t in [a-h]",
    "brackets": "n; s where s in [()]; |s| = n; balanced(s)",
    "range_queries": "n q; a[n]; repeat q { l r } where 1 <= l <= r <= n",
    "typed_queries": "n q; a[n]; repeat q { 0 p x or 1 l r } where 0 <= p < n; 0 <= l < r <= n",
    "power_of_two": "n; a[2^n] where 2 <= n <= 20",
    "ascending_edges": f"n m; repeat m {{ u v }} where m >= 1; u < v; {GRAPHS}",
    "size": "n; a[n]",
    "position": "n; a[n]",
}


class Spent(Exception):
    pass


def shrunk(notation, text, fails, goal=0, budget=2000):
    """Return the best text and the texts attempted. Stop at `goal` bytes or `budget` attempts."""
    format = parsed(notation)
    assert fails(text)
    best, attempted = [text], []

    def attempt(candidate):
        if len(attempted) == budget or len(best[-1]) <= goal:
            raise Spent
        attempted.append(candidate)
        if failed := fails(candidate):
            best.append(candidate)
        return failed

    with contextlib.suppress(Spent):
        shrink(format.passes, lambda text: (len(text), text), text, attempt)
    return best[-1], attempted


def shrunk_fault(name, seed, n, goal=0):
    fault = faults.FAULTS[name][0]

    def fails(text):
        return bool(fault(faults.Reader(text)))  # The reader raises on an illegal input.

    def fails_at_position(text):
        return faults.judge(fault, text)  # This fault cannot be asked about a short array.

    text = faults.failing(name, seed, n)
    return shrunk(NOTATIONS[name], text, fails_at_position if name == "position" else fails, goal)


@pytest.mark.parametrize("name", faults.FAULTS)
def test_a_failure_ends_within_twice_the_smallest(name):
    smallest = faults.FAULTS[name][1]
    for seed, n in enumerate((2000, 200)):
        best, attempted = shrunk_fault(name, seed, n, goal=2 * len(smallest))
        assert len(best) <= 2 * len(smallest), best
        start = faults.failing(name, seed, n)
        assert sum(map(len, attempted)) <= 40 * len(start) + 200 * len(smallest)


@pytest.mark.parametrize(
    "name",
    ["needles", "equal_negatives", "decimals", "permutation", "stale_state", "deep_tree", "string"],
)
def test_a_failure_ends_at_its_plainest(name):
    for seed in range(3):
        best, attempted = shrunk_fault(name, seed, 200)
        assert best == faults.FAULTS[name][1]
        assert len(attempted) < 200


def test_a_fault_that_needs_a_large_value_keeps_just_enough():
    best, _ = shrunk_fault("overflow", 0, 300)
    assert sum(map(int, best.split()[1:])) == 2**31


def test_a_large_input_is_cut_to_an_eighth_in_a_few_attempts():
    text = faults.failing("parents", 0, 10_000)
    fault = faults.FAULTS["parents"][0]
    _, attempted = shrunk(PARENTS, text, lambda t: faults.judge(fault, t), goal=len(text) // 8)
    assert len(attempted) <= 6


def degrees(value):
    return Counter(value["u"] + value["v"]).values()


def has_a_query_on_a_changed_place(value):
    changed = set()
    for p, left, right in zip(value["p"], value["l"], value["r"], strict=True):
        if p is not None:
            changed.add(p)
        elif any(left < place < right for place in changed):
            return True
    return False


def spends_its_whole_budget(value):
    baskets = zip(value["budget"], value["item"], strict=True)
    return any(sum(value["p"][at - 1] for at in items) == budget for budget, items in baskets)


BASKETS = (
    "b k; p[k]; repeat b { budget c item[c] } where 1 <= item <= k; distinct(item); p, budget <= 9"
)


@pytest.mark.parametrize(
    ("notation", "fails", "expected"),
    [
        (TESTS, lambda v: max(v["k"]) >= 3, "1\n3 3\n1 1 1\n"),
        (TREE, lambda v: max(degrees(v)) >= 3, "4\n1 2\n1 3\n1 4\n"),
        (GRAPH, lambda v: v["m"] >= v["n"] and max(v["w"]) > 99, "3 3\n1 2 1\n1 3 1\n2 3 100\n"),
        (GRID, lambda v: any("#.S" in row for row in v["s"]), "1 3\n#.S\n"),
        (QUERIES, has_a_query_on_a_changed_place, "3 2\n1 2 0\n2 1 3\n"),
        (STRINGS, lambda v: len(set(v["t"])) > 1 and v["t"] in v["s"], "ab\nab\n"),
        (ARRAY, lambda v: len({a for a in v["a"] if a > 500}) < v["n"] > 1, "2\n1 1\n"),
        (ARRAY, lambda v: any(a > 500 and v["a"].count(a) > 1 for a in v["a"]), "2\n501 501\n"),
        ("n; a[n] where a <= 50", lambda v: sum(v["a"]) >= 100, "2\n50 50\n"),
        ("n s; a[n] where a <= 9; sum(a) = s", lambda v: 7 in v["a"], "1 7\n7\n"),
        ("n k where k <= n <= 1e18", lambda v: v["k"] > 10**12, f"{10**12 + 1} {10**12 + 1}\n"),
        ("n; a[n] where a in {-1, 5, 40}", lambda v: v["n"] > 1, "2\n5 5\n"),
        ("q; repeat q { op } where op in {push, pop}", lambda v: v["q"] > 1, "2\npop\npop\n"),
        ("a[] 0 where 0 <= a <= 99", lambda v: max(v["a"]) > 41, "42 0\n"),
        (BASKETS, spends_its_whole_budget, "1 1\n1\n1 1 1\n"),
    ],
)
def test_a_generated_failure_ends_at_the_smallest(notation, fails, expected):
    format = parsed(notation)
    for seed in range(3):
        rng = random.Random(seed)
        texts = (format.generate(rng, 40) for _ in range(500))
        text = next(text for text in texts if fails(format.read(text)))
        assert shrunk(notation, text, lambda text: fails(format.read(text)))[0] == expected


@pytest.mark.parametrize("notation", FORMATS)
def test_only_legal_inputs_are_attempted(notation):
    format = parsed(notation)
    rng = random.Random(0)
    for size in 6, 25:
        text = format.generate(rng, size)

        def fails(candidate, text=text):
            assert format.check(candidate) is None
            return candidate == text or rng.random() < 0.15

        assert len(shrunk(notation, text, fails, budget=60)[0]) <= len(text)


def test_spacing_is_tidied_and_a_text_in_another_format_is_left_alone():
    assert shrunk(ARRAY, "1 \r\n1  \r\n\r\n", lambda text: True)[0] == "1\n1\n"
    assert shrunk(ARRAY, "3\n1 2\n", lambda text: True) == ("3\n1 2\n", [])
