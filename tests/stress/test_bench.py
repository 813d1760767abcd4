"""`darkgrid bench`. Where a rank is asserted, the times differ a hundredfold by construction."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from darkgrid import Case, solve
from darkgrid.engine.solvers import SolverJudge
from darkgrid.impls.darkness import SOLVERS
from darkgrid.problems.darkness import problem as darkness
from tests.stress.samples import EXAMPLES, edited, written

BURN = "import time\nwhile time.process_time() < 0.15 * ({}): pass\n"


@pytest.fixture(autouse=True)
def _brief(monkeypatch):
    monkeypatch.setattr("darkgrid.commands.bench.CASES", 2)
    monkeypatch.setattr("darkgrid.commands.bench.CHECKED", 80)


def rows_of(ran):
    return {row["name"]: row for row in ran.json["rows"]}


def test_solutions_stand_beside_the_solvers_and_a_wrong_one_is_not_ranked(cli, tmp_path):
    written(tmp_path, "bits.py", edited("right/bits.py"))
    written(tmp_path, "sly.py", edited("right/bits.py", ("            bob &= safe\n", "")))
    written(tmp_path, "broken.py", "class GameInDarknessDiv2(:")
    ran = cli("bench", "sly.py", "broken.py", "bits.py", "--seed=1", "--json")
    rows = rows_of(ran)
    assert list(rows)[:3] == ["grid", "bits.py", "sets"]
    unranked = {name: row["status"] for name, row in rows.items() if row["median_seconds"] is None}
    assert unranked == {"sly.py": "wrong-answer", "broken.py": "compile-error", "search": "refused"}
    slowest = Case(**rows["bits.py"]["slowest_case"])
    assert (ran.status, slowest.rows, slowest.cols, len(slowest.walk)) == (1, 50, 50, 2500)
    assert rows["bits.py"]["slowest_seconds"] >= rows["bits.py"]["median_seconds"] > 0
    assert rows["bits.py"]["peak_megabytes"] > 1
    assert rows["grid"]["start_seconds"] > 0  # It is far shorter than a tick of the clock.


def test_a_new_solver_is_in_the_table_and_the_plot(cli, monkeypatch):
    solvers = {"grid": solve, "twin": solve, "search": darkness.GAME.solvers.by_name["search"]}
    assert set(darkness.GAME.solvers.by_name) == set(SOLVERS)
    game = darkness.GAME
    judge = SolverJudge(replace(game.solvers, by_name=solvers), game.problem.judge.stdin)
    monkeypatch.setattr(darkness, "GAME", replace(game, problem=replace(game.problem, judge=judge)))
    ran = cli("bench", "--plot=growth.svg")
    cells = {line.split()[0]: line.split()[1] for line in ran.out.splitlines()[3:6]}
    assert (ran.status, cells) == (0, {"grid": "right", "twin": "right", "search": "refused"})
    assert all(f"<!-- {name} -->" in Path("growth.svg").read_text() for name in solvers)


@pytest.mark.slow
def test_start_up_is_kept_apart_and_the_slowest_input_is_found(cli, tmp_path):
    """Neither of the first two inputs of seed 1 is a multiple of 7."""
    written(tmp_path, "gen.py", "import sys\nprint(sys.argv[1] if int(sys.argv[2]) else 1)")
    written(tmp_path, "echo.py", "print(input())")
    written(tmp_path, "late.py", BURN.format("True") + "print(input())")
    written(tmp_path, "moody.py", "n = int(input())\n" + BURN.format("n % 7 == 0") + "print(n)")
    parts = "--ref=echo.py", "--gen=gen.py {seed} {0..1}", "--seed=1", "--json"
    late = rows_of(cli("bench", "late.py", *parts))["late.py"]
    assert late["start_seconds"] > 10 * late["median_seconds"]
    rows = rows_of(cli("bench", "moody.py", *parts, "--search=2"))
    assert set(rows) == {"moody.py", "echo.py"}
    saved = json.loads(Path(rows["moody.py"]["saved"]).read_text())
    assert saved["input"] == rows["moody.py"]["slowest_case"]["input"]
    assert int(saved["input"]) % 7 == 0


def test_solving_is_not_taken_for_start_up_where_every_input_is_big(cli, tmp_path):
    written(tmp_path, "gen.py", "import sys\nprint(sys.argv[1] * 100)")
    written(tmp_path, "echo.py", "print(input())")
    written(tmp_path, "slow.py", BURN.format("True") + "print(input())")
    ran = cli("bench", "slow.py", "--ref=echo.py", "--gen=gen.py", "--json")
    assert (list(rows_of(ran)), rows_of(ran)["slow.py"]["start_seconds"]) == (
        ["echo.py", "slow.py"],
        0,
    )
    assert "include the start-up" in ran.err


def test_a_lone_file_that_does_not_compile_is_bad_input(cli, tmp_path):
    ran = cli("bench", written(tmp_path, "a.py", "class GameInDarknessDiv2(:"))
    assert (ran.status, ran.out, "SyntaxError" in ran.err) == (2, "", True)
    assert "no inputs to time" in cli("bench", "--ref", EXAMPLES / "any/brute.py").err
