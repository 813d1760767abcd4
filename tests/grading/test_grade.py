from collections import Counter

import pytest

from darkgrid import Case, solve
from darkgrid.case import Input
from darkgrid.problems.darkness.formats import read_cases
from darkgrid.problems.darkness.traits import ALL_TRAITS, traits_of
from darkgrid.testsets import load_corpus
from darkgrid.testsets.coverage import catches
from darkgrid.testsets.grading import Grade, complete
from tests.problems import GAME, PROBLEM

TWO = "A.B\nR\nAlice wins\n.AB\nL\nBob wins\n"
SOLUTION = "class GameInDarknessDiv2:\n    def check(self, field, moves):\n        {}\n"


@pytest.fixture
def solutions(tmp_path):
    bodies = {
        "bob.py": 'return "Bob wins"',
        "crash.py": "return 1 / 0",
        "sly.py": 'return "Alice wins" if field[0][0] == "A" else "Bob wins"',
    }
    for name, body in bodies.items():
        (tmp_path / name).write_text(SOLUTION.format(body))
    return list(bodies)


def test_the_faults_caught_are_those_that_some_case_exposes(cli):
    ran = cli("grade", "-", "--json", stdin=TWO)
    first, second = (catches(PROBLEM, case) for case in (Case(["A.B"], "R"), Case([".AB"], "L")))
    assert ran.status == 0
    assert ran.json["caught_by"] == dict.fromkeys(second, "stdin:4") | dict.fromkeys(
        first, "stdin:1"
    )
    assert (ran.json["faults"], ran.json["caught"]) == (len(GAME.faults), len({*first, *second}))
    assert ran.json["missed"] == [f.name for f in GAME.faults if f.name not in first + second]
    assert ran.json["coverage"]["sizes"] == {
        "tiny": 2,
        "small": 0,
        "medium": 0,
        "large": 0,
        "max": 0,
    }
    assert "shapes: one column" in ran.json["gaps"]


def test_missed_faults_fail_only_a_strict_grade(cli):
    ran = cli("grade", "-", "--strict", stdin=TWO)
    assert ran.status == 1
    assert "missed  stops-after-2000-moves" in ran.out
    assert "missing: small, medium, large, max" in ran.out


def test_wrong_answers_and_duplicates_are_flagged(cli):
    text = "A..B\nRR\nBob wins\nA..B\nRR\nA..B\nR\nR\nAlice wins"
    ran = cli("grade", "-", stdin=text)
    assert ran.status == 1
    assert ran.out.splitlines()[:4] == [
        "3 valid cases: 1 wrong expected answer, 2 duplicates, 1 without an answer",
        "  stdin:1: expects 'Bob wins', but the answer is 'Alice wins'",
        "  stdin:4: repeats stdin:1",
        "  stdin:6: repeats stdin:1 in other chunks",
    ]


def test_every_invalid_case_is_named(cli):
    ran = cli("grade", "-", "--json", stdin="A.B\nU\nA.B\nR\nA..\nR\nAB")
    assert (ran.status, ran.out) == (2, "")
    assert [line.split(": ")[0] for line in ran.err.splitlines()] == [
        "stdin:2",
        "stdin:5",
        "stdin:7",
    ]


def test_the_extra_cases_close_every_gap(cli, tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "mine.txt").write_text(TWO)
    added = cli("grade", "set", "--complete", "set", "--json").json["added"]
    assert 0 < added < 25
    again = cli("grade", "set", "--strict", "--complete", "more.jsonl", "--json")
    assert again.status == 0
    assert [again.json[key] for key in ("cases", "gaps", "duplicates")] == [2 + added, [], []]
    assert not (tmp_path / "more.jsonl").exists()


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_the_set_itself_is_never_replaced(cli, tmp_path, force):
    (tmp_path / "set.txt").write_text(TWO)
    assert cli("grade", "set.txt", "--complete", "./set.txt", *force).status == 2
    assert (tmp_path / "set.txt").read_text() == TWO


def test_the_table_of_solutions_by_cases(cli, solutions):
    lines = cli("grade", "-", "--against", *solutions, "-j", 2, stdin=TWO * 6).out.splitlines()
    at = lines.index("  case      1          11")
    assert all("; slowest " in line for line in lines[at + 5 : at + 8])
    assert [line.partition("; slowest ")[0] for line in lines[at + 1 : at + 8]] == [
        "  bob.py    W.W.W.W.W. W.",
        "  crash.py  CCCCCCCCCC CC",
        "  sly.py    .......... ..",
        "",
        "  bob.py    fails 6 cases, first stdin:1",
        "  crash.py  fails 12 cases, first stdin:1",
        "  sly.py    passes every case",
    ]


def test_a_solution_that_gets_through_is_hunted_down(cli, tmp_path, solutions):
    ran = cli("grade", "-", "--against", "sly.py", "--complete", "x.txt", "--json", stdin=TWO)
    assert ran.json["solutions"] == {"sly.py": ["passed", "passed"]}
    extra = list(read_cases(tmp_path / "x.txt"))
    assert any((r.value.field[0][0] == "A") != (r.answer == "Alice wins") for r in extra)


def test_a_counterexample_to_a_solution_is_kept_even_if_it_closes_no_other_gap():
    case = Case(["A..B"], ["R"])
    caught = {fault.name: "" for fault in GAME.faults}
    assert complete(Grade(PROBLEM, [], [], [], caught, Counter(ALL_TRAITS)), [Input(case)]) == [
        Input(case)
    ]


def test_the_corpus_has_every_trait_so_that_any_gap_can_be_closed():
    cases = [entry.case for entry in load_corpus(PROBLEM)]
    assert {trait for case in cases for trait in traits_of(case, solve(case))} == set(ALL_TRAITS)


def test_a_solution_that_does_not_compile_is_bad_input(cli, tmp_path):
    (tmp_path / "broken.py").write_text(SOLUTION.format("return ("))
    ran = cli("grade", "-", "--against", "broken.py", stdin=TWO)
    assert (ran.status, ran.out) == (2, "")
    assert "broken.py" in ran.err


@pytest.mark.parametrize(
    ("field", "moves", "names"),
    [
        (
            ["A.B"],
            ["R"],
            "tiny, one row, no walls, tree, one move, Alice wins, he steps on her, first round, "
            "last round, late",
        ),
        (
            ["A.", "##", "B.", ".."],
            ["R", "LR", "L"],
            "small, tall, loop, separate regions, ragged chunks, Bob wins",
        ),
        (
            ["A", ".", ".", "B"],
            ["DU" * 1249 + "DD"],
            "large, one column, no walls, tree, longest, Alice wins, she steps on him, "
            "last round, late, after round 2,250",
        ),
    ],
)
def test_traits(field, moves, names):
    case = Case(field, moves)
    assert ", ".join(name for _, name in traits_of(case, solve(case))) == names
