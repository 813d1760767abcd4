"""The speed of the Darkness solvers, beside two C++ baselines that are timed in the same run."""

import ctypes
import json
import os
import subprocess
import sys
from functools import cache, partial
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median
from timeit import timeit

import pytest

from darkgrid import Case, check, solve
from darkgrid.engine.solvers import REFUSED, attempt
from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness import BOB_WINS, SOLVERS
from darkgrid.report.ranking import plot_curves
from tests.problems import GAME, PROBLEM

FULL = "50×50 with 2,500 moves"
PLOT = Path(__file__).parents[1] / ".benchmarks" / "growth.png"
GROWTH = PROBLEM.cases.growth()
FULL_SIZE = ("open", "scattered", "maze", "hunt")
BASELINES = {"byte_grid": ["-O2"], "bitboard": ["-O3", "-march=native"]}


@cache
def lasting(shape):
    """A 50×50 case, much of it open, in which Bob lasts to round 2,500: nobody can stop early.

    On `one-route` he never has a choice, so that even an exhaustive search gets through.
    """
    if shape == "one-route":
        return sample(1, 0, "max", shape).case

    def lasts(case):
        outcome, floor = solve(case), "".join(case.field).count(".")
        return len(outcome.survivors) > 300 or (outcome.caught_on == 2500 and floor > 900)

    return next(filter(lasts, (sample(1, index, "max", shape).case for index in count())))


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    """A call of a C++ baseline on a case. Its strings are converted beforehand, off the clock."""
    libraries = {}
    for name, flags in BASELINES.items():
        built = tmp_path_factory.mktemp(name) / f"{name}.so"
        source = Path(__file__).with_name(f"{name}.cpp")
        subprocess.run(
            ["g++", "-std=c++17", *flags, "-shared", "-fPIC", source, "-o", built], check=True
        )
        libraries[name] = ctypes.CDLL(str(built))

    def call(name, case):
        arguments = []
        for strings in case.field, case.moves:
            arguments += [(ctypes.c_char_p * len(strings))(*map(str.encode, strings)), len(strings)]
        return partial(libraries[name].bob_wins, *arguments)

    return call


def warm_check(case):
    call = partial(check, list(case.field), list(case.moves))
    call()
    return call


@cache
def truth(case):
    return solve(case, "sets")


def time_solver(timed, table, row, impl, case):
    solve(Case(["AB"], "R"), impl)  # Loading is no part of it.
    assert timed(table, row, impl, partial(attempt, GAME.solvers.by_name[impl], case)) in (
        REFUSED,
        truth(case),
    )


@pytest.mark.parametrize("impl", SOLVERS)
@pytest.mark.parametrize("shape", [*FULL_SIZE, "one-route"])
def test_full_size(timed, shape, impl):
    time_solver(timed, FULL, shape, impl, lasting(shape))


@pytest.mark.needs("g++")
@pytest.mark.parametrize("name", ["check()", *BASELINES])
@pytest.mark.parametrize("shape", FULL_SIZE)
def test_the_verdict_alone(timed, baseline, shape, name):
    case = lasting(shape)
    call, title = (
        (baseline(name, case), f"C++ {name}") if name in BASELINES else (warm_check(case), name)
    )
    verdict = truth(case).verdict
    assert timed(FULL, shape, title, call) == (
        verdict == BOB_WINS if name in BASELINES else verdict
    )


@pytest.mark.needs("g++")
def test_check_against_the_baselines(baseline, report):
    """The three take turns, so that a busy moment slows them alike."""
    ratios = {name: [] for name in BASELINES}
    for case in map(lasting, FULL_SIZE):
        ours = warm_check(case)
        for name, calls in ("byte_grid", 1), ("bitboard", 100):
            theirs = baseline(name, case)
            assert theirs() == (ours() == BOB_WINS)
            turns = [
                timeit(ours, number=100) / 100 / (timeit(theirs, number=calls) / calls)
                for _ in range(51)
            ]
            ratios[name].append(median(turns))
    report(
        "check(): times as fast as the C++ byte grid",
        1 / geometric_mean(ratios["byte_grid"]),
        at_least=80,
    )
    report(
        "check(): time over that of the C++ bitboard",
        geometric_mean(ratios["bitboard"]),
        at_most=0.5,
    )


@pytest.mark.parametrize("impl", SOLVERS)
def test_small_cases(timed, impl):
    cases = [sample(1, index, "small").case for index in range(200)]
    outcomes = timed("small cases", "200 of them", impl, lambda: [solve(c, impl) for c in cases])
    assert outcomes == list(map(truth, cases))


def test_a_default_fuzz(report, tmp_path):
    """The figures are medians of three timed runs, so a busy machine lowers them."""
    runs = []
    for seed in 1, 2, 3:
        command = [sys.executable, "-m", "darkgrid", "fuzz", f"--seed={seed}", "--json"]
        runs.append(json.loads(subprocess.check_output(command, cwd=tmp_path)))
    assert [run["discrepancies"] for run in runs] == [0, 0, 0]
    full_size = median(run["sizes"]["max"] for run in runs)
    smaller = median(run["cases"] - run["sizes"]["max"] for run in runs)
    report(f"a default fuzz, cases of {FULL}", full_size, at_least=25)
    report("a default fuzz, smaller cases", smaller, at_least=3000)


@pytest.fixture(scope="module")
def plotted(medians):
    """Draws the growth plot, if every point of it was timed."""
    yield
    rows = [medians.get(title, {}).get(n, {}) for title in GROWTH for n, _ in GROWTH[title]]
    if all(len(cells) == len(SOLVERS) for cells in rows):
        PLOT.parent.mkdir(exist_ok=True)
        plot_curves(
            PLOT, {title: {s: curve(medians[title], s) for s in SOLVERS} for title in GROWTH}
        )


def curve(table, impl):
    return [(value, cells[impl]) for value, cells in table.items() if cells[impl]]


@pytest.mark.benchmark(max_time=0.1)
@pytest.mark.parametrize("impl", SOLVERS)
@pytest.mark.parametrize(
    ("title", "value", "case"),
    [
        pytest.param(title, value, case.value, id=f"{case.value.rows}-{len(case.value.walk)}")
        for title, points in GROWTH.items()
        for value, case in points
    ],
)
def test_growth(timed, plotted, title, value, case, impl):
    time_solver(timed, title, value, impl, case)


@pytest.mark.parametrize("kernels", ["empty cache", "warm cache"])
def test_cold_start(timed, tmp_path, kernels):
    runs = count()

    def start():
        folder = tmp_path / str(next(runs) if kernels == "empty cache" else 0)
        command = [sys.executable, "-c", "import darkgrid; print(darkgrid.check(['AB'], ['R']))"]
        return subprocess.check_output(
            command, env=os.environ | {"NUMBA_CACHE_DIR": str(folder)}, text=True
        )

    start()
    assert timed("a new process", "up to its first answer", kernels, start, 3) == "Alice wins\n"
