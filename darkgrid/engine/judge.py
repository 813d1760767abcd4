"""The judge: every verdict in darkgrid comes from `Judge.judge`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from darkgrid.case import Input, V
from darkgrid.result import Cause, JudgeError, Result, Verdict
from darkgrid.run import CompileError, Program, Settings
from darkgrid.run.sanitizers import overflow_in

if TYPE_CHECKING:
    from darkgrid.engine.problem import Cases

SLOWDOWN = 10  # How much more time and memory the sanitized build gets.
SYMBOLIZING = 10  # Seconds that a plain run of it may take to find a line.
STDERR_KEPT = 2000
BYTES_A_SECOND = 100  # An elastic limit is at least a second for this much input.


class Answer(NamedTuple):
    """What is right on one case. A judge works it out once, for all the solutions."""

    value: Any = None  # What a solution should print, as a JSON value,
    missing: str = ""  # or why that is not known.
    discarded: bool = False  # Whether that reason shows the case to be illegal.
    outcome: Any = None  # All that a game's solvers say of the case.
    tags: Sequence[str] = ()  # What a search counts: keys of `Judge.tag_titles`.
    refused: tuple[str, ...] = ()  # The solvers for which the case is too big.
    disagreement: JudgeError | None = None  # Of a cross-check.


NOT_ASKED = Answer(missing="the reference was not asked")
TOO_SLOW = "the reference is too slow for big inputs"


class Judge(ABC, Generic[V]):
    tag_titles: Mapping[str, str] = {}
    solver_names: Sequence[str] = ()  # Those whose share of the cases a search counts.
    compares = True  # False if the user gave nothing to compare outputs with.
    caveat = ""  # What a user should know before believing a wrong answer.

    def __init__(self, stdin: Callable[[V], bytes]) -> None:
        self.stdin = stdin  # Returns what a program reads.

    def prepare(self, cases: "Cases[V]", tests: Sequence[Input[V]]) -> Sequence[str]:
        """Do whatever is slow the first time, and return warnings."""
        return ()

    @abstractmethod
    def answer(self, case: Input[V]) -> Answer:
        """Return what is right on `case`. Raises JudgeError if the reference fails."""

    def confirmed_answer(self, case: Input[V], earlier: Any) -> Answer:
        """Return an answer that is sure enough to report a failure. `earlier` was the first one."""
        return self.answer(case)

    def dispute(self, case: Input[V]) -> str | None:
        """Return why a failure on `case` proves nothing, as when right solutions disagree on it."""
        return None

    @abstractmethod
    def check(self, case: Input[V], got: str, expected: Any, plain: bool = False) -> str | None:
        """Return None if `got` is accepted, and else the reason, which may be empty."""

    def baselines(self, settings: Settings) -> list[Program]:
        """Return the right programs that `bench` times solutions beside."""
        return []

    def judge(
        self,
        program: Program,
        case: Input[V],
        answer: Answer,
        limit: float | None = None,
        plain: bool = False,
    ) -> Result:
        """Run `program` on `case`, and return its verdict. `limit` replaces its time limit."""
        if program.spec.elastic and not limit:
            limit = max(program.settings.time_limit, len(self.stdin(case.value)) / BYTES_A_SECOND)
        try:
            result = self._run(program, case, answer, limit, plain)
        except CompileError as error:
            return Result(Verdict.COMPILE_ERROR, str(error), case=case)
        verdict, detail, got = result.verdict, result.detail, result.got
        if verdict == Verdict.PASSED and not program.spec.pickled:
            got = result.text if program.spec.called else self._tidied(result.text)
            if answer.value is None:
                verdict, detail = Verdict.UNJUDGED, answer.missing
            elif (reason := self.check(case, got, answer.value, plain)) is not None:
                verdict, detail = Verdict.WRONG_ANSWER, reason
        return result._replace(
            verdict=verdict,
            detail=detail,
            stderr=result.stderr[-STDERR_KEPT:],
            case=case,
            expected=answer.value,
            got=got,
        )

    def correction(self, case: Input[V], answer: Answer) -> Any:
        """Return the right answer if `case` came with another, and else None."""
        if case.answer is None or answer.value is None:
            return None
        if self.check(case, case.answer, answer.value, plain=False) is None:
            return None
        return answer.value

    def sanitize(self, program: Program, ordinary: Result, plain: bool = False) -> Result | None:
        """Run the sanitized build on the case of `ordinary`, and return the crash that it finds.

        If it finds none, return `ordinary` with any overflow. Return None if it cannot say.
        """
        if not program.sanitized or not ordinary.case:
            return None
        limit = SLOWDOWN * ordinary.seconds + program.settings.time_limit
        if plain:
            limit += SYMBOLIZING
        try:
            run = self._run(program.sanitized, ordinary.case, NOT_ASKED, limit, plain)
        except CompileError:
            return None
        if run.cause != Cause.SANITIZER:
            if program.spec.source and (overflow := overflow_in(program.spec.source, run.stderr)):
                return ordinary._replace(overflow=overflow)
            return None if run.failed else ordinary
        return run._replace(
            stderr=run.stderr[-STDERR_KEPT:],
            seconds=ordinary.seconds,
            megabytes=ordinary.megabytes,
            case=ordinary.case,
            expected=ordinary.expected,
        )

    def _run(
        self, program: Program, case: Input[V], answer: Answer, limit: float | None, plain: bool
    ) -> Result:
        return program.run(self.stdin(case.value), limit, plain=plain)

    def _tidied(self, output: str) -> str:
        """Return a program's output as `check` gets it and a report shows it."""
        return output
