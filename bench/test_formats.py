"""The memory and speed of reading JSON Lines, and the size and pace of a replay."""

import json
import subprocess
import sys
from itertools import cycle, islice
from statistics import median

import pytest

from darkgrid import Case, solve
from darkgrid.generators.darkness.sampling import sample
from darkgrid.problems.darkness.formats import read_cases, write_cases
from darkgrid.problems.darkness.replay import write_darkness_page
from tests.replay.browser import run_in_page

READING = "reading", "10,000 cases of JSON Lines"
FEW, MANY = 10_000, 100_000

# A child inherits its parent's peak memory, so a small process has to start the one measured.
PEAK = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Files of FEW and of MANY cases, in the default mix of sizes."""
    answered = [(sample(1, index).case, "Bob wins") for index in range(640)]
    paths = {count: tmp_path_factory.mktemp("cases") / "cases.jsonl" for count in (FEW, MANY)}
    for count, path in paths.items():
        write_cases(islice(cycle(answered), count), out=path)
    return paths


def peak_of_solve(path):
    command = [sys.executable, "-c", PEAK, sys.executable, "-m", "darkgrid", "solve", path]
    return int(subprocess.run(command, capture_output=True, check=True).stdout)


def count(records):
    return sum(1 for _ in records)


def test_read_cases(timed, files, report):
    assert timed(*READING, "read_cases", lambda: count(read_cases(files[FEW])), 3) == FEW
    solve(sample(1, 0).case)  # Fills the cache: compiling takes more memory than either run.
    ratio = peak_of_solve(files[MANY]) / peak_of_solve(files[FEW])
    report("peak memory of solve, 100,000 JSON Lines cases / 10,000", ratio, at_most=1.05)


def test_json_loads_and_case(timed, files):
    """The least that any reader does: no line numbers, and no forgiveness."""

    def read():
        with files[FEW].open() as lines:
            return count(Case(r["field"], r["moves"]) for r in map(json.loads, lines))

    assert timed(*READING, "json.loads and Case", read, 3) == FEW


@pytest.mark.needs("chromium")
def test_replay(tmp_path, report):
    """An open board is the worst case: Bob could be on every second cell."""
    case, page = sample(1, 0, "max", "open").case, tmp_path / "replay.html"
    write_darkness_page(page, case)
    milliseconds = run_in_page(
        page,
        """return [...Array(100).keys()].map((back) => {
            const began = performance.now();
            slideTo(2500 - back);
            brightness(0, 0, 50);  // Reading a pixel waits until the frame is drawn.
            return performance.now() - began;
        });""",
        virtual_time=False,
    )
    assert len(milliseconds) == 100
    report("replay page, kB", page.stat().st_size / 1000, at_most=1000)
    report("fastest replay frame without a GPU, ms", float(min(milliseconds)))
    report("median replay frame without a GPU, ms", float(median(milliseconds)), at_most=16.7)
