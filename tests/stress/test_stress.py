"""The search, the shrinking and the report, through the command and through darkgrid.stress()."""

import json
import os
import shlex
import signal
import stat
import subprocess
import sys
import time
from functools import partial

import pytest

from darkgrid import Case, check, stress
from darkgrid.impls.darkness.examples import EXAMPLES as FIVE
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import read_cases
from tests.problems import PROBLEM
from tests.stress.samples import EXAMPLES, edited, written

RIGHT = EXAMPLES / "right/bits.py"
SMALL = Case(["A.B..", "##.##"], ["RRD"])
LONG = Case(["A.#B."], "RL" * 100)
ONE_CAPTURE = ("            bob &= safe\n", "")


def burn(seconds):
    while time.process_time() < seconds:
        pass


@pytest.fixture(autouse=True)
def diagnosing(monkeypatch):
    """Sets the seconds spent on naming a fault, which most tests have no use for."""
    allow = partial(monkeypatch.setattr, "darkgrid.engine.diagnosis.SECONDS")
    allow(0)
    return allow


@pytest.mark.slow
@pytest.mark.needs("g++")
def test_the_first_example_is_found_explained_saved_and_replayed(cli, tmp_path, diagnosing):
    path = EXAMPLES / "GameInDarknessDiv2.cpp"
    assert stress(path, tests=[case for case, _ in FIVE]).passed
    diagnosing(60)
    ran = cli("stress", path, "--seed", 1, "--html", "page.html")
    assert ran.status == 1
    assert ran.out.startswith(f"wrong-answer: {path} fails on 1×3 with 1 move")
    for line in "expected   Bob wins", "got        Alice wins", "likely     old-cell-still-blocked":
        assert line in ran.out
    assert '{"BA."}' in ran.out
    assert "old-cell-still-blocked" in (tmp_path / "page.html").read_text()

    diagnosing(0)
    replay = shlex.split(ran.out.splitlines()[-1])
    assert replay[:2] == ["replay", "darkgrid"]
    again = cli(*replay[2:], "--json").json
    assert (again["status"], again["cases"]) == ("wrong-answer", 1)
    assert again["counterexample"] == {"field": ["BA."], "moves": ["R"], "expected": "Bob wins"}


@pytest.mark.needs("g++")
def test_a_read_out_of_bounds_with_the_right_answer_is_a_crash_with_its_line():
    report = stress(EXAMPLES / "wrong/off_the_end.cpp", seed=1)
    assert (report.status, report.counterexample) == ("crash", Case(["AB"], "R"))
    assert "off_the_end.cpp:27" in report.detail
    assert "bob[nr][nc]" in report.detail


@pytest.mark.needs("g++")
def test_what_a_sanitizer_finds_takes_the_place_of_a_guess(tmp_path):
    text = (
        "#include <string>\n#include <vector>\ntypedef std::vector<std::string> V;\n"
        "int dive(int *up) { int here[999] = {*up}; return *up ? dive(here) + here[*up] : 0; }\n"
        "struct GameInDarknessDiv2 { std::string check(V field, V) { int one[1] = {1};\n"
        "  int past = one[field.size()]; return field[past * 0 + dive(one)]; } };"
    )
    report = stress(written(tmp_path, "a.cpp", text), tests=[Case(["AB"], "R")], stack=32)
    assert "SIGSEGV" in report.detail
    assert "a.cpp:6: index 1 out of bounds" in report.detail
    assert "--stack" not in report.detail


def test_recursion_is_explained_and_stack_cures_it():
    path, deep = EXAMPLES / "wrong/recursion.py", Case(["A.#..", "###.B"], "RL" * 600)
    report = stress(path, tests=[deep], shrink_seconds=0.3)
    assert report.status == "crash"
    assert 980 < len(report.counterexample.walk) <= 1200
    assert "RecursionError" in report.detail
    assert "--stack" in report.detail
    assert stress(path, tests=[deep], stack=64).passed


def test_a_pass_says_what_was_covered_and_the_clock_spares_the_corpus(cli, tmp_path):
    ran = cli("stress", RIGHT, "--seconds", 0.01)
    assert ran.status == 0
    assert f"{len(PROBLEM.cases.known())} of the corpus" in ran.out
    assert all(f"\n{label} " in ran.out for label in ("sizes", "verdicts", "slowest", "memory"))
    assert ran.err.startswith("seed ")
    assert not any(tmp_path.iterdir())


@pytest.mark.needs("g++")
def test_any_number_of_jobs_covers_the_same_cases(leftovers):
    one, three = (stress(EXAMPLES / "right/rows.cpp", seed=5, cases=200, jobs=n) for n in (1, 3))
    assert (one.status, one.cases) == (three.status, three.cases) == ("passed", 200)
    assert one.as_json()["covered"] == three.as_json()["covered"]
    assert all(one.coverage.sizes.values())
    assert one.coverage.sanitized > len(PROBLEM.cases.known())
    assert leftovers() == []


@pytest.mark.slow
def test_any_number_of_jobs_finds_the_same_failure(leftovers, diagnosing):
    def wrong_on_one_size(field, moves):
        size = len(field), len(field[0]), len("".join(moves))
        return "Nobody" if size == (1, 3, 2) else check(field, moves)

    diagnosing(60)
    one, three = (stress(wrong_on_one_size, seed=2, cases=999, jobs=n) for n in (1, 3))
    assert (one.status, one.got, one.diagnosis) == ("wrong-answer", "Nobody", None)
    assert (one.cases, one.original) == (three.cases, three.original)
    assert one.counterexample == three.counterexample
    assert leftovers() == []


def test_load_is_no_timeout_and_a_slow_pass_gets_a_warning():
    jobs = 8
    report = stress(
        lambda *_: burn(0.15) or "Bob wins", tests=[LONG] * jobs, jobs=jobs, time_limit=0.25
    )
    assert report.passed
    assert "near the time limit" in report.warnings[0]


def test_a_timeout_that_passes_narrowly_alone_is_a_warning(tmp_path):
    def slower_at_first(field, moves):
        first = not (tmp_path / "ran").exists()
        (tmp_path / "ran").touch()
        burn(1 if first else 0.12)
        return check(field, moves)

    report = stress(slower_at_first, tests=[SMALL], time_limit=0.2)
    assert report.passed
    assert "ran again alone" in report.warnings[0]


def test_a_timeout_is_shrunk_but_a_wrong_answer_comes_first():
    def slow(field, moves):
        burn(9 * (len("".join(moves)) > 4))
        return "Bob wins"

    report = stress(slow, tests=[Case(["A.B"], "RL" * 8)], time_limit=0.2, shrink_seconds=60)
    assert (report.status, report.counterexample) == ("time-limit", Case(["AB"], "RLRLR"))
    report = stress(slow, tests=[LONG, Case(["A.B"], "R")], time_limit=0.2)
    assert (report.status, report.counterexample) == ("wrong-answer", Case(["AB"], "R"))


def test_a_time_that_doubles_is_shrunk_to_a_few_cells_that_pass_the_real_limit():
    """Its set-up alone takes more than the usual share of the limit."""

    def no_memo(field, moves):
        burn(0.012 + 2 ** min(len("".join(moves)) / 2 - 16, 9) * (len(field[0]) > 2))
        return check(field, moves)

    report = stress(no_memo, tests=[Case(["A.B."], "RL" * 20)], time_limit=0.2, shrink_seconds=60)
    assert (report.status, report.counterexample.cols) == ("time-limit", 3)
    assert 28 <= len(report.counterexample.walk) <= 32


def test_a_default_run_gets_to_generated_cases_however_long_the_corpus_takes(monkeypatch):
    monkeypatch.setattr("darkgrid.engine.scheduler.DEFAULT_SECONDS", 0.001)
    monkeypatch.setattr("darkgrid.engine.scheduler.LEAST_SECONDS", 0.5)
    report = stress(RIGHT, seed=1)
    assert report.passed
    assert report.coverage.stages["generated"] > 1


def test_shrinking_keeps_the_kind_of_failure():
    report = stress(lambda field, moves: field[2] and {}[moves], tests=[FIVE[0][0]])
    assert (report.status, report.counterexample.rows) == ("crash", 3)
    assert report.detail.startswith("KeyError")


def test_a_failure_that_does_not_repeat_is_flaky_and_not_shrunk(tmp_path):
    def wrong_once(field, moves):
        first = not (tmp_path / "ran").exists()
        (tmp_path / "ran").touch()
        return "Nobody" if first else check(field, moves)

    report = stress(wrong_once, tests=[SMALL], out=tmp_path / "out")
    assert (report.status, report.counterexample) == ("flaky", SMALL)
    assert json.loads(report.saved.read_text())["status"] == "flaky"


def test_every_case_meets_a_closure_as_it_was():
    calls = []
    report = stress(lambda *case: calls.append(case) or (len(calls) == 1 and check(*case)), cases=9)
    assert (report.status, report.cases, calls) == ("passed", 9, [])


def test_earlier_findings_come_first_and_a_bad_one_is_a_warning(cli, tmp_path):
    path = written(tmp_path, "-my solution.py", edited("right/bits.py", ONE_CAPTURE))
    first = cli("stress", path, "--out", "the finds", "--json").json
    assert [record.value for record in read_cases(tmp_path / "the finds")] == [Case(["AB"], "R")]
    assert first["replay"].endswith("--out 'the finds'")
    written(tmp_path / "the finds", "darkness-torn.json", '{"field": [')
    again = cli("stress", RIGHT, "--out", "the finds", "--cases", 1, "--json")
    assert again.json["covered"]["stages"] == {"findings": 1}
    assert "darkness-torn.json" in again.err


def test_a_finding_that_cannot_be_saved_is_still_reported(tmp_path):
    def spoils_the_folder(field, moves):
        return str(written(tmp_path, "file", ""))

    report = stress(spoils_the_folder, tests=[SMALL], out=tmp_path / "file" / "out")
    assert (report.status, report.saved) == ("wrong-answer", None)
    assert "not saved" in report.warnings[0]


def test_a_wrong_expectation_in_the_tests_is_not_held_against_the_solution(cli):
    line = '{"field": ["AB"], "moves": ["R"], "expected": "Bob wins"}'
    ran = cli("stress", RIGHT, "--tests", "-", stdin=line)
    assert ran.status == 0
    assert '"Alice wins" is right' in ran.err


def test_a_solutions_output_stays_text(cli, tmp_path):
    edit = (
        "        width =",
        "        print('\\x1b[2J[red]')\n        return '\\x1b'\n        width =",
    )
    ran = cli("stress", written(tmp_path, "a.py", edited("right/bits.py", edit)))
    assert "printed    \\x1b[2J[red]" in ran.out
    assert "\x1b" not in ran.out


def test_bad_input_exits_with_2(cli, tmp_path):
    broken = cli("stress", written(tmp_path, "a.py", "class GameInDarknessDiv2(:"), "--json")
    assert (broken.status, broken.json["status"]) == (2, "compile-error")
    assert broken.json["counterexample"] is None
    for arguments, said in [
        (["absent.cpp"], "absent.cpp: cannot read it"),
        ([written(tmp_path, "notes", "hello")], "cannot tell its language"),
        ([written(tmp_path, "a.out", "\x7fELF\0\0\1abcdefgh")], "not text"),
        ([RIGHT, "--python", "absent"], "--python absent: there is no such program"),
        ([RIGHT, "--time-limit", "1e9"], "at most 100,000"),
        ([RIGHT, "--stack", "9999999"], "at most 8,192"),
        ([RIGHT, "--out", "a.py"], "a folder is needed"),
        ([RIGHT, "--html", "a.py"], "--force"),
    ]:
        ran = cli("stress", *arguments)
        assert (ran.status, ran.out) == (2, "")
        assert said in ran.err
    with pytest.raises(InputError, match="seconds"):
        stress(RIGHT, seconds=0)
    with pytest.raises(InputError, match="whole number"):
        stress(RIGHT, cases=1e3)


def test_a_program_that_cannot_start_is_not_blamed_on_a_case(cli, tmp_path):
    dying = "import os\nos.write(2, b'no room')\nos._exit(7)\n"
    path = written(tmp_path, "a.py", dying + RIGHT.read_text())
    ran = cli("stress", path)
    assert (ran.status, ran.out) == (2, "")
    assert "cannot load it: it ended with status 7\nno room" in ran.err
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_the_finding_and_leaves_no_process(tmp_path, leftovers, stop):
    """It is wrong on the given case, and hangs on the first that the shrinker tries."""
    hang = f"open({str(tmp_path / 'hung')!r}, 'w'); import time; time.sleep(600)"
    edit = (
        "        width =",
        f"        if moves == ('RRD',): return ''\n        {hang}\n        width =",
    )
    path = written(tmp_path, "a.py", edited("right/bits.py", edit))
    written(tmp_path, "case.txt", "A.B..\n##.##\n\nRRD\n")
    command = [sys.executable, "-m", "darkgrid", "stress", path, "--tests", "case.txt", "--json"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while not (tmp_path / "hung").exists() and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(stop)
        report = json.loads(run.communicate(timeout=30)[0])
    assert (run.returncode, report["status"], report["interrupted"]) == (130, "wrong-answer", True)
    assert [record.value for record in read_cases(tmp_path / report["saved"])] == [SMALL]
    assert leftovers() == []


@pytest.mark.slow
def test_pytest_takes_a_solution_from_outside_the_checkout(tmp_path):
    path = written(tmp_path, "mine.py", "class GameInDarknessDiv2:\n def check(*_): return ''")
    options = ["-p", "no:cacheprovider", "-x", "--ignore-glob=tests/[!s]*/*", "--solution", path]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options],
        cwd=EXAMPLES.parent,
        env=os.environ | {"PYTEST_PLUGINS": "darkgrid.pytest_plugin"},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 1, ran.stderr
    assert f"wrong-answer: {path} fails on 1×2 with 1 move" in ran.stdout
    assert "deselected" in ran.stdout


def test_printing_alone_is_no_timeout():
    def chatty(field, moves):
        os.write(1, b"x" * 200_000)
        if stat.S_ISFIFO(os.fstat(1).st_mode):  # As if writing to a pipe were slow.
            burn(9)
        return check(field, moves)

    report = stress(chatty, tests=[SMALL], time_limit=0.2)
    assert report.passed
    assert "printing" in report.warnings[0]
