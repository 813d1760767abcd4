"""A user's reference. It may be a brute force, which is not to blame for being slow."""

import math
import re
from collections.abc import Callable, Iterable

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.judge import TOO_SLOW, Answer
from darkgrid.problems.programs.helpers import last_words, run_helper
from darkgrid.problems.programs.origin import Recipe, origin_of
from darkgrid.result import Cause, JudgeError, Result, Role, Verdict
from darkgrid.run import Program

SILENT = "the reference printed nothing"
LEAST_BIGGER = 3  # So many bigger inputs must be answered at once before a timeout is a hang.
FEW_LENGTHS = 9  # Until it has answered so many, its slowest run says more than `seconds` does.
FIRST_NUMBERS = 4  # If an input's length does not explain a timeout, its first numbers are blamed.
SHORT = 200  # The most characters in a short input.
LONGEST_SPLIT = 10_000  # No longer input is taken apart into its numbers.

Bigger = Callable[[Input[str]], Iterable[Input[str]]]  # Makes inputs that are bigger than this one.


class Reference:
    """Each process learns for itself which inputs are too big for the reference.

    An input may be too long, or short with large numbers, as when the reference loops up to n.
    """

    def __init__(self, program: Program, seconds: float) -> None:
        self.program = program
        self.seconds = seconds  # For a generated input. A given one gets the program's own limit.
        self._lengths: set[int] = set()  # Of the inputs that it has answered.
        self._slowest = 0.0
        self._longest = math.inf  # No input beyond this is put to it,
        self._too_big: list[Recipe] = []  # nor one that is near these in every size.
        self._longest_bare = 0  # The greatest `_bare_length` of an answered input.
        self._too_large: list[list[int]] = []  # The first numbers of short inputs that were slow.
        self._fastest: dict[bool, float] = {}  # The quickest run with a driver, and without.
        self._has_printed = False  # Until it has, an empty output is no answer.

    def answer(self, case: Input[str], bigger: Bigger | None, unhurried: bool = False) -> Answer:
        """Return its output, or why it has none. Raises JudgeError if it is at fault.

        Without `bigger`, the input may be illegal. Then a failure says nothing about other inputs.
        """
        if not unhurried and self._is_too_big(case):
            return Answer(missing=TOO_SLOW)
        seconds = self.seconds
        if len(self._lengths) < FEW_LENGTHS:
            seconds = max(seconds, 3 * self._slowest)
        if bigger is None and self._lengths:
            seconds = min(seconds, 0.05 + 10 * self._slowest)
        if self._too_large:  # Many more inputs will be slow, and their lengths will not tell.
            fastest = self._fastest.get(self.program.uses_driver, math.inf)
            seconds = min(seconds, 0.05 + 10 * fastest)
        run = self.run(case, None if unhurried else seconds, blames=bigger is not None)
        if not run.failed:
            return self._answer_in(run, case)
        if _broke(run) or not self._lengths:
            raise self.fault(last_words(run), case)
        if bigger and self._slowest < self.seconds / 20 and self._answers_at_once(bigger(case)):
            hint = "it answers bigger inputs at once, so it probably hangs"
            raise self.fault(f"{last_words(run)}\n{hint}", case)
        if self._is_slow_for_its_numbers(case):
            self._too_large.append(_first_numbers(case))
        elif bigger:
            length, recipe = len(case.value), origin_of(case).recipe
            self._longest = max((n for n in self._lengths if n <= length), default=length // 2)
            if recipe and recipe.sizes:
                self._too_big.append(recipe)
        return Answer(missing=TOO_SLOW)

    def run(
        self, case: Input[str], limit: float | None, plain: bool = False, blames: bool = False
    ) -> Result:
        """Run it once. If it `blames`, a warm run that breaks is repeated plainly."""
        return run_helper(
            Role.REFERENCE,
            self.program,
            encoded(case.value),
            lambda run: blames and (_broke(run) or (run.failed and not self._lengths)),
            case,
            limit=limit,
            plain=plain,
        )

    def fault(self, detail: str, case: Input[str]) -> JudgeError:
        return JudgeError(Role.REFERENCE, self.program.name, detail, case)

    def _answer_in(self, run: Result, case: Input[str]) -> Answer:
        if run.files and not run.stdout:
            mend = "programs must use stdin and stdout"
            raise self.fault(f"it wrote the file {run.files[0]}; {mend}", case)
        self._lengths.add(len(case.value))
        self._slowest = max(self._slowest, run.seconds)
        if len(case.value) <= LONGEST_SPLIT:
            self._longest_bare = max(self._longest_bare, _bare_length(case))
        is_warm = self.program.uses_driver
        self._fastest[is_warm] = min(run.seconds, self._fastest.get(is_warm, math.inf))
        self._has_printed = self._has_printed or bool(run.stdout.strip())
        return Answer(run.text) if self._has_printed else Answer(missing=SILENT)

    def _is_too_big(self, case: Input[str]) -> bool:
        recipe = origin_of(case).recipe
        if len(case.value) > self._longest or any(_near(recipe, r) for r in self._too_big):
            return True
        numbers = _first_numbers(case) if self._too_large else []
        return any(_are_at_least(numbers, slow) for slow in self._too_large)

    def _is_slow_for_its_numbers(self, case: Input[str]) -> bool:
        """Whether the input's length is unlikely to be why it took too long."""
        if not (numbers := _first_numbers(case)):
            return False
        if len(case.value) <= SHORT and numbers[0] > SHORT:  # Too large to be a count of items.
            return True
        return _bare_length(case) <= self._longest_bare

    def _answers_at_once(self, cases: Iterable[Input[str]]) -> bool:
        answered = 0
        for case in cases:
            if self.run(case, self.seconds / 20).failed:
                return False
            answered += 1
        return answered >= LEAST_BIGGER


def _broke(run: Result) -> bool:
    """Whether it failed in a way that a big input does not explain."""
    return (run.verdict == Verdict.CRASH and run.cause != Cause.STACK) or run.cause == Cause.IDLE


def _bare_length(case: Input[str]) -> int:
    """Return the input's length, with each number counted as one character."""
    if len(case.value) > LONGEST_SPLIT:
        return len(case.value)
    return len(re.sub(r"-?\d+", "0", case.value))


def _first_numbers(case: Input[str]) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", case.value[:SHORT])[:FIRST_NUMBERS]]


def _are_at_least(numbers: list[int], slow: list[int]) -> bool:
    return len(numbers) == len(slow) and all(a >= b for a, b in zip(numbers, slow, strict=True))


def _near(recipe: Recipe | None, slow: Recipe) -> bool:
    if not recipe or recipe.generator != slow.generator:
        return False
    return all(size >= 0.6 * most for size, most in zip(recipe.sizes, slow.sizes, strict=True))
