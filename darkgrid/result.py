"""What comes of running a program on a case."""

from enum import StrEnum
from typing import Any, NamedTuple

from darkgrid.case import Input
from darkgrid.impls.errors import InputError


class Verdict(StrEnum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    FLAKY = "flaky"  # It failed once, and passed on the same case in another run.
    COMPILE_ERROR = "compile-error"
    # The last three are neither a pass nor the solution's fault.
    REFUSED = "refused"  # The solution says that the case is past its budget.
    UNJUDGED = "unjudged"  # Nothing can say whether its output is right.
    PROBLEM_ERROR = "problem-error"  # One of the problem's own programs is at fault.


class Cause(StrEnum):
    """The causes that darkgrid itself names. Others are the names of signals and exceptions."""

    STACK = "stack"  # The stack overflowed.
    IDLE = "idle"  # The program slept or waited until its time was up.
    OUTPUT = "output"  # It printed more than the limit.
    SANITIZER = "sanitizer"
    REVIVED = "revived"  # Its process died once, and it passed at the second try.


class Overflow(NamedTuple):
    """A signed overflow in C or C++."""

    place: str  # Such as "sol.cpp:14".
    description: str


class Result(NamedTuple):
    """One run. A Program says how the run ended, and a Judge adds whether its output is right."""

    verdict: Verdict = Verdict.PASSED
    detail: str = ""  # The failure, for people.
    cause: str = ""  # Tells one kind of crash from another.

    stdout: bytes = b""  # Or what a method returned.
    stderr: str = ""  # The end of what it printed apart from its answer.
    status: int | None = None  # The exit status, unless a signal or an exception ended it.
    stopped: bool = False  # Whether darkgrid ended it before it finished.
    seconds: float = 0.0  # Of CPU time.
    megabytes: float = 0.0
    plain: bool = True  # False if a warm driver stood in for the ordinary command.
    files: tuple[str, ...] = ()  # What it left in its working folder.
    choices: str = ""  # What a Python generator drew, if that was asked for.
    overflow: Overflow | None = None  # What the sanitized build saw on the same case.
    dialogue: str = ""  # What it and an interactor said to each other.

    case: Input[Any] | None = None
    expected: Any = None  # None if there is no answer to compare with.
    got: str | None = None

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="surrogateescape")

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.PASSED, Verdict.REFUSED, Verdict.UNJUDGED)

    def fails_like(self, other: "Result") -> bool:
        return (self.verdict, self.cause) == (other.verdict, other.cause)


class Role(StrEnum):
    """Whom a finding blames."""

    SOLUTION = "impl"
    SOLVERS = "solvers"  # A game's solvers disagree with each other.
    EXPECTED = "expected"  # They agree, but a file expects another answer.
    GENERATOR = "generator"
    VALIDATOR = "validator"
    REFERENCE = "reference"
    CHECKER = "checker"
    INTERACTOR = "interactor"


class JudgeError(InputError):
    """One of the programs that make up a problem has failed, so no solution can be judged."""

    def __init__(self, role: Role, name: str, detail: str, case: Input[Any] | None = None) -> None:
        super().__init__(role, name, detail, case)
        self.role, self.name, self.detail, self.case = role, name, detail, case

    def __str__(self) -> str:
        return f"the {self.role} {self.name} is at fault: {self.detail}"
