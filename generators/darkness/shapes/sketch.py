"""The form in which the plain shapes build a case, and its conversion to a Case."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.board import Cell, draw_field, walk_along
from darkgrid.impls.darkness.rules import Case


@dataclass(frozen=True)
class Sketch:
    """A case as cells: the size of the board, the open cells, Alice's trail and Bob's start."""

    frame: Size
    floor: Collection[Cell]
    trail: list[Cell]
    bob: Cell

    def draft(self) -> Draft:
        """Return the sketch as a Draft whose walk is one chunk."""
        field = draw_field(self.frame.rows, self.frame.cols, self.floor, self.trail[0], self.bob)
        return Draft(field, [walk_along(self.trail)])

    def finish(self, size: Size, rng: Random) -> Case:
        """Return a valid Case of `size`, in a random orientation and with random chunks."""
        return self.draft().fitted_to(size, rng).rechunked(rng).to_unchecked_case()
