"""What every shape draws, and how that becomes a case."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from darkgrid.generators.darkness.drafts import Draft
from darkgrid.generators.darkness.floors import along
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.board import Cell, draw, walk_along
from darkgrid.impls.darkness.rules import Case


@dataclass(frozen=True)
class Sketch:
    frame: Size
    floor: Collection[Cell]
    trail: list[Cell]
    bob: Cell

    def draft(self) -> Draft:
        field = draw(self.frame.rows, self.frame.cols, self.floor, self.trail[0], self.bob)
        return Draft(field, [walk_along(self.trail)])

    def finish(self, size: Size, rng: Random) -> Case:
        """Turn it any way, wall it in if `size` is exact and larger, and chunk the walk."""
        draft = self.draft()
        if self.frame.cols <= size.rows and self.frame.rows <= size.cols and rng.random() < 0.5:
            draft = draft.transposed()
        if rng.random() < 0.5:
            draft = draft.mirrored()
        if rng.random() < 0.5:
            draft = draft.flipped()
        if size.exact:
            top = along(size.rows - len(draft.field) + 1, rng)
            left = along(size.cols - len(draft.field[0]) + 1, rng)
            draft = draft.padded(size.rows, size.cols, top, left)
        return draft.rechunked(rng).done()
