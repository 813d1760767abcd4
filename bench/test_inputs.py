"""The cost of generating and validating inputs by a format, beside plain Python."""

import gc
import time
from functools import partial
from random import Random
from timeit import timeit

import pytest

from darkgrid.format import parse_format
from tests.format import examples

ITEMS = 200_000
ARRAY = f"n; a[n] where {ITEMS} <= n <= {ITEMS}; 1 <= a_i <= 1e9"
TREE = f"n; repeat n-1 {{ u v }} where {ITEMS} <= n <= {ITEMS}; tree(n, u, v)"


def generate_array(rng):
    values = [rng.randint(1, 10**9) for _ in range(ITEMS)]
    return f"{ITEMS}\n{' '.join(map(str, values))}\n"


def generate_tree(rng):
    labels = list(range(1, ITEMS + 1))
    rng.shuffle(labels)
    edges = [(labels[rng.randrange(v)], labels[v]) for v in range(1, ITEMS)]
    rng.shuffle(edges)
    return f"{ITEMS}\n" + "".join(f"{u} {v}\n" for u, v in edges)


def validate_array(text):
    """As lenient as a contestant's validator: `int` also takes 007, +7 and 1_000."""
    first, second = text.splitlines()
    values = list(map(int, second.split()))
    assert len(values) == int(first) == ITEMS
    assert all(1 <= value <= 10**9 for value in values)


def validate_tree(text):
    first, *lines = text.splitlines()
    n = int(first)
    assert len(lines) + 1 == n == ITEMS
    leader = list(range(n + 1))

    def find(v):
        while leader[v] != v:
            leader[v] = leader[leader[v]]
            v = leader[v]
        return v

    for line in lines:
        u, v = map(int, line.split())
        assert 1 <= u <= n
        assert 1 <= v <= n
        u, v = find(u), find(v)
        assert u != v
        leader[u] = v


LARGE = {
    "an array": (ARRAY, generate_array, validate_array),
    "a tree": (TREE, generate_tree, validate_tree),
}


def ratio_of_times(ours, plain, rounds):
    """Return the ratio of the total times. The two take turns, so that load affects both."""
    totals = [0.0, 0.0]
    for seed in range(rounds):
        for side, call in enumerate((ours, plain)):
            totals[side] += timeit(partial(call, seed), gc.enable, time.process_time, number=1)
    return totals[0] / totals[1]


@pytest.mark.parametrize("name", LARGE)
def test_generating_a_large_input(name, report):
    """The format draws another shape for each seed, so this compares the mean of 20."""
    notation, generate, validate = LARGE[name]
    format = parse_format(notation)
    validate(format.generate(Random(0), ITEMS))
    ratio = ratio_of_times(
        lambda seed: format.generate(Random(seed), ITEMS), lambda seed: generate(Random(seed)), 20
    )
    report(f"generating {name} of 200,000: a format / plain Python", ratio, at_most=1)


@pytest.mark.parametrize("name", LARGE)
def test_validating_a_large_input(name, report):
    notation, generate, validate = LARGE[name]
    format, text = parse_format(notation), generate(Random(0))
    assert format.check(text) is None
    ratio = ratio_of_times(lambda _: format.check(text), lambda _: validate(text), 10)
    report(f"validating {name} of 200,000: a format / plain Python", ratio, at_most=1)


@pytest.mark.parametrize("name", ["ARRAY", "TREE", "STRINGS", "QUERIES", "GRID", "GRAPH", "TESTS"])
def test_generating_a_small_input(name, report):
    format, rng = parse_format(getattr(examples, name)), Random(0)
    assert format.check(format.generate(rng, 5)) is None
    seconds = timeit(lambda: format.generate(rng, 5), timer=time.process_time, number=5000)
    report(f"generating an input of size 5, {name.lower()}, µs", seconds / 5000 * 1e6, at_most=100)
