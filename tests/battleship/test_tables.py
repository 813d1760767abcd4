import json

import pytest
from hypothesis import given

from darkgrid.case import Input
from darkgrid.generators.battleship.strategies import histories
from darkgrid.impls.battleship.faults import Builder
from darkgrid.impls.battleship.history import History
from darkgrid.impls.errors import BudgetExceeded
from darkgrid.problems.battleship.problem import BUILDERS, GAME
from darkgrid.testsets import load_corpus
from darkgrid.testsets.coverage import catches
from tests.problems import shrunk


@pytest.mark.parametrize("build", BUILDERS.values(), ids=BUILDERS)
def test_tables_worked_out_from_the_rules(build):
    assert build(1, 5, 3, []) == ((1, 2, 3, 2, 1),)
    assert build(2, 3, 2, [(0, 1)]) == ((1, 0, 1), (2, 2, 2))
    assert build(2, 2, 1, [(1, 1), (1, 1)]) == ((1, 1), (1, 0))
    assert build(2, 2, 3, []) == ((0, 0), (0, 0))


@given(histories())
def test_the_builders_agree(history):
    assert GAME.solvers.cross_check(history).agreed
    assert Builder.build(history) == GAME.problem.judge.answer(Input(history)).value
    assert (
        GAME.problem.codec.decode(json.loads(json.dumps(GAME.problem.codec.encode(history)))).value
        == history
    )


def test_they_agree_on_large_boards_which_the_exhaustive_one_refuses():
    for seed in range(4):
        assert GAME.solvers.cross_check(GAME.fuzz_cases.sample(seed, 40).value).agreed
    with pytest.raises(BudgetExceeded):
        BUILDERS["subsets"](50, 50, 2, [])


def test_the_corpus_catches_every_fault():
    caught = {
        name for entry in load_corpus(GAME.problem) for name in catches(GAME.problem, entry.case)
    }
    assert caught == {fault.name for fault in GAME.faults}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "smallest"),
    [
        ("never-down", History(2, 1, 2)),
        ("stale-after-sinking", History(1, 2, 1, [[(0, 0), (0, 1)]])),
    ],
)
def test_shrinking_reaches_the_smallest_case(name, smallest, seed):
    fault = [fault for fault in GAME.faults if fault.name == name]
    cases = (GAME.fuzz_cases.sample(seed, index).value for index in range(7, 2000, 8))
    case = next(case for case in cases if catches(GAME.problem, case, fault))
    assert (
        shrunk(GAME.problem, case, lambda case: bool(catches(GAME.problem, case, fault)))
        == smallest
    )


def test_fuzz_finds_nothing(cli):
    ran = cli("battleship", "fuzz", "--cases", 300, "--seed", 1, "--json")
    assert (ran.status, ran.json["cases"], ran.json["discrepancies"]) == (0, 300, 0)


def test_fuzz_saves_a_broken_builders_case_and_replays_it(cli, monkeypatch, tmp_path):
    with monkeypatch.context() as broken:
        sound = GAME.solvers.by_name["sets"]
        broken.setitem(
            GAME.solvers.by_name, "sets", lambda h: sound(History(h.rows, h.cols, h.length))
        )
        assert cli("battleship", "fuzz", "--cases", 300, "--seed", 1, "--out", "found").status == 1
        [finding] = (tmp_path / "found").iterdir()
        assert GAME.problem.codec.decode(json.loads(finding.read_text())).value == History(
            1, 1, 1, [[(0, 0)]]
        )
        assert cli("battleship", "fuzz", "--tests", finding).status == 1
    assert cli("battleship", "fuzz", "--tests", "found").status == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"steps": [[[2, 0]]]}, "off the 2×2 board"),
        ({"steps": 3}, "list of"),
        ({"rows": 0}, "rows"),
        ({"game": "darkness"}, "not a saved battleship finding"),
    ],
)
def test_a_damaged_finding_is_named(cli, tmp_path, change, cause):
    record = {
        "version": 1,
        "game": "battleship",
        **GAME.problem.codec.encode(History(2, 2, 2)),
        **change,
    }
    (tmp_path / "bad.json").write_text(json.dumps(record))
    ran = cli("battleship", "fuzz", "--tests", "bad.json")
    assert ran.status == 2
    assert ran.err.startswith("bad.json")
    assert cause in ran.err
