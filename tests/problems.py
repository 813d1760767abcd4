"""The games, games with a part replaced, and their findings."""

from dataclasses import replace
from pathlib import Path

from darkgrid.case import Input
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan
from darkgrid.engine.scheduler import Scheduler
from darkgrid.engine.search_job import SearchJob
from darkgrid.engine.shrinker import shrink
from darkgrid.engine.store import findings
from darkgrid.problems.darkness.problem import GAME
from darkgrid.result import Result, Verdict

PROBLEM = GAME.problem


def with_solver(solver, name="planted", game=GAME):
    by_name = {**game.solvers.by_name, name: solver}
    return replace(game, solvers=replace(game.solvers, by_name=by_name))


def cross_checking(stream):
    """Return the job that cross-checks the Darkness solvers on `stream`."""
    scheduler = Scheduler([""], Plan(), endless=False, slow_sizes=frozenset())
    return SearchJob(GAME.cross_checked(), stream, [], scheduler, {})


def shrunk(problem, value, fails, passes=None, **limit):
    """Return the smallest value that the problem's passes find, for which `fails` holds."""
    return shrink(
        passes or problem.passes,
        lambda case: problem.codec.sort_key(case.value),
        Input(value),
        lambda case: fails(case.value),
        **limit,
    ).value


def save_finding(folder, problem, value, solution="", **facts):
    result = Result(Verdict.WRONG_ANSWER, case=Input(value), **facts)
    return Path(findings.save_finding(problem, folder, Finding(result, solution))[0].path)
