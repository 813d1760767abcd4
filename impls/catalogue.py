"""The type of a fault. Each game has a catalogue, which is the tuple of its faults."""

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
