"""Choosing the few tests that finish a set, from many candidates."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Any

from darkgrid.case import Input
from darkgrid.testsets.coverage import cover

FULL_SET = 40  # A smaller set is filled up to this many tests.
MOST_ADDED = FULL_SET - 3  # By default. Most statements have at most three samples.


@dataclass(frozen=True)
class Candidate:
    """A legal input with its answer."""

    case: Input[Any]
    reaches: Sequence[str] = ()  # Bounds and shapes.
    is_extreme: bool = False  # Whether it was made to be at the limits.
    seconds: float = 0.0  # What the reference took on it, if it is.


def new_tests(
    given: Collection[Input[Any]],
    for_mutants: Sequence[Candidate],
    candidates: Sequence[Candidate],
    gaps: Collection[str],
    most: int,
) -> list[Candidate]:
    """Return at most `most` tests: for the mutants, for the gaps, and then to fill the set.

    `for_mutants` has the most useful first. They get half of the room before the gaps get any.
    """
    chosen = {each.case: each for each in for_mutants[: (most + 1) // 2]}
    left = set(gaps).difference(*(each.reaches for each in chosen.values()))
    offers = {at: left.intersection(each.reaches) for at, each in enumerate(candidates)}
    for each in [*(candidates[at] for at in cover(offers)), *for_mutants]:
        chosen.setdefault(each.case, each)

    extremes = [each for each in candidates if each.is_extreme and each.case not in chosen]
    others = [each for each in candidates if not each.is_extreme and each.case not in chosen]
    varied = _with_new_answers(others, (case.answer for case in [*given, *chosen]))
    for filler in filter(None, chain.from_iterable(zip_longest(extremes, varied))):
        if len(given) + len(chosen) >= FULL_SET:
            break
        chosen[filler.case] = filler
    return list(chosen.values())[:most]


def _with_new_answers(candidates: Sequence[Candidate], known: Iterable[Any]) -> Iterator[Candidate]:
    """Yield those with the rarest answers first, so that a set does not say NO to nearly all."""
    seen = Counter(known)
    # The shortest inputs are left to the mutants and the bounds.
    left = list(candidates[len(candidates) // 3 :])
    left = [each for start in range(FULL_SET) for each in left[start::FULL_SET][::-1]]
    while left:
        best = min(left, key=lambda each: seen[each.case.answer])
        seen[best.case.answer] += 1
        left.remove(best)
        yield best
