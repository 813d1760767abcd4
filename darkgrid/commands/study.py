"""After a search: what more can be said about each failure that it has found."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from darkgrid.engine.diagnosis import diagnose
from darkgrid.engine.finding import Finding
from darkgrid.engine.interrupts import CtrlC
from darkgrid.engine.job import Plan
from darkgrid.engine.minimize import Minimizer
from darkgrid.engine.problem import Problem
from darkgrid.engine.store.findings import save_finding
from darkgrid.engine.workers import in_parallel
from darkgrid.report.stress import Report
from darkgrid.result import Cause, JudgeError, Result, Verdict
from darkgrid.run import Program

_STUDIED = Verdict.WRONG_ANSWER, Verdict.CRASH, Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT
_OPENS_A_FILE = re.compile(
    r"""(?i)(?:open|stream|file|reader|writer)[\w ]*\(\s*["']([\w./-]+)["']"""
)
_BIG_NUMBER = re.compile(r"\d{9}")
FEW_LETTERS = 8  # An input this short is not worth making smaller.


def study_all(reports: list[Report], programs: Sequence[Program], plan: Plan) -> list[Report]:
    """Return the reports with their diagnoses and hints. Ctrl-C leaves the rest as they are."""
    if any(report.interrupted for report in reports):
        return reports
    failing = [at for at, report in enumerate(reports) if report.status in _STUDIED]
    with CtrlC() as ctrl_c:
        studies = in_parallel(
            lambda at: _study(reports[at], programs[at], plan), failing, plan.jobs
        )
        for at, changes in zip(failing, studies, strict=True):
            reports[at] = replace(reports[at], **changes)
    return [replace(report, interrupted=ctrl_c.pressed) for report in reports]


def may_be_undefined(report: Report) -> bool:
    """Whether the failure looks like undefined behaviour, whose line a sanitizer can give."""
    if report.status == Verdict.WRONG_ANSWER:  # It may have overflowed, or printed garbage.
        return bool(_BIG_NUMBER.search(f"{report.expected} {report.got} {report.counterexample}"))
    return report.status in (Verdict.CRASH, Verdict.FLAKY)


def _study(report: Report, program: Program, plan: Plan) -> dict[str, Any]:
    """Return the fields of the report to change. The whole of it may not survive pickling."""
    problem, found = report.problem, report.finding
    assert found
    changes: dict[str, Any] = {"hints": tuple(filter(None, _hints(problem, program, found.result)))}
    if found.verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH):
        with program:
            changes["finding"] = _with_the_line(problem, program, found)
            changes["smaller"] = smaller = _smaller(problem, program, found, plan)
            if smaller and found.path:
                save_finding(problem, plan.out, replace(found, smaller=smaller.case))
            if found.result.cause != Cause.SANITIZER:
                changes["diagnosis"] = diagnose(problem, program, found)
    return changes


def _with_the_line(problem: Problem[Any], program: Program, found: Finding) -> Finding:
    """Ask a sanitizer for the line at fault."""
    result = found.result
    how = result.detail.splitlines()[:1]  # The rest is a guess at the cause.
    if result.cause == Cause.SANITIZER:
        lines = [f"a sanitizer stopped it: {result.detail}"]
    elif not (run := problem.judge.sanitize(program, result, plain=True)):
        return found
    elif run.cause == Cause.SANITIZER:
        lines = [*how, f"a sanitizer finds: {run.detail}"]
    elif run.overflow:
        lines = [*how, f"{run.overflow.place}: signed overflow: {run.overflow.description}"]
    else:
        return found
    return replace(found, shrunk=result._replace(detail="\n".join(lines)))


def _smaller(problem: Problem[Any], program: Program, found: Finding, plan: Plan) -> Result | None:
    """Return a failure on a smaller case that is only guessed to be legal."""
    assert found.case
    if found.is_old:
        with suppress(JudgeError):
            if case := found.smaller:
                result = problem.judge.judge(program, case, problem.judge.answer(case), plain=True)
                return result if result.fails_like(found.result) else None
        return None
    if not problem.with_a_guess or not plan.shrink_seconds:
        return None
    if problem.codec.cost(found.case.value) <= FEW_LETTERS:
        return None
    with suppress(JudgeError):
        if guessed := problem.with_a_guess(found.case):
            minimizer = Minimizer(guessed, program, Finding(found.result, found.name))
            result = minimizer.shrink(plan.shrink_seconds, lambda step: None).result
            return None if result.case == found.case else result
    return None


def _hints(problem: Problem[Any], program: Program, result: Result) -> list[str]:
    source = program.spec.source.text if program.spec.source else None
    hints = [] if source is None else [problem.view.doubt(source)]
    names = result.files or _OPENS_A_FILE.findall(source or "")
    if names and not result.stdout.strip():
        files = " and ".join(dict.fromkeys(names[:2]))
        hints.append(f"it seems to use {files}; a solution must read stdin and write stdout here")
    return hints
