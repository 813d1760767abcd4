"""How fast `stress` runs cases, and how soon it shrinks each fault seen in real solutions."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from darkgrid import stress
from darkgrid.impls.darkness.examples import EXAMPLES as FIVE
from darkgrid.text import counted
from tests.stress.samples import EXAMPLES, edited, written

HERE = Path(__file__).parent
CASES, LOOP_CASES, ROUNDS = 10_000, 150, 3
LOOP = """for seed in $(seq $1); do
    "$2" "$3" $seed > in; ./program < in > got; ./program < in > expected
    [ "$(< got)" = "$(< expected)" ] || exit 1
done"""

MEMO = "tried[round][r * cols + c] = true;"
END = "if (round == alice.size()) return true;"

# The fault: an example, the edits that break it, whether it passes the five examples, its status.
FAULTS = {
    "Bob's last step skipped": (
        "right/memo.cpp",
        [(MEMO, MEMO + "if (round + 1 == alice.size()) return true;")],
        False,
        "wrong-answer",
    ),
    "one kind of capture": (
        "right/memo.cpp",
        [(" || alice[round] == make_pair(r, c)", "")],
        False,
        "wrong-answer",
    ),
    "rows and columns swapped": (
        "right/bits.py",
        [('if mark != "#")', 'if mark != "#" and at // width < len(field[0]))')],
        True,
        "wrong-answer",
    ),
    "read past the walk": (
        "right/memo.cpp",
        [(END, "if (round == alice.size()) return alice[round] != make_pair(r, c);")],
        False,  # The sanitized build stops it.
        "crash",
    ),
    "time axis too short": (
        "right/Frontier.java",
        [
            ("int alice =", "boolean[][] history = new boolean[2500][]; int t = 0, alice ="),
            ("bob = next;", "bob = history[++t] = next;"),
        ],
        True,
        "crash",
    ),
    "recursion too deep": ("wrong/recursion.py", [], True, "crash"),
    "no memo": ("right/memo.cpp", [(MEMO, "")], True, "time-limit"),
    "medium boards only": (
        "right/memo.cpp",
        [("r * cols + c", "r * 10 + c")],
        True,
        "wrong-answer",
    ),
}


@pytest.fixture
def one_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    yield
    os.sched_setaffinity(0, cores)


@pytest.mark.needs("g++", "bash")
def test_cases_a_second(benchmark, report, one_core, tmp_path):
    """The loop starts a Python generator and two programs for each case, all of them small."""
    subprocess.run(["g++", "-O2", HERE / "one_case.cpp", "-o", tmp_path / "program"], check=True)
    loop = ["bash", "-c", LOOP, "bash", str(LOOP_CASES), sys.executable, HERE / "one_case.py"]
    ours, theirs = [], []

    def run_the_loop():
        started = time.perf_counter()
        subprocess.run(loop, cwd=tmp_path, check=True)
        theirs.append(LOOP_CASES / (time.perf_counter() - started))

    def run_stress():
        result = stress(EXAMPLES / "right/rows.cpp", seed=1, cases=CASES)
        ours.append(result.cases / result.seconds)
        return result

    result = benchmark.pedantic(run_stress, setup=run_the_loop, rounds=ROUNDS)
    sizes = result.coverage.sizes
    assert result.passed
    assert sizes["medium"] >= 0.1 * CASES
    assert sizes["large"] + sizes["max"] >= 0.005 * CASES
    report("stress, cases a second on one core", max(ours))
    report("a process-a-case loop, cases a second", max(theirs))
    report("stress / the loop", max(ours) / max(theirs), "at least 30")


@pytest.mark.needs("g++")
def test_two_jobs(benchmark, report):
    def seconds(jobs):
        return stress(EXAMPLES / "right/memo.cpp", seed=1, cases=4000, jobs=jobs).seconds

    report("stress on memo.cpp, 2 jobs / 1", seconds(1) / benchmark.pedantic(seconds, (2,)))


@pytest.mark.needs("g++", "javac")
@pytest.mark.parametrize("fault", FAULTS)
def test_finding_and_shrinking(benchmark, report, tmp_path, fault):
    """With default options, and a file that has never been compiled."""
    example, edits, passes_the_five, status = FAULTS[fault]
    path = written(tmp_path, Path(example).name, edited(example, *edits))
    started = time.perf_counter()
    result = benchmark.pedantic(stress, (path,), {"seed": 1})
    seconds = time.perf_counter() - started
    assert result.status == status
    assert stress(path, tests=[case for case, _ in FIVE]).passed == passes_the_five
    case = result.counterexample
    found = f"{case.rows}×{case.cols}, {counted(len(case.walk), 'move')}"
    report(f"stress, seconds to find {fault} ({found})", seconds, "under 30")
