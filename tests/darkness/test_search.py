"""The game-tree search, against outcomes worked out from the rules."""

import pytest

from darkgrid.impls.darkness.rules import Case, Outcome
from darkgrid.impls.darkness.search import QUICK_BUDGET, solve
from darkgrid.impls.errors import BudgetExceeded


def case(board, walk):
    return Case(board.split(), [walk])


def caught(on):
    return Outcome("Alice wins", on, frozenset())


def free(*cells):
    return Outcome("Bob wins", None, frozenset(cells))


@pytest.mark.parametrize(
    ("board", "walk", "outcome"),
    [
        pytest.param("AB", "R", caught(1), id="Alice steps on Bob"),
        pytest.param("A.B", "R", caught(1), id="Bob must step on Alice"),
        pytest.param("AB.", "R", caught(1), id="Alice steps first"),
        pytest.param(".AB", "L", free((0, 1)), id="Bob takes the cell that Alice left"),
        pytest.param("A..B.", "RRRR", caught(3), id="Bob holds out as long as he can"),
        pytest.param("A . . B .", "DD", free((3, 0)), id="down a column"),
        pytest.param(". B . . A", "UUU", caught(3), id="up a column"),
        pytest.param("A.#B ..#.", "R", free((1, 3)), id="walls and edges stop Bob"),
        pytest.param("A.. .B. ...", "R", free((1, 0), (1, 2), (2, 1)), id="every survivor"),
    ],
)
def test_outcome(board, walk, outcome):
    assert solve(case(board, walk)) == outcome


def test_the_longest_walk_costs_a_node_a_round_when_bob_has_one_route():
    shuttle = case("A.#B.", "RL" * 1250)
    assert solve(shuttle, QUICK_BUDGET) == solve(shuttle, 2501) == free((0, 3))
    with pytest.raises(BudgetExceeded):
        solve(shuttle, 2500)


def test_a_big_tree_is_refused():
    with pytest.raises(BudgetExceeded, match=f"more than {QUICK_BUDGET:,} nodes"):
        solve(case("A.... ..... ..B.. ..... .....", "RL" * 20), QUICK_BUDGET)


def test_the_quick_budget_covers_every_tiny_case():
    # Bob has at most four steps a round, which bounds the tree of any six-move case.
    assert sum(4**depth for depth in range(7)) <= QUICK_BUDGET
    # Alice ends on a corner of Bob's colour, and he can reach all the other cells of that colour.
    outcome = solve(case("A.. .B. ...", "RLRLRL"), QUICK_BUDGET)
    assert outcome == free((0, 2), (1, 1), (2, 0), (2, 2))
