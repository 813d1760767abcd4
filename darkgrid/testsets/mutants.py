"""Mutants: copies of the reference with one mistake each, which are judged as any solution is."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan
from darkgrid.engine.judge import Answer
from darkgrid.engine.marking import mark
from darkgrid.engine.minimize import Minimizer
from darkgrid.engine.problem import Problem
from darkgrid.engine.search import Search
from darkgrid.engine.streams import Chain, Listed
from darkgrid.result import JudgeError, Role, Verdict
from darkgrid.run import CompileError, Program
from darkgrid.testsets.mutations import Mutation

WORTH_SHRINKING = range(25, 5000)  # The costs of inputs. A larger one has to be large.
SHRINKING_ATTEMPTS = 250


class Fate(StrEnum):
    NOT_TRIED = "not-tried"  # The time ran out first.
    NOT_COMPILED = "not-compiled"
    UNJUDGED = "unjudged"  # The checker broke down on its output.
    CAUGHT = "caught"
    # The rest pass every given test.
    EXPOSED = "exposed"  # A new input catches it.
    MAYBE_EQUIVALENT = "maybe-equivalent"  # It passes every candidate too.
    FLAKY = "flaky"  # It failed a candidate in one run, and not in the next.
    NOT_SEARCHED = "not-searched"  # The time ran out, or there are no candidates.


SURVIVING = Fate.EXPOSED, Fate.MAYBE_EQUIVALENT, Fate.FLAKY, Fate.NOT_SEARCHED


@dataclass(frozen=True)
class Mutant:
    mutation: Mutation
    fate: Fate
    test: Input[Any] | None = None  # The new input that catches it, with its answer,
    verdict: Verdict | None = None  # and what it gets there.


@dataclass(frozen=True)
class MutantGrade:
    """What the mutants and the format say about a test set."""

    reference: str
    mutants: Sequence[Mutant]  # In the order of their lines.
    candidates: int  # How many new inputs a survivor has to pass.
    gaps: Sequence[str]  # The bounds and shapes that no given test reaches.
    out_of_time: bool

    def count(self, *fates: Fate) -> int:
        return sum(mutant.fate in fates for mutant in self.mutants)

    @property
    def made(self) -> int:
        return self.count(Fate.CAUGHT, *SURVIVING)

    @property
    def survivors(self) -> list[Mutant]:
        return [mutant for mutant in self.mutants if mutant.fate in SURVIVING]


def with_text(program: Program, text: str) -> Program:
    """Return `program` with other source code."""
    assert program.spec.source
    data = text.encode(errors="surrogateescape")
    return program.variant(source=replace(program.spec.source, data=data, text=text))


@dataclass(frozen=True)
class Trial:
    """Puts mutants of `original` to the given tests, and then to the candidates for new ones."""

    problem: Problem[Any]
    original: Program
    tests: Sequence[Input[Any]]
    answers: Sequence[Answer]
    candidates: Sequence[Input[Any]]  # Each has its answer.
    deadline: float

    def run(self, mutation: Mutation) -> Mutant:
        if time.monotonic() > self.deadline:
            return Mutant(mutation, Fate.NOT_TRIED)
        with self._program(mutation) as program:
            if not self._compiles(program):
                return Mutant(mutation, Fate.NOT_COMPILED)
            try:
                judge = self.problem.judge
                [row] = mark(judge, [program], self.tests, self.answers, stop_early=True)
                if row.error:
                    return Mutant(mutation, Fate.NOT_COMPILED)
                if row.failures:
                    return Mutant(mutation, Fate.CAUGHT)
                return self._searched(mutation, program)
            except JudgeError:
                return Mutant(mutation, Fate.UNJUDGED)

    def with_first_failure(self, mutant: Mutant, tests: Sequence[Input[Any]]) -> Mutant:
        """Return `mutant` with the first of `tests` that it fails. Its own test is among them."""
        earlier = tests[: tests.index(mutant.test)]
        if not earlier:
            return mutant
        answers = [Answer(case.answer) for case in earlier]
        program = self._program(mutant.mutation)
        try:
            [row] = mark(self.problem.judge, [program], earlier, answers, stop_early=True)
        except JudgeError:
            return mutant
        if row.error or not row.failures:
            return mutant
        return replace(mutant, test=earlier[len(row.statuses) - 1], verdict=row.statuses[-1])

    def _program(self, mutation: Mutation) -> Program:
        assert self.original.spec.source
        return with_text(self.original, mutation.applied_to(self.original.spec.source.text))

    def _compiles(self, program: Program) -> bool:
        """One that needs more repairs than the original does would not compile for a judge."""
        try:
            return program.build.notes == self.original.build.notes
        except CompileError:
            return False

    def _searched(self, mutation: Mutation, program: Program) -> Mutant:
        seconds = self.deadline - time.monotonic()
        if seconds <= 0 or not self.candidates:
            return Mutant(mutation, Fate.NOT_SEARCHED)
        stream = Chain([Listed(self.problem.codec, self.candidates)], options={})
        plan = Plan(seconds, shrink_seconds=None)
        # Any failure will do, so it ends at the first as a cross-check does, even at a timeout.
        search = Search(self.problem, stream, [program], plan, cross_checks=True)
        state = search.run()
        if state.interrupted:
            raise KeyboardInterrupt
        if not search.findings:
            is_complete = state.units == stream.units
            return Mutant(mutation, Fate.MAYBE_EQUIVALENT if is_complete else Fate.NOT_SEARCHED)
        found, *_ = search.findings.values()
        if found.blamed != Role.SOLUTION:
            return Mutant(mutation, Fate.UNJUDGED)
        if not found.can_run_again:
            return Mutant(mutation, Fate.FLAKY)
        result = self._shrunk(program, found).result
        if not result.case or result.expected is None:
            result = found.result
        assert result.case
        test = replace(result.case, answer=result.expected)
        return Mutant(mutation, Fate.EXPOSED, test, result.verdict)

    def _shrunk(self, program: Program, found: Finding) -> Finding:
        """Attempts are counted and not timed, so that a seed gives the same test on any machine."""
        assert found.case
        cost, attempts = self.problem.codec.cost(found.case.value), count()
        if found.verdict == Verdict.TIME_LIMIT or cost not in WORTH_SHRINKING:
            return found

        def validate(case: Input[Any], plain: bool) -> str | None:
            is_spent = next(attempts) > SHRINKING_ATTEMPTS or time.monotonic() > self.deadline
            return "enough" if is_spent and not plain else self.problem.validate(case, plain)

        minimizer = Minimizer(replace(self.problem, validate=validate), program, found)
        return minimizer.shrink(math.inf, lambda step: None)
