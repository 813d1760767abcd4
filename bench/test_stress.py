"""How fast `stress` runs cases, and how soon it shrinks each fault seen in real solutions."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

import pytest

from darkgrid import stress
from darkgrid.impls.darkness.examples import EXAMPLES as FIVE
from darkgrid.text import counted
from tests.stress.samples import EXAMPLES, edited, written

HERE = Path(__file__).parent
CASES, LOOP_CASES, ROUNDS = 10_000, 150, 3
LOOP = """for seed in $(seq $1); do
    "$2" "$3" $seed $4 > in; ./program < in > got; ./program < in > expected
    [ "$(< got)" = "$(< expected)" ] || exit 1
done"""
FIRST_CASE = """g++ -O2 fast.cpp -o fast && python3 gen.py 1 10 > in && ./fast < in > got &&
    python3 brute.py < in > expected && { cmp got expected; true; }"""

MEMO = "tried[round][r * cols + c] = true;"
END = "if (round == alice.size()) return true;"

# Each has an example, edits that break it, whether it passes the five examples, and its statuses.
FAULTS = {
    "Bob's last step skipped": (
        "right/memo.cpp",
        [(MEMO, MEMO + "if (round + 1 == alice.size()) return true;")],
        False,
        {"wrong-answer"},
    ),
    "one kind of capture": (
        "right/memo.cpp",
        [(" || alice[round] == make_pair(r, c)", "")],
        False,
        {"wrong-answer"},
    ),
    "rows and columns swapped": (
        "right/bits.py",
        [('if mark != "#")', 'if mark != "#" and at // width < len(field[0]))')],
        True,
        {"wrong-answer"},
    ),
    "read past the walk": (
        "right/memo.cpp",
        [(END, "if (round == alice.size()) return alice[round] != make_pair(r, c);")],
        False,  # The sanitized build stops it.
        {"crash", "wrong-answer"},  # A plain run may fail before that build is ready.
    ),
    "time axis too short": (
        "right/Frontier.java",
        [
            ("int alice =", "boolean[][] history = new boolean[2500][]; int t = 0, alice ="),
            ("bob = next;", "bob = history[++t] = next;"),
        ],
        True,
        {"crash"},
    ),
    "recursion too deep": ("wrong/recursion.py", [], True, {"crash"}),
    "no memo": ("right/memo.cpp", [(MEMO, "")], True, {"time-limit"}),
    "medium boards only": (
        "right/memo.cpp",
        [("r * cols + c", "r * 10 + c")],
        True,
        {"wrong-answer"},
    ),
}


@pytest.fixture
def one_core():
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    yield
    os.sched_setaffinity(0, cores)


def beside_the_loop(benchmark, folder, python, source, generator, search):
    """Cases a second of `search` and of the shell loop, which take turns; and the last report."""
    subprocess.run(["g++", "-O2", source, "-o", folder / "program"], check=True)
    loop = ["bash", "-c", LOOP, "bash", str(LOOP_CASES), python, *generator]
    ours, theirs = [], []

    def run_the_loop():
        started = time.perf_counter()
        subprocess.run(loop, cwd=folder, check=True)
        theirs.append(LOOP_CASES / (time.perf_counter() - started))

    def run_stress():
        result = search()
        assert (result.status, result.warnings) == ("passed", ())
        ours.append(result.cases / result.seconds)
        return result

    result = benchmark.pedantic(run_stress, setup=run_the_loop, rounds=ROUNDS)
    return max(ours), max(theirs), result


@pytest.mark.needs("g++", "bash")
def test_darkness(benchmark, report, one_core, plain_python, tmp_path):
    """The loop starts a Python generator and two programs for each case, all of them small."""
    search = partial(stress, EXAMPLES / "right/rows.cpp", seed=1, cases=CASES)
    loop = plain_python, HERE / "one_case.cpp", [HERE / "one_case.py"]
    ours, theirs, result = beside_the_loop(benchmark, tmp_path, *loop, search)
    sizes = result.coverage.sizes
    assert sizes["medium"] >= 0.1 * CASES
    assert sizes["large"] + sizes["max"] >= 0.005 * CASES
    report("stress on Darkness, cases a second on one core", ours)
    report("its shell loop, cases a second", theirs)
    report("stress on Darkness / the loop", ours / theirs, at_least=30)


@pytest.mark.needs("g++", "bash")
def test_any_problem(benchmark, report, one_core, plain_python, tmp_path):
    """Both run the same Python generator and two C++ programs, on arrays of 10 numbers."""
    source, generator = (
        EXAMPLES / "inversions/submissions/accepted/fenwick.cpp",
        EXAMPLES / "any/gen.py",
    )
    other = written(tmp_path, "other.cpp", source.read_text())
    gen = f"{shlex.quote(str(generator))} {{seed}} 10"
    search = partial(
        stress, source, ref=other, gen=gen, python=str(plain_python), seed=1, cases=CASES
    )
    loop = plain_python, source, [generator, "10"]
    ours, theirs, _ = beside_the_loop(benchmark, tmp_path, *loop, search)
    report("stress on a user's problem, cases a second on one core", ours)
    report("its shell loop, cases a second", theirs)
    report("stress on a user's problem / the loop", ours / theirs, at_least=30)


@pytest.mark.needs("g++", "bash")
def test_the_edit_loop(benchmark, report, plain_python, tmp_path, monkeypatch):
    """From an edit that does not mend the mistake to the verdict, with the real commands."""
    monkeypatch.setenv("DARKGRID_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", f"{plain_python.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    for name in "brute.py", "gen.py":
        shutil.copy(EXAMPLES / "any" / name, tmp_path)
    text = edited("any/fast.cpp", ("<iostream>\n#include <vector>", "<bits/stdc++.h>"))
    command = [Path(sys.executable).with_name("darkgrid"), "stress", "fast.cpp", "--seed=1"]
    command += ["--ref=brute.py", "--gen=gen.py {seed} {1..1000}"]
    edits = count()

    def seconds_after_an_edit(words, status):
        Path("fast.cpp").write_text(f"{text}int edit = {next(edits)};\n")
        started = time.perf_counter()
        assert subprocess.run(words, capture_output=True, check=False).returncode == status
        return time.perf_counter() - started

    def ratio():
        theirs = seconds_after_an_edit(["bash", "-c", FIRST_CASE], 0)
        return seconds_after_an_edit(command, 1) / theirs

    first = ratio()
    ratio()  # The second run precompiles the header, after its report.
    ratios = []
    benchmark.pedantic(lambda: ratios.append(ratio()), rounds=5)
    report("stress, first run / the loop's compile and first case", first)
    report("stress, edit to verdict / the same", median(ratios), at_most=0.8)


@pytest.mark.needs("g++")
def test_two_jobs(benchmark, report):
    """On the quickest solution, where generating is the greater part of the work."""

    def seconds(jobs):
        result = stress(EXAMPLES / "right/rows.cpp", seed=1, cases=CASES, jobs=jobs)
        assert (result.status, result.cases) == ("passed", CASES)
        return result.seconds

    ratios = []
    benchmark.pedantic(lambda: ratios.append(seconds(1) / seconds(2)), rounds=ROUNDS)
    report("stress, speed of two jobs over one", median(ratios), at_least=1.6)


@pytest.mark.needs("g++", "javac")
@pytest.mark.parametrize("fault", FAULTS)
def test_finding_and_shrinking(benchmark, report, tmp_path, fault):
    """With default options, and a file that has never been compiled."""
    example, edits, passes_the_five, statuses = FAULTS[fault]
    path = written(tmp_path, Path(example).name, edited(example, *edits))
    started = time.perf_counter()
    result = benchmark.pedantic(stress, (path,), {"seed": 1})
    seconds = time.perf_counter() - started
    assert result.status in statuses
    assert stress(path, tests=[case for case, _ in FIVE]).passed == passes_the_five
    case = result.counterexample
    found = f"{case.rows}×{case.cols}, {counted(len(case.walk), 'move')}"
    report(f"stress, seconds to find {fault} ({found})", seconds, at_most=30)
