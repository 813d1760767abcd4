"""Choosing the sizes of generated inputs, from tiny up to the limits."""

from collections.abc import Sequence
from random import Random

# How far above its lower end a range may go in each size of case.
SIZES = {"tiny": 4, "small": 15, "medium": 255, "large": 2**80, "max": 2**80}
# At first every range climbs step by step, so that a slow reference is found out before it stalls.
_RAMP = [*(step // 5 for step in range(25)), *range(5, 16), *(2**n - 1 for n in range(5, 81))]
_CYCLE = ["max", *(["tiny", "small"] * 3 + ["tiny", "medium"]) * 6, "large"]


def size_at(index: int, widest: int) -> str:
    """Return the name of a case's size. `widest` is the span of the widest range."""
    if index >= _ramp_length(widest):
        return _CYCLE[index % len(_CYCLE)]
    if _RAMP[index] >= widest > SIZES["tiny"]:
        return "max"
    return next(name for name, most in SIZES.items() if _RAMP[index] <= most)


def sizes_at(index: int, spans: Sequence[int], widest: int, rng: Random) -> tuple[int, ...]:
    """Return how far above its lower end each range goes in a case."""
    if index < _ramp_length(widest):
        return tuple(min(_RAMP[index], span) for span in spans)
    drawn = []
    for span in spans:
        size = size_at(index, widest)
        # One range may be of values and another of a length, so each goes its own way at times.
        if size not in ("large", "max") and span > 10**6 and len(spans) > 1 and rng.random() < 0.25:
            size = "large"
        drawn.append(drawn_size(size, span, rng))
    return tuple(drawn)


def drawn_size(size: str, span: int, rng: Random) -> int:
    """Return a number from 0 to `span`, for a case of the named size."""
    if size == "max":
        return span
    if size == "large":
        spread = span, rng.randint(0, span), round((span + 1) ** rng.random()) - 1
        return min(rng.choice(spread), span)
    return rng.randint(0, min(SIZES[size], span))


def _ramp_length(widest: int) -> int:
    return next((at + 1 for at, step in enumerate(_RAMP) if step >= widest), len(_RAMP))
