"""A verdict is what a plain run gives, and what was not judged is neither a pass nor a fault."""

import shlex
from functools import partial
from pathlib import Path

import pytest

from darkgrid import stress
from darkgrid.engine.job import Plan
from darkgrid.engine.scheduler import Scheduler
from darkgrid.engine.search_job import SearchJob
from darkgrid.engine.streams import Seeded
from darkgrid.result import Verdict
from tests.problems import PROBLEM

ECHO = "print(input())"


def files(**texts):
    for name, text in texts.items():
        Path(f"{name}.py").write_text(text)


def one_number(rng):
    return rng.randint(1, 9)


def test_integers_are_exact_under_a_tolerance_of_0():
    big = 2**62
    report = stress(lambda _: big + 1, ref=lambda _: big, tests=["1\n"], tolerance=0)
    assert report.status == "wrong-answer"
    assert stress(lambda _: "1.0", ref=lambda _: 1, tests=["1\n"], tolerance=0).passed


def test_a_reference_with_two_answers_is_at_fault(cli):
    files(sol="print(0)", ref="import os\nprint(int.from_bytes(os.urandom(8), 'big') + 1)")
    ran = cli("stress", "sol.py", "--ref=ref.py", "--input=n where 1 <= n <= 9", "--json")
    assert (ran.status, ran.json["culprit"]) == (2, {"role": "reference", "program": "ref.py"})
    assert "two answers" in ran.json["detail"]


def test_a_checker_that_finds_a_better_output_suspects_the_reference(cli):
    checker = "import sys\ngot, due = (int(open(p).read()) for p in sys.argv[2:])\n"
    files(sol="print(2)", ref="print(1)", checker=checker + "sys.exit(3 if got > due else 0)")
    options = "--ref=ref.py", "--checker=checker.py", "--input=n where 1 <= n <= 9", "--json"
    ran = cli("stress", "sol.py", *options)
    assert (ran.status, ran.json["culprit"]["role"]) == (2, "reference")


def asserts(text, got, answer, slack=0):
    assert abs(int(got) - int(answer)) <= slack


@pytest.mark.parametrize(
    "checker", [asserts, lambda *texts: asserts(*texts), partial(asserts, slack=0)]
)
def test_a_checker_that_asserts_works_however_it_is_wrapped(checker):
    options = {"ref": str, "checker": checker, "tests": ["1\n"]}
    assert stress(str, **options).status == "passed"
    assert stress(lambda _: 5, **options).status == "wrong-answer"


@pytest.mark.parametrize("data", [b"a\r\nb", b"\xef\xbb\xbf1\n", b"\xff\xfe\x00\x01"])
def test_a_counterexample_replays_byte_for_byte(cli, data):
    files(
        gen=f"import sys\nsys.stdout.buffer.write({data!r})",
        ref="import sys\nprint(sys.stdin.buffer.read().hex())",
        sol="print('no')",
    )
    first = cli("stress", "sol.py", "--ref=ref.py", "--gen=gen.py", "--json").json
    assert Path(first["saved"]).with_suffix(".in").read_bytes() == data
    again = cli(*shlex.split(first["replay"])[1:], "--json").json
    assert again["counterexample"]["expected"] == data.hex() + "\n"


def test_a_silent_reference_judges_nothing_and_the_status_is_2(cli):
    files(sol=ECHO, ref="input()")
    ran = cli("stress", "sol.py", "--ref=ref.py", "--input=n where 1 <= n <= 9", "--cases=9")
    assert (ran.status, "could not be judged" in ran.err) == (2, True)


def test_without_a_reference_only_crashes_and_time_count(cli):
    files(sol=ECHO, bad="print(1 // (int(input()) - 1))")
    options = "--input=n where 1 <= n <= 9", "--cases=30", "--json"
    passed = cli("stress", "sol.py", *options)
    assert (passed.status, "no outputs were compared" in passed.err) == (0, True)
    assert cli("stress", "bad.py", *options).json["status"] == "crash"


def test_a_tests_own_answer_is_used_when_the_reference_has_none(cli):
    files(sol=ECHO, ref="input()")
    Path("1.in").write_text("1\n")
    Path("1.ans").write_text("2\n")
    ran = cli("stress", "sol.py", "--ref=ref.py", "--tests=1.in", "--json")
    assert (ran.json["status"], ran.json["counterexample"]["expected"]) == ("wrong-answer", "2\n")


def test_a_case_that_kills_its_workers_is_not_a_wrong_answer():
    scheduler = Scheduler([""], Plan(), endless=False, slow_sizes=frozenset())
    job = SearchJob(PROBLEM, Seeded(PROBLEM.cases, 1, 5), [], scheduler, {})
    assert job.lost(range(1)).verdict == Verdict.UNJUDGED


def test_the_inputs_of_a_seed_are_those_that_checkpoints_rest_on():
    """If this has to change, change STREAM in problems/programs/cases.py with it."""
    report = stress(lambda text: "x", ref=str, gen=lambda seed: seed, seed=1, shrink_seconds=0.001)
    assert report.original == "973316603\n"


@pytest.mark.parametrize("command", ["sh sol.sh", "python3 sol.py"])
def test_a_command_will_do_for_any_program(cli, command):
    files(sol=ECHO)
    Path("sol.sh").write_text("cat")
    Path("check.sh").write_text('[ "$(cat "$2")" != 7 ]')
    options = "--checker=sh check.sh", "--input=n where 6 <= n <= 9", "--json"
    ran = cli("stress", command, "--ref", command, *options)
    assert (ran.json["solution"], ran.json["counterexample"]["input"]) == (command, "7\n")
    assert cli(*shlex.split(ran.json["replay"])[1:]).status == 1
