"""Running solutions plainly on every case of a test set, as a contest's judge does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.job import Progress, unwatched
from darkgrid.engine.judge import Answer, Judge
from darkgrid.engine.workers import in_parallel
from darkgrid.result import Verdict
from darkgrid.run import CompileError, Program

NO_FAILURE = Verdict.PASSED, Verdict.UNJUDGED


@dataclass(frozen=True)
class Marks:
    name: str
    statuses: tuple[Verdict, ...]  # One for each case of the set.
    error: str = ""  # Why it cannot be run.
    slowest: float = 0.0  # Seconds, of the runs that were not stopped.
    seconds: tuple[float, ...] = ()  # One for each case, unless it has an `error`.
    megabytes: float = 0.0  # The most that a run held.

    @property
    def failures(self) -> int:
        return sum(status not in NO_FAILURE for status in self.statuses)

    @property
    def passes(self) -> bool:
        return not self.error and not self.failures


def mark(
    judge: Judge[Any],
    programs: Sequence[Program],
    cases: Sequence[Input[Any]],
    answers: Sequence[Answer],
    jobs: int = 1,
    on_progress: Progress = unwatched,
    stop_early: bool = False,
) -> list[Marks]:
    """Return a row for each program. With `stop_early`, a row ends at its first failure."""

    def marks_of(program: Program) -> Marks:
        if program.error and not isinstance(program.error, CompileError):
            return Marks(program.name, (Verdict.UNJUDGED,) * len(cases), str(program.error))
        results = []
        with program:
            for done, (case, answer) in enumerate(zip(cases, answers, strict=True)):
                share = (programs.index(program) + done / len(cases)) / len(programs)
                on_progress(share, program.name)
                results.append(result := judge.judge(program, case, answer, plain=True))
                if result.verdict == Verdict.COMPILE_ERROR:
                    return Marks(program.name, (result.verdict,) * len(cases), result.detail)
                if stop_early and result.failed:
                    break
        slowest = max((result.seconds for result in results if not result.stopped), default=0)
        return Marks(
            program.name,
            tuple(result.verdict for result in results),
            slowest=slowest,
            seconds=tuple(result.seconds for result in results),
            megabytes=max((result.megabytes for result in results), default=0),
        )

    return list(in_parallel(marks_of, programs, jobs))
