"""Interactive problems: the verdicts, who is blamed, and what the report shows."""

import shlex
import shutil
from pathlib import Path

import pytest

from darkgrid import stress
from tests.stress.samples import EXAMPLES

INTERACTOR, HIDDEN = "--interactor=judge.py", "--input=n x where 1 <= x <= n <= 1e6"
ONE = "--input=n x where n = 5; x = 2"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES / "guess", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def run(cli, solution, *options, interactor=None):
    Path("mine.py").write_text(solution)
    if interactor:
        Path("judge.py").write_text(interactor)
    return cli("stress", "mine.py", INTERACTOR, *(options or [ONE]), "--cases=3", "--json")


def test_a_wrong_solution_gets_a_small_input_with_the_dialogue(cli, leftovers):
    ran = cli("stress", "wrong.py", INTERACTOR, HIDDEN, "--seed=1", "--json").json
    assert (ran["status"], ran["counterexample"]["input"]) == ("wrong-answer", "2 2\n")
    assert ran["detail"] == "the interactor says: the number is 2, not 1"
    assert ran["dialogue"] == "judge:    2\nsolution: ! 1"
    assert "dialogue   judge:    2\n" in cli(*shlex.split(ran["replay"])[1:]).out
    assert leftovers() == []


def test_a_right_solution_passes_also_on_two_jobs(cli):
    ran = cli("stress", "right.py", INTERACTOR, HIDDEN, "--cases=12", "--jobs=2", "--json").json
    assert (ran["status"], ran["cases"], ran["warnings"]) == ("passed", 12, [])


def test_a_deadlock_gets_a_hint_about_flushing(cli):
    solution = "import sys\nsys.stdin.readline()\nsys.stdout.write('? 1\\n')\nsys.stdin.readline()"
    ran = run(cli, solution, ONE, "--time-limit=0.5", "--shrink-seconds=0.1")
    assert (ran.json["status"], "flush" in ran.json["detail"]) == ("time-limit", True)


def test_a_crash_of_the_solution_is_its_own(cli):
    ran = run(cli, "input()\n1 / 0")
    assert (ran.json["status"], "ZeroDivisionError" in ran.json["detail"]) == ("crash", True)


def test_a_crash_of_the_interactor_is_its_own(cli):
    ran = run(cli, Path("right.py").read_text(), interactor="print(5, flush=True)\ninput()\n1 / 0")
    assert (ran.status, ran.json["culprit"]) == (2, {"role": "interactor", "program": "judge.py"})


def test_a_solution_that_ends_early_lets_the_interactor_see_the_end(cli):
    ran = run(cli, "pass")
    assert (ran.json["status"], "no answer" in ran.json["detail"]) == ("wrong-answer", True)


def test_a_large_exchange_loses_nothing(cli):
    interactor = (
        "import sys\nprint('x' * 3_000_000, flush=True)\nsys.exit(input() != 'y' * 3_000_000)"
    )
    assert run(cli, "print(input().replace('x', 'y'))", interactor=interactor).status == 0


def test_what_one_run_left_unread_does_not_reach_the_next(cli):
    interactor = "import sys\nprint('a\\nb' * 9999, flush=True)\nsys.exit(input() != 'a')"
    solution = "import os\nprint(os.read(0, 1).decode())"
    assert run(cli, solution, HIDDEN, interactor=interactor).json["status"] == "passed"


def test_a_checker_reads_what_the_interactor_wrote(cli):
    Path("check.py").write_text("import sys\nsys.exit(open(sys.argv[2]).read() != 'good')")
    interactor = "import sys\nopen(sys.argv[2], 'w').write(input())"
    for said, status in ("good", 0), ("bad", 1):
        ran = run(cli, f"print({said!r})", ONE, "--checker=check.py", interactor=interactor)
        assert ran.status == status


def test_grade_runs_the_solutions_against_the_interactor(cli):
    Path("tests").mkdir()
    Path("tests/1.in").write_text("2 2\n")
    ran = cli("grade", "tests", INTERACTOR, "--against", "right.py", "wrong.py", "--json")
    assert ran.json["solutions"] == {"right.py": ["passed"], "wrong.py": ["wrong-answer"]}


def test_functions_will_do():
    def interactor(text):
        print(text.strip(), flush=True)
        assert input() == text.strip()

    def solution():
        print(min(int(input()), 3))

    report = stress(solution, interactor=interactor, input="n where 1 <= n <= 9", seed=1)
    assert (report.status, report.counterexample) == ("wrong-answer", "4\n")
