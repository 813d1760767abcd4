"""A checker, which says whether an output is right where several may be."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.problems.programs.helpers import approves, last_words, refuses, run_helper
from darkgrid.result import JudgeError, Result, Role
from darkgrid.run import Program, Spec

TESTLIB_REJECTS = 1, 2, 4, 8
TESTLIB_FAILS, TESTLIB_POINTS = 3, 7
ICPC_ACCEPTS, ICPC_REJECTS = 42, 43
PATH = ""  # Keeps the place of a file's path among a program's arguments.


@dataclass(frozen=True)
class Checker:
    """As in testlib; or, if `icpc`, an output validator of a package."""

    program: Program
    icpc: bool = False
    reference: str = ""  # The name of the program that the answers come from.

    def check(self, case: Input[str], got: str, answer: str, plain: bool) -> str | None:
        """Return None if `got` is accepted, and else the reason. Raises JudgeError."""
        run, said = self._run(case, got, answer, plain)
        if run.status == (ICPC_ACCEPTS if self.icpc else 0):
            return None
        if run.status in ((ICPC_REJECTS,) if self.icpc else TESTLIB_REJECTS):
            return f"the checker says: {said}" if said else "the checker rejects it"
        if not self.icpc:
            if run.cause == "AssertionError":
                return f"the checker says: {run.detail}"
            # The rest reject an output only if the checker takes the right answer otherwise.
            if refuses(run) and answer and not self._run(case, answer, answer, plain)[0].failed:
                return f"the checker cannot read it: {run.detail}"
            if run.status == TESTLIB_POINTS:
                full_marks = self._run(case, answer, answer, plain)[1] if answer else None
                return None if said == full_marks else f"the checker says: {said}"
        if not run.plain:
            return self.check(case, got, answer, plain=True)
        if not self.icpc and run.status == TESTLIB_FAILS and self._suspects_answer(case, answer):
            detail = f"the checker takes the solution's output to be better than its own: {said}"
            raise JudgeError(Role.REFERENCE, self.reference, detail, case)
        how = last_words(run) or "it exited with status 0, where 42 accepts and 43 rejects"
        raise JudgeError(Role.CHECKER, self.program.name, how, case)

    def _suspects_answer(self, case: Input[str], answer: str) -> bool:
        """Whether the checker works when it is given nothing better than the answer."""
        return bool(self.reference) and not self._run(case, answer, answer, True)[0].failed

    def _run(self, case: Input[str], got: str, answer: str, plain: bool) -> tuple[Result, str]:
        """Return the run, and what the checker said."""
        with TemporaryDirectory(prefix="darkgrid-") as folder:
            for name, text in ("input", case.value), ("output", got), ("answer", answer):
                Path(folder, name).write_bytes(encoded(text))
            names = ("input", "answer", "") if self.icpc else ("input", "output", "answer")
            run = run_helper(
                Role.CHECKER,
                self.program,
                encoded(got) if self.icpc else b"",
                lambda run: False,
                case,
                plain=plain,
                args=with_paths(self.program, [f"{folder}/{name}" for name in names]),
            )
            return run, message_of(run, Path(folder))


def with_room_for_paths(spec: Spec, count: int, flags: Sequence[str] = ()) -> Program:
    """Return a program that gets its own arguments, then `count` paths, and then `flags`."""
    return Program(replace(spec, args=(*spec.args, *[PATH] * count, *flags)))


def with_paths(program: Program, paths: Sequence[str]) -> list[str]:
    args = program.spec.args
    at = args.index(PATH)
    return [*args[:at], *paths, *args[at + len(paths) :]]


def message_of(run: Result, feedback: Path) -> str:
    """Return what a judging program wrote into its feedback folder, or else what it printed."""
    message = ""
    with suppress(OSError):
        message = (feedback / "judgemessage.txt").read_text(errors="replace")
    return (message.strip() or run.stderr.strip() or run.text.strip())[:500]


def as_checker(function: Callable[[str, str, str], object]) -> Callable[[], None]:
    """Return a program for a function that takes the input, the output and the answer."""

    @wraps(function)
    def run() -> None:
        texts = (Path(path).read_text("utf-8", "surrogateescape") for path in sys.argv[1:4])
        sys.exit(0 if approves(function, *texts) else 1)

    return run
