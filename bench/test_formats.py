"""The cost of reading JSON Lines, of a replay, and of generating and validating by a format."""

import gc
import json
import subprocess
import sys
import time
from functools import partial
from itertools import cycle, islice
from random import Random
from statistics import median
from timeit import timeit

import pytest

from darkgrid import Case, solve
from darkgrid.format import parse_format
from darkgrid.generators.darkness.sampling import sample
from darkgrid.problems.darkness.formats import read_cases, write_cases
from darkgrid.problems.darkness.replay import write_darkness_page
from tests.format import examples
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


ITEMS = 200_000
ARRAY = f"n; a[n] where {ITEMS} <= n <= {ITEMS}; 1 <= a_i <= 1e9"
TREE = f"n; repeat n-1 {{ u v }} where {ITEMS} <= n <= {ITEMS}; tree(n, u, v)"


def generate_array(rng):
    values = [rng.randint(1, 10**9) for _ in range(ITEMS)]
    return f"{ITEMS}\n{' '.join(map(str, values))}\n"


def generate_tree(rng):
    labels = list(range(1, ITEMS + 1))
    rng.shuffle(labels)
    edges = [(labels[rng.randrange(v)], labels[v]) for v in range(1, ITEMS)]
    rng.shuffle(edges)
    return f"{ITEMS}\n" + "".join(f"{u} {v}\n" for u, v in edges)


def validate_array(text):
    """As lenient as a contestant's validator: `int` also takes 007, +7 and 1_000."""
    first, second = text.splitlines()
    values = list(map(int, second.split()))
    assert len(values) == int(first) == ITEMS
    assert all(1 <= value <= 10**9 for value in values)


def validate_tree(text):
    first, *lines = text.splitlines()
    n = int(first)
    assert len(lines) + 1 == n == ITEMS
    leader = list(range(n + 1))

    def find(v):
        while leader[v] != v:
            leader[v] = leader[leader[v]]
            v = leader[v]
        return v

    for line in lines:
        u, v = map(int, line.split())
        assert 1 <= u <= n
        assert 1 <= v <= n
        u, v = find(u), find(v)
        assert u != v
        leader[u] = v


LARGE = {
    "an array": (ARRAY, generate_array, validate_array),
    "a tree": (TREE, generate_tree, validate_tree),
}


def ratio_of_times(ours, plain, rounds):
    """Return the ratio of the total times. The two take turns, so that load affects both."""
    totals = [0.0, 0.0]
    for seed in range(rounds):
        for side, call in enumerate((ours, plain)):
            totals[side] += timeit(partial(call, seed), gc.enable, time.process_time, number=1)
    return totals[0] / totals[1]


@pytest.mark.parametrize("name", LARGE)
def test_generating_a_large_input(name, report):
    """The format draws another shape for each seed, so this compares the mean of 20."""
    notation, generate, validate = LARGE[name]
    format = parse_format(notation)
    validate(format.generate(Random(0), ITEMS))
    ratio = ratio_of_times(
        lambda seed: format.generate(Random(seed), ITEMS), lambda seed: generate(Random(seed)), 20
    )
    report(f"generating {name} of 200,000: a format / plain Python", ratio, at_most=1)


@pytest.mark.parametrize("name", LARGE)
def test_validating_a_large_input(name, report):
    notation, generate, validate = LARGE[name]
    format, text = parse_format(notation), generate(Random(0))
    assert format.check(text) is None
    ratio = ratio_of_times(lambda _: format.check(text), lambda _: validate(text), 10)
    report(f"validating {name} of 200,000: a format / plain Python", ratio, at_most=1)


@pytest.mark.parametrize("name", ["ARRAY", "TREE", "STRINGS", "QUERIES", "GRID", "GRAPH", "TESTS"])
def test_generating_a_small_input(name, report):
    format, rng = parse_format(getattr(examples, name)), Random(0)
    assert format.check(format.generate(rng, 5)) is None
    seconds = timeit(lambda: format.generate(rng, 5), timer=time.process_time, number=5000)
    report(f"generating an input of size 5, {name.lower()}, µs", seconds / 5000 * 1e6, at_most=100)
