"""Texts of many formats shrink to near their smallest failing input, within a budget."""

import contextlib
import random
from itertools import pairwise

import pytest

from darkgrid.engine.shrinker import shrink
from darkgrid.problems.programs.codec import sort_key
from darkgrid.problems.programs.cutting import PASSES
from tests.format.faults import FAULTS, failing, judge, overflow, parents, write
from tests.format.plain import array


class Spent(Exception):
    pass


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


@pytest.mark.parametrize("name", FAULTS)
def test_a_text_ends_within_three_times_the_smallest(name):
    fault, smallest, _ = FAULTS[name]
    assert judge(fault, smallest)
    for seed, n in enumerate((5000, 200)):
        text = failing(name, seed, n)
        best, _, validated = run(fault, text, goal=3 * len(smallest))
        assert len(best) <= 3 * len(smallest), best
        assert validated <= 40 * len(text) + 200 * len(smallest)


@pytest.mark.parametrize("name", ["needles", "equal_negatives", "decimals", "permutation", "grid"])
def test_values_end_at_their_plainest(name):
    fault, smallest, _ = FAULTS[name]
    for seed in range(3):
        best, attempts, _ = run(fault, failing(name, seed, 300))
        assert best == smallest
        assert attempts < 200


def test_a_fault_that_needs_a_big_value_keeps_just_enough():
    best, _, _ = run(overflow, failing("overflow", 0, 300))
    assert sum(map(int, best.split()[1:])) == 2**31


def test_the_first_guess_halves_a_megabyte():
    text = write(*FAULTS["parents"][2](random.Random(0), 90_000))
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
