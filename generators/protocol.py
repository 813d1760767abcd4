"""What the generators of either game hand to the harness."""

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
    """The randomness of one case, so that any case can be made again alone, on any worker."""
    return random.Random(f"{seed}/{index}")


class Shrinking(Protocol[C]):
    """A failure that is being shrunk."""

    @property
    def best(self) -> C:
        """The simplest failing case so far."""

    def attempt(self, candidate: C | None) -> bool:
        """Make `candidate` the best if it is simpler and fails too. None is an invalid one."""


# A pass attempts one kind of simplification, everywhere that it applies.
Pass = Callable[[Shrinking[C]], None]
