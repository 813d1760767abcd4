"""What a catalogue of faults is made of, in either game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

C = TypeVar("C")


@dataclass(frozen=True)
class Fault(Generic[C]):
    """A solver with one plausible mistake. On some case `run` answers wrongly, or raises."""

    name: str
    family: str
    description: str
    run: Callable[[C], object]
