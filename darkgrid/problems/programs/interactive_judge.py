"""Judging a solution by what it says to an interactor."""

from collections.abc import Sequence
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.judge import Answer
from darkgrid.engine.problem import Cases
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.judge import ProgramJudge
from darkgrid.problems.programs.origin import origin_of
from darkgrid.result import Result, Verdict
from darkgrid.run import Program


class InteractiveJudge(ProgramJudge):
    """The interactor gives the verdict, and a checker may then read what that wrote.

    A reference is a right solution here. An input on which it fails too proves nothing.
    """

    def prepare(self, cases: Cases[str], tests: Sequence[Input[str]]) -> Sequence[str]:
        return ()

    def answer(self, case: Input[str]) -> Answer:
        if why := self._rejection(case):
            return Answer(missing=why, discarded=True)
        has_checker = isinstance(self._parts.rules_for(case).comparison, Checker)
        if has_checker and self._reference and case.answer is None:
            run = self._run(self._reference.program, case, Answer(), None, plain=False)
            if run.failed:
                raise self._reference.fault(run.detail, case)
            return Answer(run.text)
        return Answer(case.answer or "")

    def confirmed_answer(self, case: Input[str], earlier: Any) -> Answer:
        return Answer(earlier)

    def dispute(self, case: Input[str]) -> str | None:
        if self._reference and not origin_of(case).is_given:
            run = self._run(self._reference.program, case, Answer(), None, plain=False)
            if run.verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH):
                return f"the reference fails too: {run.detail}"
        return None

    def check(self, case: Input[str], got: str, expected: Any, plain: bool = False) -> str | None:
        comparison = self._parts.rules_for(case).comparison
        if isinstance(comparison, Checker):
            return comparison.check(case, got, expected, plain)
        return None

    def _run(
        self, program: Program, case: Input[str], answer: Answer, limit: float | None, plain: bool
    ) -> Result:
        interactor = self._parts.rules_for(case).interactor
        assert interactor
        return interactor.run(program, case, limit, plain)
