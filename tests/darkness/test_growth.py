"""The cases and the file of the plot that compares the solvers."""

from pathlib import Path

from bench.test_darkness import PLOT
from darkgrid.engine.solvers import REFUSED, attempt
from tests.problems import GAME, PROBLEM

ROOT = Path(__file__).parents[2]


def test_the_exhaustive_search_has_a_curve_against_the_side_and_against_the_walk():
    search = GAME.solvers.by_name["search"]
    solved = {
        title: [value for value, case in points if attempt(search, case.value) is not REFUSED]
        for title, points in PROBLEM.cases.growth().items()
    }
    assert solved["side of an open board, at 6 moves"] == [3, 4, 6, 9, 13, 18, 25, 35, 50]
    assert solved["moves, on an open 20×20 board"] == [1, 2, 3, 4, 6, 8]


def test_the_benchmarks_draw_their_plot_in_a_folder_that_git_ignores():
    assert f"/{PLOT.parent.relative_to(ROOT)}/" in (ROOT / ".gitignore").read_text().split()
