"""Where an input came from, and so why it is taken to be legal."""

from enum import StrEnum
from typing import NamedTuple

from darkgrid.case import Input


class Recipe(NamedTuple):
    """How a generator made an input."""

    generator: int
    seed: int
    sizes: tuple[int, ...] = ()  # Each above the lower end of its range.
    choices: tuple[int, ...] | None = None  # If they were recorded. See run/drivers/seeding.py.
    replayed: bool = False  # Whether they are others than the seed's own.


class Origin(NamedTuple):
    test: str = ""  # The name of the given test that it is, or that it was cut from.
    recipe: Recipe | None = None
    edited: bool = False  # Whether darkgrid has changed the text.
    official: bool = False  # Whether the answer that came with it outranks the reference's.

    @property
    def is_given(self) -> bool:
        return bool(self.test) and not self.edited


class Legal(StrEnum):
    GIVEN = "given"
    GENERATED = "generated"
    VALIDATED = "validated"
    ASSUMED = "assumed"


def origin_of(case: Input[str]) -> Origin:
    return case.origin or Origin(edited=True)


def edited(case: Input[str], text: str) -> Input[str]:
    """Return the case of `text`, which was made from `case` and stays in its group of tests."""
    return Input(text, origin=Origin(origin_of(case).test, edited=True))
