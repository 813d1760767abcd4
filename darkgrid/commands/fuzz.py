"""`fuzz` and `sweep`: cross-checking a game's solvers, and perhaps a user's, on many cases."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from darkgrid.engine.finding import Finding
from darkgrid.engine.game import Game
from darkgrid.engine.job import Plan, Progress, unwatched
from darkgrid.engine.search import Search
from darkgrid.engine.statistics import Stat, Totals
from darkgrid.engine.streams import Stream
from darkgrid.report.summary import Summary
from darkgrid.result import Role, Verdict
from darkgrid.run import CompileError, Program
from darkgrid.run.program import closing_all
from darkgrid.text import command_line, quoted

SHRINK_SECONDS = 60


def fuzz(
    game: Game[Any],
    stream: Stream,
    plan: Plan,
    impl: Program | None = None,
    on_progress: Progress = unwatched,
) -> Summary:
    """Cross-check up to the first discrepancy, which is shrunk and saved."""
    problem, solutions = game.cross_checked(), [impl] if impl else []
    options = {}
    if impl:
        options = {"impl": impl.name.rpartition("/")[2], "impl's source": impl.identity}
    search = Search(
        problem,
        stream,
        solutions,
        replace(plan, shrink_seconds=SHRINK_SECONDS),
        cross_checks=True,
        options=options,
        describe=lambda found: _describe(game, found),
        replay=lambda path: _replay(game, impl, path),
        on_progress=on_progress,
    )
    with closing_all(solutions):
        problem.prepare()
        if impl:  # A file that does not load is reported before anything is written.
            impl.runner().start()
        state = search.run()
    findings = list(search.findings.values())
    for found in findings:
        if found.verdict == Verdict.COMPILE_ERROR:
            raise CompileError(found.result.detail)
    state = replace(state, deaths=state.deaths + Totals(state.tally).of(Stat.REVIVALS))
    is_complete = not (state.interrupted or findings) and stream.units in (None, state.units)
    return Summary(game, state, findings, is_complete)


def _describe(game: Game[Any], found: Finding) -> str:
    """Return the case, and what each solver makes of it."""
    if not found.case or found.lost:
        return ""
    said = found.result.detail
    if found.blamed == Role.SOLUTION:
        theirs = {found.name: found.result.got or said or "printed nothing"}
        comparison = game.solvers.cross_check(found.case.value, found.case.answer)
        said = game.solvers.describe(comparison, theirs)
    return f"{game.problem.view.show(found.case.value)}\n\n{said}" if said else ""


def _replay(game: Game[Any], impl: Program | None, path: Path) -> str:
    words = [game.replay, quoted(path)]
    if impl:
        words += ["--impl", quoted(impl.name)]
        if not impl.spec.elastic:
            words += ["--time-limit", f"{impl.settings.time_limit:g}"]
        if impl.settings.flags:
            words.append(command_line([f"--flags={impl.settings.flags}"]))
    return " ".join(words)
