"""A validator, which says whether an input is legal."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.problems.programs.helpers import approves, last_words, refuses, run_helper
from darkgrid.result import JudgeError, Result, Role, Verdict
from darkgrid.run import Program


@dataclass(frozen=True)
class Validator:
    program: Program
    legal: tuple[int, ...] = (0, 42)  # Exit statuses.
    crash_rejects: bool = False  # As in a package. Otherwise most crashes are its own fault.

    def check(self, case: Input[str], plain: bool) -> str | None:
        """Return why `case` is illegal, or None. Raises JudgeError if the validator breaks down."""
        program, data = self.program, encoded(case.value)
        run = run_helper(Role.VALIDATOR, program, data, self._broke, case, plain=plain)
        if run.status in self.legal:
            return None
        if self._broke(run):
            raise JudgeError(Role.VALIDATOR, program.name, last_words(run), case)
        said = last_words(run._replace(stderr=run.stderr or run.text[-1000:]))
        return f"{program.name} rejects it: {said or 'it exited with status 0, not 42'}"

    def _broke(self, run: Result) -> bool:
        if self.crash_rejects and run.verdict == Verdict.CRASH:
            return False
        return run.status is None and not refuses(run)


def as_validator(function: Callable[[str], object]) -> Callable[[], None]:
    """Return a program for a function that takes the input."""

    @wraps(function)
    def run() -> None:
        sys.exit(0 if approves(function, sys.stdin.read()) else 1)

    return run
