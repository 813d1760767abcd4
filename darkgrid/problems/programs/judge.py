"""Judging by a user's reference, by the answers that came with tests, or by a checker."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.judge import TOO_SLOW, Answer, Judge
from darkgrid.engine.problem import Cases
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.cases import ProgramCases
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.generators import PROBES
from darkgrid.problems.programs.guessing import misfit, out_of_bounds
from darkgrid.problems.programs.helpers import last_words
from darkgrid.problems.programs.origin import Legal, origin_of
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.result import JudgeError, Verdict
from darkgrid.run import Program, Settings

NO_REFERENCE = "there is no reference; give --ref or --checker"
REPEATS, QUICK_SECONDS = 4, 0.1  # A reference that is this quick must give one answer so often.


class ProgramJudge(Judge[str]):
    def __init__(self, parts: ProgramProblem, cases: ProgramCases) -> None:
        super().__init__(encoded)
        self._parts, self._cases, self._reference = parts, cases, parts.reference
        self.compares, self.caveat = parts.compares, parts.caveat

    def prepare(self, cases: Cases[str], tests: Sequence[Input[str]]) -> Sequence[str]:
        """Let the reference answer some small inputs, which shows how quick it is."""
        if self._reference:
            shortest = sorted([*cases.known(), *tests], key=lambda case: len(case.value))
            for case in [*cases.small(), *shortest[:PROBES]]:
                if self._rejection(self._cases.vouched_for(case)):
                    continue
                if self._ask(case, unhurried=True).value is not None:
                    break
        return ()

    def answer(self, case: Input[str]) -> Answer:
        origin = origin_of(case)
        if origin.official:
            return Answer(case.answer)
        if why := self._rejection(case):
            return Answer(missing=why, discarded=True)
        if self._reference:
            answer = self._ask(case, unhurried=origin.is_given)
        elif isinstance(self._parts.rules.comparison, Checker) and not self._parts.rules_of:
            answer = Answer(case.answer or "")  # The checker may need no answer.
        else:
            answer = Answer(missing=NO_REFERENCE)
        if answer.value is None and case.answer is not None:
            return Answer(case.answer)
        return answer

    def confirmed_answer(self, case: Input[str], earlier: Any) -> Answer:
        """Return what plain runs of the reference print. Raises JudgeError if they differ."""
        reference = self._reference
        if not reference or origin_of(case).official:
            return Answer(earlier)
        outputs: list[str] = []
        while len(outputs) < REPEATS:
            run = reference.run(case, None, plain=True)
            if run.failed:
                if case.answer is not None:
                    return Answer(case.answer)
                if run.verdict == Verdict.CRASH:
                    raise reference.fault(last_words(run), case)
                return Answer(missing=TOO_SLOW)
            outputs.append(run.text)
            if run.seconds > QUICK_SECONDS and (run.text == earlier or len(outputs) > 1):
                break
        if case.answer == earlier and not any(map(str.strip, outputs)):
            return Answer(earlier)
        for other in outputs[1:]:
            if other != outputs[0] and self.check(case, other, outputs[0], plain=True) is not None:
                both = f"{outputs[0].strip()[:60]!r} and then {other.strip()[:60]!r}"
                raise reference.fault(f"it gives two answers to one input: {both}", case)
        if outputs[0] != earlier and self.check(case, earlier, outputs[0], plain=True) is not None:
            if not reference.program.uses_driver:
                both = f"{earlier.strip()[:60]!r} and then {outputs[0].strip()[:60]!r}"
                raise reference.fault(f"it gives two answers to one input: {both}", case)
            reference.program.drop_driver()
        return Answer(outputs[0])

    def dispute(self, case: Input[str]) -> str | None:
        parts = self._parts
        if not self._reference or origin_of(case).is_given:
            return None
        if parts.legality(case) == Legal.ASSUMED:
            why = misfit(self._reference, case, parts.tests)
            return why or out_of_bounds(self._reference, case, parts.tests)
        if not parts.accepted or (answer := self.answer(case)).value is None:
            return None
        for program in parts.accepted:
            if self._disagrees(program, case, answer):
                return f"the accepted submission {program.name} disagrees with the reference"
        return None

    def check(self, case: Input[str], got: str, expected: Any, plain: bool = False) -> str | None:
        comparison = self._parts.rules_for(case).comparison
        if isinstance(comparison, Checker):
            return comparison.check(case, got, expected, plain)
        difference = comparison.first_difference(got, expected)
        return difference.description if difference else None

    def baselines(self, settings: Settings) -> list[Program]:
        """Return the reference, under the limits of a solution."""
        if not self._reference:
            return []
        program = self._reference.program
        own = program.settings
        limits = replace(settings, flags=own.flags, python=own.python)
        return [program.variant(settings=limits, strict=False)]

    def _rejection(self, case: Input[str]) -> str | None:
        """Return why an input that a format made is discarded, if a validator rejects it."""
        recipe = origin_of(case).recipe
        if not recipe or self._parts.generators[recipe.generator].program:
            return None
        for validator in self._parts.rules.validators:
            if validator.check(case, plain=False):
                return f"{validator.program.name} rejects them"
        return None

    def _ask(self, case: Input[str], unhurried: bool) -> Answer:
        assert self._reference
        if self._parts.legality(case) != Legal.ASSUMED:
            return self._reference.answer(case, self._cases.bigger, unhurried)
        try:
            answer = self._reference.answer(case, None)
        except JudgeError:
            return Answer(missing="the reference fails on them", discarded=True)
        signature = self._parts.signature
        if signature and answer.value and not signature.method.can_return(answer.value):
            return Answer(missing="the right result does not fit the method's type", discarded=True)
        return answer._replace(discarded=answer.missing == TOO_SLOW)

    def _disagrees(self, program: Program, case: Input[str], answer: Answer) -> bool:
        """A submission that cannot be built, or that is merely slow, has no say."""
        try:
            verdict = self.judge(program, case, answer).verdict
        except InputError:
            return False
        return verdict in (Verdict.WRONG_ANSWER, Verdict.CRASH)
