"""`grade`: what a test set lets through, and the cases that would close the gaps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.commands.stress import Choice, search_all
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan, Progress, unwatched
from darkgrid.engine.marking import mark
from darkgrid.engine.problem import Problem
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.load import Loaded
from darkgrid.run import CompileError, Program
from darkgrid.testsets.grading import Grade, complete, survey


@dataclass(frozen=True)
class Effort:
    seconds: float | None = None  # To look for a case that fails a passing solution, if at all.
    seed: int = 0
    jobs: int = 1
    on_progress: Progress = unwatched


def read_tests(problem: Problem[Any], path: Path, warnings: list[str]) -> list[Input[Any]]:
    """Return the tests. The error names every illegal one, and not just the first."""
    errors: list[InputError] = []
    try:
        tests = list(problem.codec.read(path, warnings, errors.append))
    except InputError as error:
        errors.append(error)
    if errors:
        raise InputError("\n".join(map(str, errors)))
    return tests


def grade(
    loaded: Loaded, tests: Sequence[Input[Any]], solutions: Sequence[Program], effort: Effort
) -> Grade[Any]:
    """Grade `tests`. Solutions are judged by the right answers, whatever the set expects."""
    problem, notes = loaded.problem, loaded.problem.prepare(tests)
    filings, submissions = _submissions(loaded, effort.jobs, notes)
    programs = [*submissions, *(each for each in solutions if each.name not in filings)]
    answers = [problem.judge.answer(case) for case in tests]
    result = survey(problem, tests, answers, effort.on_progress)
    marks = mark(problem.judge, programs, tests, answers, effort.jobs, effort.on_progress)
    result = _with_filings(replace(result, marks=marks), loaded, filings)
    if effort.seconds is None:
        return replace(result, notes=notes)

    passing = [each for each, row in zip(programs, marks, strict=True) if row.passes]
    suspects = [each for each in passing if each.name not in filings or filings[each.name].is_wrong]
    found = _counterexamples(loaded, tests, suspects, effort, notes)
    right = [each for each in passing if each.name in filings and filings[each.name].is_right]
    new = [
        case
        for name, each in found.items()
        if each and (case := each.case) and _agreed(problem, right, case, name, effort, notes)
    ]
    return replace(result, extra=complete(result, new), found=found, notes=notes)


def _submissions(
    loaded: Loaded, jobs: int, notes: list[str]
) -> tuple[dict[str, Submission], list[Program]]:
    """Build a package's submissions. One that cannot be run here is left out, with a note."""
    from darkgrid.problems.icpc.load import build_submissions

    filings, programs = {}, []
    built = build_submissions(loaded.submissions, loaded.settings, jobs)
    for submission, program in zip(loaded.submissions, built, strict=True):
        if program.error and not isinstance(program.error, CompileError):
            cause = str(program.error).removeprefix(f"{program.name}: ").partition("; pass an")[0]
            notes.append(f"{program.name} is not judged: {cause}")
        else:
            filings[program.name] = submission
            programs.append(program)
    return filings, programs


def _with_filings(
    result: Grade[Any], loaded: Loaded, filings: Mapping[str, Submission]
) -> Grade[Any]:
    """Check a package's own tests, and the verdicts that its submissions are filed under."""
    if not loaded.tests:
        return result
    complaints, uncaught = {}, []
    for row in result.marks:
        if submission := filings.get(row.name):
            statuses = dict(zip((case.place for case in result.tests), row.statuses, strict=True))
            if complaint := row.error or submission.complaint(statuses):
                complaints[row.name] = complaint
            if submission.is_wrong and not row.failures:
                uncaught.append(row.name)
    validate, settings = loaded.problem.validate, loaded.settings
    reasons = {case.place: validate(case, False) and validate(case, True) for case in loaded.tests}
    return replace(
        result,
        illegal={place: why for place, why in reasons.items() if why},
        complaints=complaints,
        uncaught=uncaught,
        limits=f"{settings.time_limit:g} s and {settings.memory_limit} MB",
    )


def _counterexamples(
    loaded: Loaded,
    tests: Sequence[Input[Any]],
    programs: Sequence[Program],
    effort: Effort,
    notes: list[str],
) -> dict[str, Finding | None]:
    """Find failures as `stress` does, but keep only those that a contest's judge would see."""
    found: dict[str, Finding | None] = dict.fromkeys(program.name for program in programs)
    problem = replace(loaded.problem, cases=loaded.problem.cases.around(tests))
    if not programs or not problem.judge.baselines(loaded.settings):  # A new test needs an answer.
        return found
    plan = Plan(effort.seconds, effort.jobs)
    for report in search_all(problem, programs, Choice(effort.seed), plan, effort.on_progress):
        report.raise_any_trouble()
        if report.finding and report.finding.minimized and report.expected is not None:
            found[report.solution] = report.finding
        else:
            notes += [f"{report.solution}: {why}" for why in report.coverage.unjudged]
    if None in found.values() and problem.cases.shortfall:
        notes.append(problem.cases.shortfall)
    return found


def _agreed(
    problem: Problem[Any],
    right: Sequence[Program],
    case: Input[Any],
    against: str,
    effort: Effort,
    notes: list[str],
) -> bool:
    """Whether the solutions that should be right all pass a new test. If not, a note says so."""
    for row in mark(problem.judge, right, [case], [problem.judge.answer(case)], effort.jobs):
        if row.failures:
            how = f"{row.name}, which should be right, gets {row.statuses[0]} on it"
            shown = problem.codec.encode(case.value)
            notes.append(f"the new test for {against} is left out: {how}: {shown!s:.200}")
            return False
    return True
