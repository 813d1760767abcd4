"""Confirming a failure with plain runs, and shrinking it to the smallest case that fails alike."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.finding import Finding
from darkgrid.engine.judge import NOT_ASKED, Answer
from darkgrid.engine.problem import Problem
from darkgrid.engine.shrinker import shrink
from darkgrid.generators.protocol import Pass, Shrinking
from darkgrid.result import Cause, JudgeError, Result, Verdict
from darkgrid.run import Program

QUICK = 0.05  # Seconds. A failure that costs less is repeated several times over:
NEW_DRIVERS, RUNS_IN_EACH = 2, 4
DEAR_COST = 100_000  # A case that costs more is not.
HASTE = 200  # While a timeout shrinks, this fraction of the limit stands in for all of it,
MARGIN = 4  # or this many times what the solution spends on the smallest case, if that is more.
MOST_STEPS = 128  # By which a case is prolonged to see whether its time explodes.
UNRELATED_SHARE = 0.2  # Of the time for shrinking, to try small cases that are no edits.


class Minimizer:
    """Works on a solution's failure; or, with no program, on solvers that disagree."""

    def __init__(self, problem: Problem[Any], program: Program | None, finding: Finding) -> None:
        assert finding.case
        self._problem, self._judge, self._finding = problem, problem.judge, finding
        self._first, self._case = finding.result, finding.case
        self._program = program
        self._limit = program.settings.time_limit if program else math.inf
        self._steps = [self._first]

    def confirm(self) -> Result:
        """Return the verdict of plain runs on the finding's case, which may be a pass.

        Raises JudgeError if it turns out that the reference is at fault.
        """
        first, program = self._first, self._program
        if doubt := self._judge.dispute(self._case):
            return first._replace(verdict=Verdict.UNJUDGED, detail=doubt)
        with self._quietly():
            runs = self._plain_runs(first)
        last = runs[-1]
        if last.failed:
            return runs[0]
        if last.verdict == Verdict.UNJUDGED and first.verdict == Verdict.WRONG_ANSWER:
            return last
        if first.cause == Cause.SANITIZER:  # Its report counts only if a new process repeats it.
            return last
        if first.verdict == Verdict.TIME_LIMIT and last.seconds > first.seconds / 4 > 0:
            return last  # The machine was busy.
        if program:
            caught = self._judge.sanitize(program, first, plain=True)
            if caught and caught.cause == Cause.SANITIZER:  # That is why it comes and goes.
                return caught
        if program and len(runs) == 1:  # No plain run has failed.
            if first.verdict == Verdict.WRONG_ANSWER and last.stdout == first.stdout:
                return last  # The solution did the same, and a warm reference or checker erred.
            if program.build.warm and not first.plain:
                program.drop_driver()
                return last
        failure = runs[0] if runs[0].failed else first
        detail = f"one run: {_summary(failure)}\nanother, in a new process: {_summary(last)}"
        return failure._replace(verdict=Verdict.FLAKY, detail=detail)

    def shrink(self, seconds: float, on_step: Callable[[Finding], object]) -> Finding:
        """Return the finding, shrunk. `on_step` sees each step, so that Ctrl-C loses nothing."""
        with self._quietly():
            return self._shrink(seconds, on_step)

    def _shrink(self, seconds: float, on_step: Callable[[Finding], object]) -> Finding:
        deadline, is_timeout = time.monotonic() + seconds, self._first.verdict == Verdict.TIME_LIMIT
        if is_timeout:
            limit, seconds = self._start_up_allowance(), seconds / 2  # The rest is to prolong.
        else:
            limit = 10 * self._first.seconds + 0.25
        limit = min(limit, self._limit)

        def fails(case: Input[Any]) -> bool:
            if not (result := self._failure_on(case, limit)):
                return False
            self._steps.append(result)
            # A timeout under a shorter limit is no finding yet.
            on_step(self._finding if is_timeout else replace(self._finding, shrunk=result))
            return True

        unrelated = partial(_try_each, self._small_cases(UNRELATED_SHARE * seconds))
        passes: list[Pass[Input[Any]]] = [*self._problem.passes, unrelated]
        core = shrink(passes, self._sort_key, self._case, fails, seconds=seconds)
        out_of_time = time.monotonic() > deadline
        best = self._prolonged(core, limit, deadline) if is_timeout else None
        best = self._with_answer(best or self._last_sure_step(deadline))
        return replace(self._finding, shrunk=best, minimized=True, out_of_time=out_of_time)

    def _quietly(self) -> ExitStack:
        """Return a block in which the program's stderr does not reach the terminal."""
        stack = ExitStack()
        if self._program and self._program.spec.echo_stderr:
            stack.callback(setattr, self, "_program", self._program)
            self._program = stack.enter_context(self._program.variant(echo_stderr=False))
        return stack

    def _run(
        self, case: Input[Any], answer: Answer, limit: float | None = None, plain: bool = False
    ) -> Result:
        """Put `case` to whatever showed the failure."""
        if not self._program:
            if error := self._judge.answer(case).disagreement:
                return Result(Verdict.WRONG_ANSWER, error.detail, case=case)
            return Result(case=case)
        if self._first.cause == Cause.SANITIZER:
            passed = Result(seconds=self._first.seconds, case=case, expected=answer.value)
            return self._judge.sanitize(self._program, passed, plain) or passed
        return self._judge.judge(self._program, case, answer, limit, plain)

    def _failure_on(self, case: Input[Any], limit: float) -> Result | None:
        """Return the failure on a smaller case, if the case is legal and it is like the first."""
        first, answer = self._first, NOT_ASKED  # A crash or a timeout shows without the reference.
        with suppress(JudgeError):  # Few programs are written to survive a mangled input.
            if self._problem.validate(case, False):
                return None
            if self._program and first.verdict == Verdict.WRONG_ANSWER:
                answer = self._judge.answer(case)
            result = self._run(case, answer, limit)
            if first.verdict == Verdict.TIME_LIMIT and not result.failed:
                longer = self._problem.cases.prolonged(case, MOST_STEPS)
                if longer != case:
                    result = self._run(longer, answer, limit)
            if result.fails_like(first) and not self._judge.dispute(case):
                return result
        return None

    def _plain_runs(self, failure: Result) -> list[Result]:
        """Run a failure's case plainly, a few times if that is quick, and up to the first pass."""
        assert failure.case
        case, answer, runs = failure.case, NOT_ASKED, []
        if self._program and failure.expected is not None:
            answer = self._judge.confirmed_answer(case, failure.expected)
        is_dear = self._problem.codec.cost(case.value) > DEAR_COST
        for _ in range(NEW_DRIVERS):
            if self._program:
                self._program.close()  # A class or a function gets a new process only in this way.
            for _ in range(RUNS_IN_EACH):
                runs.append(run := self._run(case, answer, plain=True))
                is_slow = run.seconds > QUICK or run.stopped or run.cause == Cause.SANITIZER
                if not run.failed or is_slow or is_dear:
                    return runs
        return runs

    def _last_sure_step(self, deadline: float) -> Result:
        """Bisect for the last step that also fails in plain runs, under the real limits."""
        safe, sure, doubted = self._first, 0, len(self._steps)
        at = doubted - 1
        while sure < at:
            result = self._repeated(self._steps[at])
            if result and self._sort_key(result.case) < self._sort_key(safe.case):
                safe, sure = result, at
            else:
                doubted = at
            if time.monotonic() > deadline and (sure or self._first.verdict == Verdict.TIME_LIMIT):
                break
            at = (sure + doubted) // 2
        return safe

    def _repeated(self, step: Result) -> Result | None:
        assert step.case
        with suppress(JudgeError):
            if self._problem.validate(step.case, True):
                return None
            runs = self._plain_runs(step)
            if step.verdict == Verdict.TIME_LIMIT:
                return runs[0] if _is_stopped(runs[0]) else None
            if runs[-1].failed:
                return runs[0]
        return None

    def _prolonged(self, core: Input[Any], hasty: float, deadline: float) -> Result | None:
        """Look for a few more steps with which `core` times out under the real limit."""
        steps, tried = 0, None
        while steps <= 2 * MOST_STEPS and time.monotonic() < deadline:
            case = self._problem.cases.prolonged(core, steps)
            if case == tried or self._sort_key(case) >= self._sort_key(self._case):
                break
            tried, result = case, self._run(case, NOT_ASKED, plain=True)
            if _is_stopped(result):
                return result
            if hasty < result.seconds < self._limit:
                # Near misses are slow, so leap over them: two steps at least double such a time.
                steps += 2 * math.ceil(math.log2(2 * self._limit / result.seconds))
            else:
                steps += 2
        return None

    def _with_answer(self, result: Result) -> Result:
        if self._program and result.case and result.expected is None:
            with suppress(JudgeError):
                return result._replace(expected=self._judge.answer(result.case).value)
        return result

    def _start_up_allowance(self) -> float:
        """Return a limit for timeouts, from the best of a few runs on the smallest case."""
        smallest = list(islice(self._problem.cases.small(), 1))
        runs = [self._run(case, NOT_ASKED, self._limit / 10).seconds for case in smallest * 3]
        return max(self._limit / HASTE, MARGIN * min(runs, default=0.02), 0.01)

    def _small_cases(self, seconds: float) -> Iterator[Input[Any]]:
        """Yield the problem's small cases, for `seconds` from when the first is asked for."""
        deadline = time.monotonic() + seconds
        for case in self._problem.cases.small():
            if time.monotonic() > deadline:
                return
            yield case

    def _sort_key(self, case: Input[Any] | None) -> tuple[Any, ...]:
        assert case
        return self._problem.codec.sort_key(case.value)


def _is_stopped(result: Result) -> bool:
    """One that finishes just past the limit does not count: it might pass when it is replayed."""
    return result.verdict == Verdict.TIME_LIMIT and result.stopped


def _try_each(cases: Iterator[Input[Any]], state: Shrinking[Input[Any]]) -> None:
    """Edits get stuck where an unrelated case is smaller. Each of those is offered once."""
    for case in cases:
        state.attempt(case)


def _summary(result: Result) -> str:
    if result.detail and result.verdict != Verdict.UNJUDGED:
        return result.detail
    return f'"{(result.got or "")[:200].strip()}", in {result.seconds:.3f} s'
