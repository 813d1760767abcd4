"""`bench`: how fast solutions are, on the same cases, and on the slowest that each can be given."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.commands.stress import Choice, search_all
from darkgrid.engine.clock import ROUNDS, Clock
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan, Progress, unwatched
from darkgrid.engine.problem import Problem
from darkgrid.engine.store.findings import save_finding
from darkgrid.impls.errors import InputError
from darkgrid.problems.load import Loaded
from darkgrid.report.ranking import Curves, Ranking, Row
from darkgrid.result import Result, Verdict
from darkgrid.run import Program
from darkgrid.run.program import closing_all

CASES = 8
TRIVIAL_COST, TRIVIAL_SHARE = 100, 0.01  # A case within either, the second of the largest's cost.
CHECKED = 300  # Cases of `stress` on which a solution must be right as well.


def bench(
    loaded: Loaded,
    solutions: Sequence[Program],
    seed: int = 0,
    *,
    search_seconds: float | None = None,
    out: Path | None = None,
    plots: bool = False,
    on_progress: Progress = unwatched,
) -> Ranking:
    """Time the solutions beside the problem's own. They take turns, so noise hits all alike."""
    problem, names = loaded.problem, {program.name for program in solutions}
    baselines = [p for p in problem.judge.baselines(loaded.settings) if p.name not in names]
    with closing_all([*solutions, *baselines]):
        warnings = problem.prepare()
        drawn = dict.fromkeys(problem.cases.largest(seed, index) for index in range(CASES))
        answers = {case: problem.judge.answer(case) for case in drawn}
        if not (cases := [case for case in drawn if not answers[case].discarded]):
            raise InputError("none of the largest inputs is legal; give --input or --gen")
        if not (trivial := _trivial(problem, cases)):
            warnings.append("there is no small input, so these times include the start-up")
        if any(answers[case].value is None for case in cases):
            smaller = "answers were checked on smaller cases"
            if problem.judge.compares:
                warnings.append(f"the reference is too slow for these; {smaller}")
            else:
                warnings.append("there is no reference, so no answer was checked")

        clocks = [Clock(problem, program, trivial) for program in (*solutions, *baselines)]
        for turn, case in enumerate(cases * ROUNDS):
            on_progress(turn / ROUNDS / len(cases), "timing")
            for clock in clocks:
                clock.time(case, answers[case])
        climbers = clocks[: len(solutions) or None] if search_seconds else []
        for clock in climbers:
            on_progress(1, f"searching for the slowest case of {clock.name}")
            clock.climb(seed, CASES, search_seconds or 0)
        curves = _curves(problem, clocks) if plots else {}
        failures = _failures(problem, solutions, seed, on_progress)

        rows = []
        for clock in clocks:
            row = _row(clock, cases, clock.failure or failures.get(clock.name))
            rows.append(_saved(problem, row, out) if clock in climbers else row)
    rows.sort(key=lambda row: (row.median_seconds is None, row.median_seconds or 0))
    return Ranking(problem, rows, cases, curves, warnings)


def _trivial(problem: Problem[Any], cases: Sequence[Input[Any]]) -> Input[Any] | None:
    """Return a case whose time is all start-up, if there is one."""

    def cost(case: Input[Any]) -> int:
        return problem.codec.cost(case.value)

    most = max(TRIVIAL_COST, TRIVIAL_SHARE * max(map(cost, cases)))
    small = min([*islice(problem.cases.small(), 1), *problem.cases.known()], key=cost, default=None)
    return small if small and cost(small) <= most else None


def _curves(problem: Problem[Any], clocks: Sequence[Clock]) -> Curves:
    growth = problem.cases.growth().items()
    return {title: {clock.name: clock.curve(cases) for clock in clocks} for title, cases in growth}


def _failures(
    problem: Problem[Any], solutions: Sequence[Program], seed: int, on_progress: Progress
) -> dict[str, Result]:
    """Stress the solutions a little, since a few big cases say little of whether one is right."""
    if not (built := [program for program in solutions if not program.error]):
        return {}
    plan = Plan(seconds=2, shrink_seconds=None)
    reports = search_all(problem, built, Choice(seed, CHECKED), plan, on_progress)
    for report in reports:
        report.raise_any_trouble()
    return {report.solution: report.finding.result for report in reports if report.finding}


def _row(clock: Clock, cases: Sequence[Input[Any]], failure: Result | None) -> Row:
    row = Row(clock.name, Verdict.PASSED, start_seconds=clock.start, peak_megabytes=clock.megabytes)
    if slowest := clock.slowest:
        row = replace(row, slowest_case=slowest, slowest_seconds=clock.seconds[slowest])
    if failure:
        return replace(
            row, status=failure.verdict, detail=failure.detail, counterexample=failure.case
        )
    if refused := len(clock.refused.intersection(cases)):
        detail = f"{refused} of {len(cases)} cases are past its budget"
        return replace(row, status=Verdict.REFUSED, detail=detail)
    return replace(row, median_seconds=clock.median(cases))


def _saved(problem: Problem[Any], row: Row, out: Path | None) -> Row:
    if not (case := row.slowest_case):
        return row
    result = Result(row.status, case=case, expected=problem.judge.answer(case).value)
    found, _ = save_finding(problem, out, Finding(result, row.name))
    return replace(row, saved=found.path, detail=found.unsaved or row.detail)
