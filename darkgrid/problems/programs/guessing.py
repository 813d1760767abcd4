"""Working from an inferred format, whose inputs the reference has to vouch for."""

import re
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.solutions import add_sanitizers
from darkgrid.problems.programs.generators import FormatGenerator
from darkgrid.problems.programs.reference import Reference
from darkgrid.result import Cause

if TYPE_CHECKING:
    from darkgrid.format.infer import Guess, Stage

TRIALS = 8  # Inputs of each layout, from which the reference chooses between layouts.
PROBE_SECONDS, SANITIZED_SECONDS = 0.5, 2
SURPLUS = "7 3 5 2\n" * 40  # What a reference that reads past the end of an input finds there.


def best_guess(samples: Sequence[Input[str]], reference: Reference | None) -> "Guess | None":
    """Return the format of the samples. Where several fit, the reference chooses."""
    from darkgrid.format.infer import infer_formats

    guesses = infer_formats([sample.value for sample in samples])
    if len(guesses) < 2 or not reference:
        return next(iter(guesses), None)
    best, fewest = guesses[0], TRIALS + 1
    for guess in guesses:
        cases = (Input(guess.format.generate(Random(seed), 2 + seed)) for seed in range(TRIALS))
        misfits = sum(misfit(reference, case, samples) is not None for case in cases)
        if misfits < fewest - 1:  # One more misfit may be chance.
            best, fewest = guess, misfits
        if fewest <= 1:
            break
    return best


def generators_of(guess: "Guess") -> list[FormatGenerator]:
    """Return the generators of the guess, the most careful first.

    Each draws on two stages, so that a run of a few hundred cases still reaches the boldest.
    """
    stages = guess.stages
    return [_generator_of(stages[at : at + 2]) for at in range(0, len(stages), 2)]


def _generator_of(stages: Sequence["Stage"]) -> FormatGenerator:
    def generate(rng: Random, size: int) -> str:
        return rng.choice(stages).generate(rng, size)

    bolder = stages[-1]
    return FormatGenerator(bolder.name, generate, str(bolder.format), bolder.format.largest_size)


def misfit(reference: Reference, case: Input[str], samples: Sequence[Input[str]]) -> str | None:
    """Return why the reference shows `case` to be illegal, or None if it seems at home with it.

    A sign counts only if no sample shows it. Some programs read until the input ends.
    """
    if not (signs := _signs(reference, case.value)):
        return None
    for sample in samples:
        signs -= _signs(reference, sample.value)
    return min(signs, default=None)


def out_of_bounds(
    reference: Reference, case: Input[str], samples: Sequence[Input[str]]
) -> str | None:
    """Return a reason if `case` takes a C or C++ reference out of bounds, and no sample does.

    A reference in another language would crash on such an input, but C and C++ run on.
    """
    program = reference.program
    if not program.sanitized:
        add_sanitizers(program)
    if not (sanitized := program.sanitized):
        return None

    def is_stopped(case: Input[str]) -> bool:
        return sanitized.run(encoded(case.value), SANITIZED_SECONDS).cause == Cause.SANITIZER

    if is_stopped(case) and not any(map(is_stopped, samples)):
        return "a sanitizer stops the reference on it"
    return None


def _signs(reference: Reference, text: str) -> set[str]:
    def output(text: str) -> bytes | None:
        run = reference.run(Input(text), PROBE_SECONDS)
        return None if run.failed else run.stdout

    if (usual := output(text)) is None:
        return {"the reference fails on it"}
    signs = set()
    if output(text + SURPLUS) != usual:
        signs.add("the reference reads past its end")
    # A program in a strict language crashes when a value that it reads is no number.
    spoiled = re.sub(r"\d+\s*\Z", "x\n", text)
    if spoiled != text and _is_strict(reference) and output(spoiled) == usual:
        signs.add("the reference leaves part of it unread")
    return signs


def _is_strict(reference: Reference) -> bool:
    return not reference.program.build.language.startswith("C")
