"""Metamorphic laws: changes to a case whose effect on the outcome is known without solving it."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from darkgrid import solve
from darkgrid.generators.darkness import cases
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.strategies import cases_of
from darkgrid.impls.darkness import SOLVERS
from tests.darkness.differential import examples

REACH = {"grid": cases(), "sets": cases(10, 10, 60), "search": cases_of("tiny")}
pytestmark = pytest.mark.parametrize("impl", SOLVERS)
law = settings(max_examples=examples(0.5))


def draw_case(data, impl):
    return data.draw(REACH.get(impl, REACH["search"]))


def moved(outcome, move):
    return replace(outcome, survivors=frozenset(move(r, c) for r, c in outcome.survivors))


@law
@given(st.data())
def test_rotating(impl, data):
    case = draw_case(data, impl)
    clockwise = Draft.from_case(case).transposed().mirrored().to_case()
    assert solve(clockwise, impl) == moved(solve(case, impl), lambda r, c: (c, case.rows - 1 - r))


@law
@given(st.data())
def test_mirroring(impl, data):
    case = draw_case(data, impl)
    mirrored = Draft.from_case(case).mirrored().to_case()
    assert solve(mirrored, impl) == moved(solve(case, impl), lambda r, c: (r, case.cols - 1 - c))


@law
@given(st.data())
def test_padding_with_walls(impl, data):
    case = draw_case(data, impl)
    top, left = (data.draw(st.integers(0, 50 - side)) for side in (case.rows, case.cols))
    padded = Draft.from_case(case).padded(50, 50, top, left).to_case()
    assert solve(padded, impl) == moved(solve(case, impl), lambda r, c: (r + top, c + left))


@law
@given(st.data())
def test_rechunking(impl, data):
    case = draw_case(data, impl)
    rechunked = Draft.from_case(case).rechunked(Random(data.draw(st.integers()))).to_case()
    assert solve(rechunked, impl) == solve(case, impl)


@law
@given(st.data())
def test_cutting_the_walk_short_undoes_only_a_later_capture(impl, data):
    case = draw_case(data, impl)
    kept = data.draw(st.integers(1, len(case.walk)))
    caught_on = solve(case, impl).caught_on
    expected = caught_on if caught_on and caught_on <= kept else None
    assert solve(Draft.from_case(case).without_moves(kept).to_case(), impl).caught_on == expected
