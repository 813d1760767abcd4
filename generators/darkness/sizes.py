"""The named sizes of a case, and how the dimensions of one case are drawn within them."""

import functools
from dataclasses import dataclass
from random import Random

from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE, Case


@dataclass(frozen=True)
class Size:
    """Upper limits on a case or, if `exact`, its dimensions. The board has room for two pieces."""

    rows: int
    cols: int
    moves: int
    exact: bool = False

    def pick(self, rng: Random) -> "Size":
        """Return the exact dimensions of one random case of this size."""
        if self.exact:
            return self
        rows = biased_randint(self.rows, rng, least=1 if self.cols > 1 else 2)
        cols = biased_randint(self.cols, rng, least=1 if rows > 1 else 2)
        return Size(rows, cols, biased_randint(self.moves, rng), exact=True)

    def holds(self, case: Case) -> bool:
        """Return whether `case` is within these limits, or has these exact dimensions."""
        actual = case.rows, case.cols, len(case.walk)
        if self.exact:
            return actual == (self.rows, self.cols, self.moves)
        return actual[0] <= self.rows and actual[1] <= self.cols and actual[2] <= self.moves


SIZES = {
    "tiny": Size(3, 3, 6),
    "small": Size(5, 5, 8),
    "medium": Size(14, 14, 200),
    "large": Size(MAX_SIDE, MAX_SIDE, MAX_MOVES),
    "max": Size(MAX_SIDE, MAX_SIDE, MAX_MOVES, exact=True),
}


def size_of(case: Case) -> str:
    """Return the name of the narrowest size that holds `case`."""
    if SIZES["max"].holds(case):
        return "max"
    return next(name for name, size in SIZES.items() if size.holds(case))


def biased_randint(limit: int, rng: Random, least: int = 1) -> int:
    """Return a random number from `least` to `limit`, often at the limit or at a boundary value."""
    roll = rng.random()
    if roll < 0.25:
        return max(least, limit - rng.choice((0, 0, 1, 2)))
    if roll < 0.5:
        return max(least, rng.choice(_boundary_values(limit)))
    return max(rng.randint(least, limit), rng.randint(least, limit))


@functools.cache
def _boundary_values(limit: int) -> list[int]:
    """Return the numbers up to `limit` that are within 1 of a common size of an array or a word."""
    ends = [2**power for power in range(1, 12)] + [50, 100, 1000, 2000]
    return [end + offset for end in ends for offset in (-1, 0, 1) if end + offset <= limit]
