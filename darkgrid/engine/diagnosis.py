"""Naming the catalogue fault that answers as a solution does. In doubt, it names none."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.finding import Finding
from darkgrid.engine.problem import Problem
from darkgrid.engine.solvers import Crash, attempt
from darkgrid.impls.catalogue import Fault
from darkgrid.result import Result, Verdict
from darkgrid.run import Program

SECONDS = 5.0
PROBES = 600
# Many mistakes share their smallest counterexample, so only unrelated failures are evidence.
LEAST_FAILURES = 5
MOST_NAMED = 3


@dataclass(frozen=True)
class Diagnosis:
    faults: dict[str, str]  # Names and descriptions; several, if no case tells them apart.
    cases: int  # On each of them, the solution and these faults do the same.


def diagnose(problem: Problem[Any], program: Program, found: Finding) -> Diagnosis | None:
    """The solution must fail exactly where the fault does, on every known case and on others."""
    suspects = [fault for fault in problem.catalogue.faults if _agrees(fault, found.result)]
    if not suspects:
        return None
    judge, deadline, failed = problem.judge, time.monotonic() + SECONDS, {}
    for case in _evidence(problem, found):
        if not suspects or time.monotonic() > deadline:
            return None
        result = judge.judge(program, case, judge.answer(case), program.settings.time_limit / 10)
        if result.verdict in (Verdict.PASSED, Verdict.WRONG_ANSWER, Verdict.CRASH):
            failed[case] = result.failed
            suspects = [fault for fault in suspects if _agrees(fault, result)]
        if len(failed) > PROBES / 2 and sum(failed.values()) > 4 * LEAST_FAILURES:
            break
    if sum(failed.values()) < LEAST_FAILURES or not 0 < len(suspects) <= MOST_NAMED:
        return None
    return Diagnosis({fault.name: fault.description for fault in suspects}, len(failed))


def _evidence(problem: Problem[Any], found: Finding) -> Iterator[Input[Any]]:
    cases = problem.cases
    if found.original:
        yield found.original
    yield from cases.known()
    for index in range(PROBES):
        if cases.size_at(index) not in cases.slow_sizes:
            yield cases.sample(0, index)


def _agrees(fault: Fault[Any], result: Result) -> bool:
    """Where a fault raises, a real program may as well answer wrongly as crash."""
    assert result.case
    answer = attempt(fault.run, result.case.value)
    return result.failed if isinstance(answer, Crash) else answer == result.got
