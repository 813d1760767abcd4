"""The types through which generators and shrinking passes talk to the rest of darkgrid."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

C = TypeVar("C")


@dataclass(frozen=True)
class Sample(Generic[C]):
    """A generated case, with the names of the size and the shape that it was drawn from."""

    case: C
    size: str
    shape: str


def rng_for(seed: int, index: int) -> random.Random:
    """Return the random generator of case number `index`.

    Each case has its own, so that any worker can make any case without making the others.
    """
    return random.Random(f"{seed}/{index}")


class Shrinking(Protocol[C]):
    """The state of the shrinker, as a pass sees it."""

    @property
    def best(self) -> C:
        """Return the simplest failing case so far."""

    def attempt(self, candidate: C | None) -> bool:
        """Make `candidate` the best case if it is simpler and fails too, and return whether it did.

        A pass may give None for a candidate that turned out to be invalid.
        """


# A pass attempts one kind of simplification, everywhere that it applies.
Pass = Callable[[Shrinking[C]], None]
