"""The inputs from which `grade --mutants` takes new tests: many small ones, and the extremes."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.judge import NOT_ASKED
from darkgrid.engine.problem import Problem
from darkgrid.engine.workers import in_parallel
from darkgrid.format.coverage import reached
from darkgrid.format.extremes import Extreme, extremes
from darkgrid.generators.protocol import rng_for
from darkgrid.problems.programs.origin import origin_of
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.run import Program
from darkgrid.testsets.finishing import Candidate
from darkgrid.text import counted

SMALL_WARM, SMALL_PLAIN = 800, 200  # How many small ones, if the reference has a driver and if not.
LARGEST = 8  # How many inputs of its largest size each generator makes.
NO_TIME = "the time ran out"

Made = Candidate | str | None  # A text says why it was left out, if the user should know.


@dataclass(frozen=True)
class Maker:
    problem: Problem[Any]
    parts: ProgramProblem
    reference: Program  # Under the limits of a solution.
    seed: int
    deadline: float

    def make_all(
        self, jobs: int, on_done: Callable[[float], object], notes: list[str]
    ) -> list[Candidate]:
        """Return the small candidates, the smallest first, and then the extreme ones."""
        work = [*self._small_work(), *self._extreme_work()]
        found, reasons = dict[Input[Any], Candidate](), Counter[str]()
        for done, made in enumerate(in_parallel(self._in_time, work, jobs)):
            on_done(done / len(work))
            if isinstance(made, Candidate):
                found[made.case] = made
            elif made:
                reasons[made] += 1
        for why, number in reasons.items():
            notes.append(f"{counted(number, 'input')} could not be used for new tests: {why}")
        small = [each for each in found.values() if not each.is_extreme]
        small.sort(key=lambda each: self.problem.codec.sort_key(each.case.value))
        return small + [each for each in found.values() if each.is_extreme]

    def reaches(self, case: Input[Any]) -> Sequence[str]:
        """Return the bounds and shapes of a legal input. A guessed format has none to trust."""
        declared = self.parts.format
        return reached(declared, declared.decode(case.value)[0]) if declared else ()

    def _small_work(self) -> list[Callable[[], Made]]:
        cases = self.problem.cases
        most = SMALL_WARM if self.reference.uses_driver else SMALL_PLAIN
        indexes = count() if cases.length is None else range(cases.length)
        small = (index for index in indexes if cases.size_at(index) not in ("large", "max"))
        return [partial(self._small, index) for index in islice(small, most)]

    def _extreme_work(self) -> list[Callable[[], Made]]:
        parts, work = self.parts, list[Callable[[], Made]]()
        if parts.format:
            plans = enumerate(extremes(parts.format))
            work += [partial(self._extreme, index, plan) for index, plan in plans]
        # Nothing says how large an input of a guessed format may be.
        for index in range(LARGEST * len(parts.generators)):
            if parts.generators[index % len(parts.generators)].program:
                work.append(partial(self._largest, index))
        return work

    def _in_time(self, make: Callable[[], Made]) -> Made:
        return make() if time.monotonic() < self.deadline else NO_TIME

    def _small(self, index: int) -> Made:
        case = self.problem.cases.sample(self.seed, index)
        answer = self.problem.judge.answer(case)
        if answer.value is None:
            return None if answer.discarded else answer.missing
        return Candidate(answered(case, answer.value), self.reaches(case))

    def _extreme(self, index: int, extreme: Extreme) -> Made:
        declared = self.parts.format
        assert declared
        if (columns := extreme.make(declared, rng_for(self.seed, index))) is None:
            return None
        case = Input(declared.encode(columns))
        if any(validator.check(case, True) for validator in self.parts.rules.validators):
            return None
        return self._timed(case, reached(declared, columns))

    def _largest(self, index: int) -> Made:
        case = self.problem.cases.largest(self.seed, index)
        return self._timed(case, self.reaches(case))

    def _timed(self, case: Input[Any], reaches: Sequence[str]) -> Made:
        """The reference has to answer a test within the limits, in a plain run."""
        result = self.problem.judge.judge(self.reference, case, NOT_ASKED, plain=True)
        if result.failed:
            return f"{self.reference.name} gets {result.verdict} on inputs at the limits"
        return Candidate(answered(case, result.got or ""), reaches, True, result.seconds)


def answered(case: Input[Any], answer: Any) -> Input[Any]:
    """Return `case` with an answer that the judge takes without running the reference again."""
    return replace(case, answer=answer, origin=origin_of(case)._replace(official=True))
