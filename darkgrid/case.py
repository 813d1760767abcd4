"""One case of a problem, with where it came from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from darkgrid.impls.errors import InputError

V = TypeVar("V")  # The value of a case, such as a board or a text. It is immutable and hashable.

OnInvalid = Callable[[InputError], object]  # A reader calls it on each illegal case, and goes on.


class Stage(StrEnum):
    """The parts of a search, in the order in which they run."""

    TESTS = "tests"
    FINDINGS = "findings"
    CORPUS = "corpus"
    TINY = "tiny"
    GENERATED = "generated"


@dataclass(frozen=True)
class Input(Generic[V]):
    """A case. Two cases are equal if their values are, wherever they came from."""

    value: V
    answer: Any = field(default=None, compare=False)  # The one that came with it, right or wrong.
    place: str = field(default="", compare=False)  # Such as "tests.txt:12" or "case 7 of seed 1".
    size: str = field(default="", compare=False)  # The names under which a search counts it.
    shape: str = field(default="", compare=False)
    origin: Any = field(default=None, compare=False)  # What its problem needs to make it again.
