"""An interactor, which holds the input, talks to the solution, and then gives the verdict."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.checkers import (
    ICPC_ACCEPTS,
    ICPC_REJECTS,
    TESTLIB_REJECTS,
    message_of,
    with_paths,
)
from darkgrid.problems.programs.helpers import last_words
from darkgrid.result import Cause, JudgeError, Result, Role, Verdict
from darkgrid.run import Program
from darkgrid.run.conversation import relay
from darkgrid.run.driver import TICK, Watch

MUST_REJECT = "if the solution's line was missing or malformed, the interactor has to reject it"
DEADLOCK = (
    "the solution and the interactor each wait for the other; "
    "did the solution forget to flush its output, or to end the line?"
)


@dataclass(frozen=True)
class Interactor:
    """As in testlib, it gets INPUT OUTPUT. If `icpc`, it gets INPUT ANSWER FEEDBACK_DIR.

    Its program comes from `with_room_for_paths`, and its Spec is `interactive`.
    """

    program: Program
    icpc: bool = False

    def run(self, solution: Program, case: Input[str], limit: float | None, plain: bool) -> Result:
        """Return the solution's verdict. Its `stdout` is what the interactor wrote to OUTPUT.

        The solution always runs plainly. Raises JudgeError if the interactor breaks down.
        """
        with TemporaryDirectory(prefix="darkgrid-") as name:
            folder = Path(name)
            (folder / "input").write_bytes(encoded(case.value))
            (folder / "answer").write_bytes(encoded(case.answer or ""))
            (folder / "output").touch()
            names = ("input", "answer", "") if self.icpc else ("input", "output")
            args = with_paths(self.program, [f"{folder}/{name}" for name in names])
            own, judges, dialogue = self._talk(solution, case, args, limit, plain)
            said = message_of(judges, folder)
            result = own._replace(stdout=(folder / "output").read_bytes(), dialogue=dialogue)

        if result.cause == Cause.IDLE and not self._accepts(judges):
            return result._replace(detail=DEADLOCK)
        if result.failed or self._accepts(judges):
            return result
        if self._rejects(judges):
            said = judges.detail if judges.status is None else said
            detail = f"the interactor says: {said}" if said else "the interactor rejects it"
            return result._replace(verdict=Verdict.WRONG_ANSWER, detail=detail)
        if not judges.plain:
            return self.run(solution, case, limit, plain=True)
        how = last_words(judges) or "it exited with status 0, where 42 accepts and 43 rejects"
        last_lines = dialogue.splitlines()[-4:]
        lines = [how, *(line[:200] for line in last_lines), MUST_REJECT]
        raise self._fault("\n".join(lines), case)

    def _talk(
        self, solution: Program, case: Input[str], args: list[str], limit: float | None, plain: bool
    ) -> tuple[Result, Result, str]:
        """Return the solution's run, the interactor's, and the dialogue."""
        seconds = limit or solution.settings.time_limit
        own_seconds = self.program.settings.time_limit
        wall = 2 * (seconds + own_seconds)
        runner = solution.runner(interactive=True)
        runner.start()  # Before any pipe is open, since a driver that is a fork would hold it.
        try:
            judges_runner = self.program.runner(plain or not self.program.uses_driver)
            judge = judges_runner.talk(own_seconds, wall, args)
        except InputError as error:
            raise self._fault(str(error), case) from None
        try:
            party = runner.talk(seconds, wall)
            watch = Watch(wall, patience=max(seconds - 3 * TICK, TICK))
            dialogue = relay(party, judge, watch, goes_on=self._accepts)
            # A solution that has been rejected is not waited for.
            own = party.result or Result(stderr=party.driver.stderr)
        finally:
            for each in runner, judges_runner:
                if each.party:
                    each.stop()
        assert judge.result
        return own, judge.result, str(dialogue)

    def _accepts(self, run: Result) -> bool:
        return run.status == (ICPC_ACCEPTS if self.icpc else 0)

    def _rejects(self, run: Result) -> bool:
        if self.icpc:
            return run.status == ICPC_REJECTS
        return run.status in TESTLIB_REJECTS or run.cause == "AssertionError"

    def _fault(self, detail: str, case: Input[str]) -> JudgeError:
        return JudgeError(Role.INTERACTOR, self.program.name, detail, case)


def as_interactor(function: Callable[[str], object]) -> Callable[[], None]:
    """Return a program for a function that takes the input, and talks with `input` and `print`.

    The function rejects a solution by an assertion, or by returning False.
    """

    @wraps(function)
    def run() -> None:
        text = Path(sys.argv[1]).read_text("utf-8", "surrogateescape")
        sys.exit(1 if function(text) is False else 0)

    return run
