"""The corpus's edge cases catch whole families of faults, and not just the catalogue's members."""

import pytest

from darkgrid.impls.darkness import BOB_WINS, Case, solve
from darkgrid.impls.darkness.board import STEPS, find, open_cells, trail
from darkgrid.testsets import load_corpus
from tests.problems import PROBLEM

KEYS = {
    "rows for columns": lambda case, r, c: r * case.rows + c,
    "columns for rows": lambda case, r, c: c * case.cols + r,
    "rows of 49": lambda case, r, c: r * 49 + c,
    "columns of 49": lambda case, r, c: c * 49 + r,
    "Java's hash": lambda case, r, c: r * 31 + c,
}


def bob_escapes(case, key, order):
    """A breadth-first search that keeps the first cell of each key."""
    floor, cells = set(open_cells(case.field)), [find(case.field, "B")]
    for alice in trail(find(case.field, "A"), case.walk)[1:]:
        kept = {}
        for r, c in cells:
            for cell in ((r + STEPS[move][0], c + STEPS[move][1]) for move in order):
                if cell in floor and alice not in (cell, (r, c)):
                    kept.setdefault(key(case, *cell), cell)
        cells = kept.values()
    return bool(cells)


@pytest.fixture(scope="module")
def races():
    entries = [entry for entry in load_corpus(PROBLEM) if "twins" in entry.name]
    assert {entry.expected for entry in entries} == {BOB_WINS}
    assert all(bob_escapes(entry.case, lambda _, *cell: cell, "UDLR") for entry in entries)
    return [entry.case for entry in entries]


def named(title):
    [case] = [entry.case for entry in load_corpus(PROBLEM) if entry.name.startswith(title)]
    return case


def test_bob_needs_all_of_a_wait_of_over_1024_moves():
    case = named("race-after-long-idling")
    assert case.walk.startswith(case.walk[:2] * 513)
    assert solve(case).verdict == BOB_WINS != solve(Case(case.field, case.walk[2:])).verdict


def test_bob_wins_if_the_odd_lap_is_taken_for_the_usual_one():
    case = named("odd-lap")
    usual = Case(case.field, case.moves[:1] * len(case.moves))
    assert sum(a != b for a, b in zip(case.walk, usual.walk, strict=True)) == 2
    assert solve(usual).verdict == BOB_WINS != solve(case).verdict


@pytest.mark.parametrize("order", ["UDLR", "RLDU"])
@pytest.mark.parametrize("key", KEYS)
def test_keys_that_collide_lose_bob_in_any_order_of_directions(races, key, order):
    assert not all(bob_escapes(case, KEYS[key], order) for case in races)
