"""Judging by a problem's own solvers: by one of them, or by cross-checking them all."""

import json
import pickle
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar, cast

from darkgrid.case import Input, V
from darkgrid.decoding import encoded
from darkgrid.engine.judge import TOO_SLOW, Answer, Judge
from darkgrid.engine.problem import Cases
from darkgrid.impls.errors import BudgetExceeded, is_interrupt
from darkgrid.method import as_lines
from darkgrid.result import Cause, JudgeError, Result, Role, Verdict
from darkgrid.run import Program, Settings, Spec
from darkgrid.run.runner import exception_name
from darkgrid.text import printable

R = TypeVar("R")  # An outcome: all that a solver says of a case, compared with ==.

REFUSED = object()  # Stands for the outcome of a solver that was past its budget.
BASELINE_LIMITS = Settings(time_limit=60, memory_limit=8192)


@dataclass(frozen=True)
class Crash:
    """Stands for the outcome of a solver that raised. It agrees with nothing."""

    error: str


@dataclass(frozen=True)
class Timed:
    """An outcome from a function that knows its own time better than its driver does."""

    outcome: object
    seconds: float


class Comparison(NamedTuple, Generic[R]):
    outcomes: Mapping[str, object]  # Of each solver that did not refuse.
    refused: tuple[str, ...]
    common: R | None  # What the solvers say, if they all say the same.
    agreed: bool  # Whether they do, and the expected answer is theirs.


@dataclass(frozen=True)
class Solvers(Generic[V, R]):
    """A problem's own solvers. Each may raise BudgetExceeded."""

    reference: Callable[[V], R]  # The one that judges solutions.
    by_name: Mapping[str, Callable[[V], object]] = field(default_factory=dict)
    outcome_type: type = object  # A solver gives one of these, or just the answer.
    answer_of: Callable[[R], Any] = str  # Returns the part of an outcome that a judge checks.
    show: Callable[[R], str] = str
    tags: Callable[[V, R], Sequence[str]] = lambda value, outcome: ()
    tag_titles: Mapping[str, str] = field(default_factory=dict)

    def cross_check(self, value: V, expected: object = None) -> Comparison[R]:
        outcomes: dict[str, Any] = {}
        refused: tuple[str, ...] = ()
        common: Any = None
        for name, solver in self.by_name.items():
            if (outcome := attempt(solver, value)) is REFUSED:
                refused += (name,)
                continue
            outcomes[name] = outcome
            if common is None and isinstance(outcome, self.outcome_type):
                common = outcome
        for outcome in outcomes.values():
            if common is not None and outcome is not common and not self.agrees(outcome, common):
                common = None
        agreed = common is not None
        if expected is not None:
            outcomes[Role.EXPECTED] = expected
            agreed = agreed and self.agrees(expected, common)
        return Comparison(outcomes, refused, common, agreed)

    def agrees(self, outcome: object, right: R) -> bool:
        """Whether `outcome` is `right` or its answer. It may be anything, even an array."""
        wanted = right if isinstance(outcome, self.outcome_type) else self.answer_of(right)
        return isinstance(outcome, type(wanted)) and bool(outcome == wanted)

    def describe(self, comparison: Comparison[R], more: Mapping[str, str] | None = None) -> str:
        """Return a line for what each solver said, and for each of `more`."""
        outcomes = comparison.outcomes
        whole: Any = (each for each in outcomes.values() if isinstance(each, self.outcome_type))
        first = next(whole, None)
        said = {name: self.legible(each, first) for name, each in outcomes.items()}
        said |= dict.fromkeys(comparison.refused, "refused: past its budget") | dict(more or {})
        width = max(map(len, said))
        lines = (f"{name:<{width}}  {text}" for name, text in said.items())
        return printable("\n".join(lines), keep="\n")

    def legible(self, outcome: Any, right: R | None) -> str:
        """Return an outcome in short, unless it cannot be shortened or would then look right."""
        if isinstance(outcome, Crash):
            return f"raised {outcome.error}"
        if isinstance(outcome, str) and outcome and outcome == outcome.strip():
            return outcome
        short: Any = None
        if isinstance(outcome, self.outcome_type):
            short = attempt(self.show, cast(R, outcome))
        deceives = right is not None and short == self.show(right) and outcome != right
        return short if isinstance(short, str) and not deceives else f"returned {outcome!r}"


def attempt(solver: Callable[[V], object], value: V) -> object:
    """Return what a solver that is not trusted returns, or its Crash, or REFUSED."""
    try:
        return solver(value)
    except BudgetExceeded:
        return REFUSED
    except (Exception, SystemExit) as error:
        if is_interrupt(error):
            raise KeyboardInterrupt from None
        return Crash(f"{type(error).__name__}: {error}")


class SolverJudge(Judge[V]):
    """Compares the tokens of an output with those of the reference solver's answer."""

    def __init__(self, solvers: Solvers[V, Any], stdin: Callable[[Any], bytes] = encoded) -> None:
        super().__init__(stdin)
        self.solvers, self.tag_titles = solvers, solvers.tag_titles

    def prepare(self, cases: Cases[V], tests: Sequence[Input[V]]) -> Sequence[str]:
        attempt(self.solvers.reference, cases.sample(0, 0).value)  # It may compile kernels.
        return ()

    def answer(self, case: Input[V]) -> Answer:
        try:
            outcome = self.solvers.reference(case.value)
        except BudgetExceeded:
            return Answer(case.answer, TOO_SLOW)
        tags = self.solvers.tags(case.value, outcome)
        return Answer(self.solvers.answer_of(outcome), outcome=outcome, tags=tags)

    def check(self, case: Input[V], got: str, expected: Any, plain: bool = False) -> str | None:
        return None if got == self._tidied(str(expected)) else ""

    def baselines(self, settings: Settings) -> list[Program]:
        """Return the solvers, each in a process of its own so that its memory shows."""
        how: dict[str, Any] = {"called": True, "pickled": True, "one_process": True}
        return [
            Program(Spec(name, BASELINE_LIMITS, load=partial(_timed, solver), **how))
            for name, solver in self.solvers.by_name.items()
        ]

    def _tidied(self, output: str) -> str:
        return " ".join(output.split())

    def _run(
        self, program: Program, case: Input[V], answer: Answer, limit: float | None, plain: bool
    ) -> Result:
        """A pickled function gives a whole outcome, and all of that has to be right."""
        if method := program.spec.method:
            arguments = [getattr(case.value, name) for name in method.parameters]
            return _unquoted(program.run(as_lines(arguments).encode(), limit, plain=plain))
        if not program.spec.pickled:
            return super()._run(program, case, answer, limit, plain)
        data = pickle.dumps(case.value)
        result = program.run(data, limit)
        if result.verdict == Verdict.CRASH:  # Its process died, which may be the system's doing.
            result = program.run(data, limit)
            if result.failed:
                return result._replace(detail=f"ended its process, twice running: {result.detail}")
            result = result._replace(cause=Cause.REVIVED)
        return result if result.failed else self._with_outcome(result, answer)

    def _with_outcome(self, result: Result, answer: Answer) -> Result:
        try:
            outcome = pickle.loads(result.stdout)
        except Exception as error:  # Our type, holding something of the user's.
            got = f"returned a value with parts of its own kind ({error})"
            return result._replace(verdict=Verdict.WRONG_ANSWER, got=got)
        if isinstance(outcome, Timed):
            result, outcome = result._replace(seconds=outcome.seconds), outcome.outcome
        if isinstance(outcome, BudgetExceeded):
            return result._replace(verdict=Verdict.REFUSED)
        if isinstance(outcome, Crash):
            cause, got = exception_name(outcome.error), f"raised {outcome.error}"
            return result._replace(verdict=Verdict.CRASH, cause=cause, got=got)
        if answer.outcome is None:
            return result._replace(verdict=Verdict.UNJUDGED, detail=answer.missing)
        if self.solvers.agrees(outcome, answer.outcome):
            return result
        got = self.solvers.legible(outcome, answer.outcome)
        return result._replace(verdict=Verdict.WRONG_ANSWER, got=got)


def _unquoted(result: Result) -> Result:
    """Return a method's result with the string itself in place of its JSON."""
    if result.failed or not result.stdout.startswith(b'"'):
        return result
    return result._replace(stdout=encoded(json.loads(result.text)))


class CrossCheck(SolverJudge[V]):
    """Takes an answer to be right only if all the solvers give it."""

    def __init__(self, solvers: Solvers[V, Any], stdin: Callable[[Any], bytes]) -> None:
        super().__init__(solvers, stdin)
        self.solver_names = list(solvers.by_name)

    def answer(self, case: Input[V]) -> Answer:
        solvers = self.solvers
        comparison = solvers.cross_check(case.value, case.answer)
        outcome, refused, disagreement = comparison.common, comparison.refused, None
        if not comparison.agreed:
            role = Role.SOLVERS if outcome is None else Role.EXPECTED
            disagreement = JudgeError(role, "", solvers.describe(comparison), case)
        if outcome is None:
            return Answer(None, "the solvers disagree", refused=refused, disagreement=disagreement)
        tags = solvers.tags(case.value, outcome)
        return Answer(
            solvers.answer_of(outcome),
            outcome=outcome,
            tags=tags,
            refused=refused,
            disagreement=disagreement,
        )


def _timed(solver: Callable[[Any], object]) -> Callable[[bytes], bytes]:
    def call(data: bytes) -> bytes:
        # Under the driver's timer, the process's clock moves only in ticks.
        value, began = pickle.loads(data), time.thread_time()
        outcome = attempt(solver, value)
        seconds = time.thread_time() - began
        return pickle.dumps(Timed(BudgetExceeded() if outcome is REFUSED else outcome, seconds))

    return call
