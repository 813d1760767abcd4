"""The speed of the Darkness solvers, beside two C++ baselines that are timed in the same run."""

import ctypes
import os
import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median
from timeit import timeit

import pytest

from darkgrid import Case, check, solve
from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness import BOB_WINS, SOLVERS

FULL_SIZE = ("open", "scattered", "maze", "hunt")
BASELINES = {"byte_grid": ["-O2"], "bitboard": ["-O3", "-march=native"]}
FRONTIER_SOLVERS = ("sets", "grid")  # `search` refuses big cases.


def lasting(shape):
    """A 50×50 case, much of it open, in which Bob lasts to round 2,500: nobody can stop early."""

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


@pytest.mark.parametrize("shape", FULL_SIZE)
class TestFullSize:
    @pytest.fixture
    def case(self, shape, benchmark):
        benchmark.group = f"50×50, 2,500 moves: {shape}"
        return lasting(shape)

    def test_check(self, benchmark, case):
        assert benchmark(warm_check(case)) == solve(case, "sets").verdict

    @pytest.mark.parametrize("impl", FRONTIER_SOLVERS)
    def test_solve(self, benchmark, case, impl):
        rounds = 2 if impl == "sets" else 1000
        assert benchmark.pedantic(solve, (case, impl), rounds=rounds) == solve(case)

    @pytest.mark.needs("g++")
    @pytest.mark.parametrize("name", BASELINES)
    def test_cpp(self, benchmark, case, baseline, name):
        assert benchmark(baseline(name, case)) == (solve(case).verdict == BOB_WINS)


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
        ">= 80",
    )
    report(
        "check(): time over that of the C++ bitboard", geometric_mean(ratios["bitboard"]), "<= 0.5"
    )


@pytest.mark.benchmark(group="200 small cases")
@pytest.mark.parametrize("impl", SOLVERS)
def test_small_cases(benchmark, impl):
    cases = [sample(1, index, "small").case for index in range(200)]
    expected = list(map(solve, cases))
    assert benchmark(lambda: [solve(case, impl) for case in cases]) == expected


def idling(side, moves):
    return Case(
        ["A".ljust(side, "."), *["." * side] * (side - 2), "B".rjust(side, ".")],
        "RL" * (moves // 2),
    )


@pytest.mark.benchmark(group="growth with the side of an open board, at 200 moves", max_time=0.2)
@pytest.mark.parametrize("impl", FRONTIER_SOLVERS)
@pytest.mark.parametrize("side", [6, 12, 25, 50])
def test_side(benchmark, side, impl):
    assert benchmark(solve, idling(side, 200), impl).verdict == BOB_WINS


@pytest.mark.benchmark(group="growth with the walk, on an open 20×20 board", max_time=0.2)
@pytest.mark.parametrize("impl", FRONTIER_SOLVERS)
@pytest.mark.parametrize("moves", [20, 100, 500, 2500])
def test_moves(benchmark, moves, impl):
    assert benchmark(solve, idling(20, moves), impl).verdict == BOB_WINS


@pytest.mark.benchmark(group="cold start: a new process up to its first answer")
@pytest.mark.parametrize("cache", ["empty cache", "warm cache"])
def test_cold_start(benchmark, tmp_path, cache):
    runs = count()

    def start():
        folder = tmp_path / str(next(runs) if cache == "empty cache" else 0)
        command = [sys.executable, "-c", "import darkgrid; print(darkgrid.check(['AB'], ['R']))"]
        return subprocess.check_output(
            command, env=os.environ | {"NUMBA_CACHE_DIR": str(folder)}, text=True
        )

    assert benchmark.pedantic(start, rounds=3, warmup_rounds=1) == "Alice wins\n"
