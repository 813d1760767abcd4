"""`grade`: what a test set lets through, and the cases that would close the gaps."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.commands.audit import Audit
from darkgrid.commands.stress import Choice, search_all
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan, Progress, unwatched
from darkgrid.engine.judge import NOT_ASKED, Answer
from darkgrid.engine.marking import Marks, mark
from darkgrid.engine.problem import Problem
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import folded
from darkgrid.problems.load import Loaded
from darkgrid.result import Verdict
from darkgrid.run import Program
from darkgrid.testsets.finishing import MOST_ADDED
from darkgrid.testsets.grading import Grade, complete, survey

SOLUTIONS_SHARE = 0.25  # Beside mutants, the share of the time for the solutions that pass.


@dataclass(frozen=True)
class Effort:
    seconds: float = 10  # For each solution that passes; or with `mutants`, for everything.
    seed: int = 0
    jobs: int = 1
    on_progress: Progress = unwatched
    completes: bool = False  # Whether to look for the missing tests.
    mutants: bool = False
    most_added: int = MOST_ADDED  # With mutants.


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
    began = time.monotonic()
    problem, notes = loaded.problem, loaded.problem.prepare(tests)
    audit = Audit(loaded)
    filings, submissions = audit.submissions(effort.jobs, notes)
    programs = [*submissions, *(each for each in solutions if each.name not in filings)]
    notes += folded((each.name, note) for each in programs for note in each.notes)
    illegal = audit.illegal_tests()
    answers = [NOT_ASKED if case.place in illegal else problem.judge.answer(case) for case in tests]
    result = survey(problem, tests, audit.independent(tests, answers), effort.on_progress)
    marks = _marks(problem, programs, tests, answers, illegal, effort)
    result = audit.checked(replace(result, marks=marks, illegal=illegal), filings, programs, notes)
    if not (effort.completes or effort.mutants):
        return replace(result, notes=notes)

    passing = [each for each, row in zip(programs, marks, strict=True) if row.passes]
    suspects = [each for each in passing if each.name not in filings or filings[each.name].is_wrong]
    legal = [case for case in tests if case.place not in illegal]
    found = _counterexamples(loaded, legal, suspects, effort, notes) if effort.completes else {}
    right = [each for each in passing if each.name in filings and filings[each.name].is_right]
    new = [
        case
        for name, each in found.items()
        if each and (case := each.case) and _agreed(problem, right, case, name, effort, notes)
    ]
    result = replace(result, extra=complete(result, new), found=found, notes=notes)
    if not effort.mutants:
        return result

    from darkgrid.commands.mutants import Mutating  # It imports formats, which takes time.

    answers = [each for case, each in zip(tests, answers, strict=True) if case.place not in illegal]
    seconds = max(began + effort.seconds - time.monotonic(), effort.seconds / 2)
    mutating = Mutating(
        loaded, legal, answers, seconds, effort.seed, effort.jobs, effort.on_progress, notes
    )
    mutants = mutating.grade()
    if effort.completes:
        missing = mutating.missing_tests(mutants, result.extra, effort.most_added)
        new = [case for case in missing if _agreed(problem, right, case, "the set", effort, notes)]
    return replace(result, mutants=mutants, extra=new)


def _marks(
    problem: Problem[Any],
    programs: Sequence[Program],
    tests: Sequence[Input[Any]],
    answers: Sequence[Answer],
    illegal: Collection[str],
    effort: Effort,
) -> list[Marks]:
    """Run the programs on the legal tests. What they do on an illegal one is not their fault."""
    legal = [at for at, case in enumerate(tests) if case.place not in illegal]
    cases, answers = [tests[at] for at in legal], [answers[at] for at in legal]

    def spread(values: Sequence[Any], gap: Any) -> tuple[Any, ...]:
        known = dict(zip(legal, values, strict=False))
        return tuple(known.get(at, gap) for at in range(len(tests)))

    rows = []
    for row in mark(problem.judge, programs, cases, answers, effort.jobs, effort.on_progress):
        gap = row.statuses[0] if row.error and row.statuses else Verdict.UNJUDGED
        statuses, seconds = spread(row.statuses, gap), spread(row.seconds, 0.0)
        rows.append(replace(row, statuses=statuses, seconds=seconds))
    return rows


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
    share = SOLUTIONS_SHARE / len(programs) if effort.mutants else 1
    plan = Plan(share * effort.seconds, effort.jobs)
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
