"""The shrinking passes of a user's problem, which depend on what can vouch for a smaller input."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from darkgrid.case import Input
from darkgrid.engine.shrinker import on_values
from darkgrid.generators.protocol import Pass, Shrinking
from darkgrid.problems.programs.origin import Recipe, edited
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.programs.regenerating import Regenerating
from darkgrid.result import JudgeError

if TYPE_CHECKING:
    from darkgrid.format import Format
    from darkgrid.format.infer import Guess

EXAMPLES = 120  # Inputs of a generator, from which its format is inferred.
EXAMPLE_LETTERS = 300_000


class Passes(Sequence[Pass[Input[str]]]):
    """They are put together only once a case is to be shrunk, since that is slow."""

    def __init__(self, parts: ProgramProblem) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return len(self._passes)

    def __getitem__(self, at: int) -> Pass[Input[str]]:  # type: ignore[override]
        return self._passes[at]

    @cached_property
    def _passes(self) -> list[Pass[Input[str]]]:
        parts, again = self._parts, Regenerating(self._parts.generators)
        passes: list[Pass[Input[str]]] = []
        if not parts.guess:
            passes += [again.lower_sizes, again.simplify_choices]
        if parts.format:
            return passes + on_values(parts.format.passes, edited)
        if not (parts.validates or parts.guess):
            return [*passes, again.try_other_seeds]
        if guess := parts.guess or guess_from_examples(parts):
            formats = _formats_of(guess)
            for at in range(len(guess.format.passes)):
                passes += on_values([partial(_within_a_format, formats, at)], edited)
        if parts.validates and not parts.signature:
            from darkgrid.problems.programs import cutting

            passes += on_values(cutting.PASSES, edited)
        return passes


def guess_from_examples(parts: ProgramProblem, more: Sequence[str] = ()) -> "Guess | None":
    """Return the format of the tests, of what the generators print, and of `more`."""
    texts, letters = list(more), 0
    for text in _examples(parts):
        letters += len(text)
        if letters > EXAMPLE_LETTERS:
            break
        texts.append(text)
    return next(iter(parts.guesses(texts)), None)


def _examples(parts: ProgramProblem) -> Iterator[str]:
    for seed in range(EXAMPLES if parts.generators else 0):
        number = seed % len(parts.generators)
        generator = parts.generators[number]
        sizes = tuple(min(seed // 8, span) for span in generator.spans)
        with suppress(JudgeError):
            yield generator.make(Recipe(number, seed + 1, sizes), limit=1).value
    yield from sorted((case.value for case in parts.tests), key=len)


def _formats_of(guess: "Guess") -> list["Format"]:
    """Return the format that is shown, and then the bolder ones."""
    formats = [stage.format for stage in guess.stages]
    return formats[formats.index(guess.format) :]


def _within_a_format(formats: Sequence["Format"], at: int, state: Shrinking[str]) -> None:
    """Run the `at`th pass of the first format that the input fits."""
    for input_format in formats:
        if input_format.check(state.best) is None:
            input_format.passes[at](state)
            return
