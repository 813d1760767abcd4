"""What a campaign gains from a second core, keeps in memory, and adds to the solvers' time."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from statistics import median

import psutil
import pytest

from darkgrid import BudgetExceeded
from darkgrid.engine.streams import Seeded
from darkgrid.problems.darkness.sweeps import Swept
from tests.problems import GAME, cross_checking

LONG_SWEEP = "sweep", "--rows=3", "--cols=3", "--moves=6"
SHORT_SWEEP = "sweep", "--rows=2", "--cols=3", "--moves=4"
ENDLESS_SWEEP = "sweep", "--rows=4", "--cols=4", "--moves=8"


def darkgrid(*args):
    """The summary, the seconds on the clock, and the most megabytes of all its processes."""
    began, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "darkgrid", *args, "--json"]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                family = [run, *run.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in family))
            with suppress(psutil.TimeoutExpired):
                run.wait(0.25)
        seconds, summary = time.perf_counter() - began, json.load(run.stdout)
    assert summary["discrepancies"] == 0
    return summary, seconds, peak / 2**20


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    darkgrid(*SHORT_SWEEP)


@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="needs two cores")
def test_two_jobs_against_one(report):
    alone, ratios = [], []
    for _ in range(3):
        (one, slow, _), (two, quick, _) = (darkgrid(*LONG_SWEEP, f"--jobs={n}") for n in (1, 2))
        assert one | {"seconds": 0} == two | {"seconds": 0}
        assert (one["cases"], one["alice_wins"]) == (1_141_704, 387_876)
        alone.append(one["cases"] / slow)
        ratios.append(slow / quick)
    report("sweep 3×3×6, one job, cases a second", median(alone))
    report("sweep 3×3×6, speed of two jobs over one", median(ratios), at_least=1.7)


def test_a_short_run_does_not_pay_for_a_pool(report):
    turns = ([darkgrid(*SHORT_SWEEP, f"--jobs={n}")[1] for n in (1, 2)] for _ in range(7))
    ratio = median(two / one for one, two in turns)
    report("sweep 2×3×4, time of two jobs over one", ratio, at_most=1.1)


@pytest.mark.parametrize("command", [ENDLESS_SWEEP, ("fuzz", "--seed=1")], ids=["sweep", "fuzz"])
def test_memory_of_a_run_ten_times_longer(report, command):
    short, long = (darkgrid(*command, "--jobs=2", f"--seconds={n}") for n in (6, 60))
    assert long[0]["cases"] > short[0]["cases"]
    report(f"{command[0]}, two jobs, MB in 60 s", long[2])
    report(f"{command[0]}, two jobs, memory in 60 s over 6 s", long[2] / short[2], at_most=1.1)


@pytest.mark.parametrize(
    "source", [Swept(3, 3, 3), Seeded(GAME.fuzz_cases, 1, 1600)], ids=["sweep", "fuzz"]
)
def test_the_solvers_share_of_the_time(report, source):
    """A stretch of the job and the bare solvers on its cases take turns."""
    job, solving, running = cross_checking(source), 0.0, 0.0
    job.run(range(1))
    step = job.units // 100
    for start in range(0, job.units - step, step):
        cases = [case.value for _, _, case in source.cases(range(start, start + step))]
        began = time.process_time()
        for case in cases:
            for solver in GAME.solvers.by_name.values():
                try:  # noqa: SIM105 (suppress would count as solving)
                    solver(case)
                except BudgetExceeded:
                    pass
        solved = time.process_time()
        assert not job.run(range(start, start + step)).findings
        solving, running = solving + solved - began, running + time.process_time() - solved
    report(f"{job.options['command']}, the solvers' share of the time", solving / running)
