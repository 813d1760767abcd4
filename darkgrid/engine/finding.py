"""A failure that a search has found."""

from dataclasses import dataclass
from typing import Any

from darkgrid.case import Input
from darkgrid.result import JudgeError, Result, Role, Verdict


@dataclass(frozen=True)
class Finding:
    first: Result
    name: str = ""  # Of the program that is blamed.
    blamed: Role = Role.SOLUTION
    shrunk: Result | None = None  # The failure on the smallest case so far.
    minimized: bool = False  # Whether shrinking has ended,
    out_of_time: bool = False  # and whether it was the clock that ended it.
    smaller: Input[Any] | None = None  # A case that fails too, but is only guessed to be legal.
    is_old: bool = False  # Whether an earlier run found this very failure, and shrank it.
    unit: int | None = None
    lost: range | None = None  # The units that kill every worker, if that is the failure.

    report: str = ""  # In a cross-check: the case, and what each solver made of it.
    path: str | None = None
    unsaved: str = ""  # Why it has no path.
    replay: str | None = None  # The command that runs the saved case again.

    @classmethod
    def of(cls, error: JudgeError) -> "Finding":
        result = Result(Verdict.PROBLEM_ERROR, error.detail, case=error.case)
        return cls(result, error.name, error.role)

    @property
    def result(self) -> Result:
        return self.shrunk or self.first

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    @property
    def case(self) -> Input[Any] | None:
        return self.result.case

    @property
    def original(self) -> Input[Any] | None:
        """The case before it was shrunk, if that was another."""
        return None if self.first.case == self.case else self.first.case

    @property
    def place(self) -> str:
        return self.first.case.place if self.first.case else ""

    @property
    def can_run_again(self) -> bool:
        """Whether it can be confirmed and shrunk."""
        is_a_run = self.verdict not in (Verdict.COMPILE_ERROR, Verdict.FLAKY) and not self.lost
        return is_a_run and self.blamed in (Role.SOLUTION, Role.SOLVERS)
