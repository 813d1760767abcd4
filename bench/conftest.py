"""pytest-benchmark takes the times. They are shown side by side, and then the targets."""

from collections import defaultdict

import pytest
from rich.console import Console

from darkgrid.engine.solvers import REFUSED
from darkgrid.report.terminal import table_of
from darkgrid.text import duration

TABLES, FIGURES = pytest.StashKey[dict](), pytest.StashKey[list]()


def pytest_configure(config):
    config.stash[TABLES], config.stash[FIGURES] = defaultdict(lambda: defaultdict(dict)), []


@pytest.fixture(scope="session")
def medians(pytestconfig):
    """Seconds by table, row and column; or None for a refusal."""
    return pytestconfig.stash[TABLES]


@pytest.fixture
def timed(benchmark, medians):
    """Benchmark a call as one cell of a table, and return its result."""

    def run(table, row, column, call, rounds=None):
        benchmark.group = f"{table}: {row}"
        result = benchmark.pedantic(call, rounds=rounds) if rounds else benchmark(call)
        if benchmark.stats:
            medians[table][row][column] = None if result is REFUSED else benchmark.stats["median"]
        return result

    return run


@pytest.fixture
def report(pytestconfig):
    """Add a figure, such as a ratio to a baseline, with any target that it has."""

    def add(name, value, at_least=None, at_most=None):
        target, met = "", ""
        if at_least is not None:
            target, met = f"at least {at_least:,}", "met" if value >= at_least else "MISSED"
        if at_most is not None:
            target, met = f"at most {at_most:,}", "met" if value <= at_most else "MISSED"
        shown = f"{value:,.2f}" if value < 100 else f"{value:,.0f}"
        pytestconfig.stash[FIGURES].append((name, shown, target, met))

    return add


@pytest.hookimpl(wrapper=True)
def pytest_terminal_summary(terminalreporter, config):
    yield
    console = Console(markup=False, highlight=False, width=140)
    for title, rows in config.stash[TABLES].items():
        terminalreporter.section(f"{title}: median, and ratio to the fastest")
        columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
        table = table_of([""], columns)
        for row, cells in rows.items():
            table.add_row(str(row), *(_cell(cells, column) for column in columns))
        console.print(table)
    if figures := config.stash[FIGURES]:
        terminalreporter.section("figures and targets")
        table = table_of(["figure"], ["value", "target", ""])
        for figure in figures:
            table.add_row(*figure)
        console.print(table)


def _cell(cells, column):
    if not (seconds := cells.get(column)):
        return "refused" if column in cells else ""
    ratio = seconds / min(filter(None, cells.values()))
    shown = f"{ratio:.1f}" if ratio < 100 else f"{ratio:,.0f}"
    return f"{duration(seconds)} ({shown}×)"
