"""The three solvers agree with each other and with the statement; and a wrong one would be seen."""

import json
import secrets

import pytest
from hypothesis import settings

from darkgrid import BudgetExceeded, Case, GameInDarknessDiv2, Outcome, check, solve
from darkgrid.engine.statistics import Stat
from darkgrid.engine.streams import Seeded
from darkgrid.generators.darkness.sampling import sample
from darkgrid.generators.darkness.sizes import SIZES
from darkgrid.generators.darkness.strategies import cases_of
from darkgrid.impls.darkness import SOLVERS
from darkgrid.impls.darkness.examples import EXAMPLES
from darkgrid.problems.darkness.sweeps import Swept
from tests.darkness.differential import SHARES, assert_agreement, assert_no_discrepancy, examples
from tests.problems import GAME, PROBLEM, with_solver

FAULTS = {fault.name: fault.run for fault in GAME.faults}


@pytest.mark.parametrize("size", SIZES)
def test_the_solvers_agree(size):
    assert_agreement(cases_of(size), SHARES[size])


def test_the_solvers_agree_on_the_cases_that_the_game_steers():
    seed = 1 if settings().derandomize else secrets.randbelow(10**9)
    totals = assert_no_discrepancy(Seeded(GAME.fuzz_cases, seed, examples(10)))
    assert totals.of(Stat.CASES) == examples(10)


@pytest.mark.parametrize(
    ("sweep", "cases", "alice_wins"),
    [(Swept(2, 3, 4), 9120, 4626), (Swept(3, 3, None), 19_836, 4632)],
    ids=["2x3 and 4 moves", "3x3 and walks of any length"],
)
def test_the_solvers_agree_on_every_case_up_to(sweep, cases, alice_wins):
    totals = assert_no_discrepancy(sweep)
    assert [totals.of(Stat.COVERED, name) for name in SOLVERS] == [cases] * len(SOLVERS)
    assert totals.of(Stat.TAG, "alice_wins") == alice_wins


@pytest.mark.parametrize("impl", SOLVERS)
@pytest.mark.parametrize(("case", "verdict"), EXAMPLES)
def test_the_examples_of_the_statement(impl, case, verdict):
    assert solve(case, impl).verdict == verdict


@pytest.mark.parametrize(("case", "verdict"), EXAMPLES)
def test_check_under_both_names(case, verdict):
    field, moves = list(case.field), list(case.moves)
    assert check(field, moves) == GameInDarknessDiv2().check(field, moves) == verdict


@pytest.mark.parametrize("impl", SOLVERS)
@pytest.mark.parametrize(
    ("field", "walk", "caught_on", "survivors"),
    [
        (["AB"], "R", 1, []),
        (["A.B"], "R", 1, []),
        ([".AB"], "L", None, [(0, 1)]),
        ([".A", "B."], "D", None, [(0, 0)]),
        (["A..", "..B"], "D", None, [(0, 2), (1, 1)]),
        (["A.B..", "##.##", "##.##"], "RRDUR", 5, []),
        (["B.#A."], "RL" * 1249 + "R", None, [(0, 1)]),
        (["A..B"], "RL" * 1249 + "RR", 2500, []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_whole_outcomes(impl, field, walk, caught_on, survivors):
    verdict = "Bob wins" if survivors else "Alice wins"
    outcome = solve(Case(field, walk), impl)
    assert outcome == Outcome(verdict, caught_on, frozenset(survivors))
    assert isinstance(outcome.survivors, frozenset)


@pytest.mark.parametrize(
    ("size", "shape", "count", "share"),
    [
        ("tiny", None, 500, 1),
        ("small", None, 500, 0.9),
        ("small", "open", 200, 0.9),
        ("max", "one-route", 5, 1),
    ],
)
def test_search_takes_part(size, shape, count, share):
    cases = [sample(1, index, size, shape).case for index in range(count)]
    assert sum(not GAME.solvers.cross_check(case).refused for case in cases) >= share * count


def test_search_refuses_a_big_tree_and_the_cross_check_says_so():
    case = Case(["A....", *["....."] * 3, "....B"], "RL" * 20)
    with pytest.raises(BudgetExceeded):
        solve(case, "search")
    comparison = GAME.solvers.cross_check(case)
    assert (comparison.agreed, comparison.refused) == (True, ("search",))


@pytest.mark.parametrize(
    ("fault", "size", "rows", "cols", "moves"),
    [
        ("only-bob-blunders", "tiny", 1, 2, 1),
        ("last-step-skipped", "small", 1, 3, 1),
        ("fiftieth-letter-lost", "medium", 1, 4, 50),
        ("row-in-32-bits", "large", 1, 33, 1),
        ("stops-after-2000-moves", "max", 1, 4, 2001),
    ],
)
def test_a_planted_fault_fails_the_suite(tmp_path, fault, size, rows, cols, moves):
    with pytest.raises(pytest.fail.Exception) as failure:
        assert_agreement(cases_of(size), 10, with_solver(FAULTS[fault]), tmp_path)
    [path] = tmp_path.iterdir()
    case = PROBLEM.codec.decode(json.loads(path.read_text())).value
    assert (case.rows, case.cols, len(case.walk)) == (rows, cols, moves)
    report = str(failure.value)
    assert PROBLEM.view.show(case) in report
    assert all(f"\n{name} " in report for name in (*SOLVERS, "planted"))
    assert report.endswith(f"darkgrid fuzz --tests {path}")


@pytest.mark.parametrize(
    "wrong",
    [
        Outcome("Alice wins", 2, frozenset()),
        Outcome("Alice wins", 1, frozenset({(0, 0)})),
        "alice wins",
        None,
    ],
)
def test_the_cross_check_compares_the_whole_outcome(wrong):
    case = Case(["AB"], ["R"])
    assert with_solver(solve).solvers.cross_check(case).agreed
    assert not with_solver(lambda _: wrong).solvers.cross_check(case).agreed
