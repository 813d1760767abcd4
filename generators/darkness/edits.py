"""Edits to a case, as the methods of `Draft`. Each returns a new draft."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil
from random import Random
from typing import Self

from darkgrid.generators.darkness.floors import random_coordinate
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.board import Cell, find, trail
from darkgrid.impls.darkness.rules import MAX_CHUNK, Case, InvalidCase

_TRANSPOSED = str.maketrans("UDLR", "LRUD")
_MIRRORED = str.maketrans("LR", "RL")
_FLIPPED = str.maketrans("UD", "DU")


def unchecked_case(field: tuple[str, ...], moves: tuple[str, ...]) -> Case:
    """Return a Case without validating it. The caller must know that it and its chunks are valid.

    Validating would take a sixth of the time of a sweep, or of generating a case. A mistake still
    shows, because the `grid` solver checks every case that it solves.
    """
    case = object.__new__(Case)
    object.__setattr__(case, "field", field)
    object.__setattr__(case, "moves", moves)
    return case


@dataclass(frozen=True)
class Draft:
    """A field and moves that may be invalid between edits. Only `to_case` validates them."""

    field: Sequence[str]
    moves: Sequence[str]

    @classmethod
    def from_case(cls, case: Case) -> Self:
        return cls(case.field, case.moves)

    def to_case(self) -> Case:
        """Return the draft as a Case. Raise InvalidCase if it is not valid."""
        return Case(self.field, self.moves)

    def to_unchecked_case(self) -> Case:
        """Return the draft as a Case. It must be valid by construction, and have legal chunks."""
        return unchecked_case(tuple(self.field), tuple(self.moves))

    def to_case_or_none(self) -> Case | None:
        """Return the draft as a Case, or None if it is not valid."""
        with suppress(InvalidCase):
            return self.to_case()
        return None

    @property
    def walk(self) -> str:
        return "".join(self.moves)

    @property
    def trail(self) -> list[Cell]:
        return trail(find(self.field, "A"), self.walk)

    # Edits that cannot change the verdict.

    def transposed(self) -> "Draft":
        """Return the draft with rows and columns swapped."""
        field = ["".join(column) for column in zip(*self.field, strict=True)]
        return Draft(field, [chunk.translate(_TRANSPOSED) for chunk in self.moves])

    def mirrored(self) -> "Draft":
        """Return the draft with left and right swapped."""
        return Draft(
            [row[::-1] for row in self.field], [c.translate(_MIRRORED) for c in self.moves]
        )

    def flipped(self) -> "Draft":
        """Return the draft with top and bottom swapped."""
        return Draft(self.field[::-1], [chunk.translate(_FLIPPED) for chunk in self.moves])

    def symmetries(self) -> Iterator["Draft"]:
        """Yield all eight rotations and reflections, starting with the draft itself."""
        for draft in self, self.transposed():
            yield from (draft, draft.mirrored(), draft.flipped(), draft.mirrored().flipped())

    def padded(self, rows: int, cols: int, top: int = 0, left: int = 0) -> "Draft":
        """Return the draft inside a `rows` × `cols` board of walls, starting at (top, left)."""
        middle = [("#" * left + row).ljust(cols, "#") for row in self.field]
        below = rows - top - len(middle)
        return Draft(["#" * cols] * top + middle + ["#" * cols] * below, self.moves)

    def fitted_to(self, size: Size, rng: Random) -> "Draft":
        """Return a random rotation or reflection that fits in `size`.

        If `size` is exact, the result is padded with walls to fill it.
        """
        draft = self
        if len(self.field[0]) <= size.rows and len(self.field) <= size.cols and rng.random() < 0.5:
            draft = draft.transposed()
        if rng.random() < 0.5:
            draft = draft.mirrored()
        if rng.random() < 0.5:
            draft = draft.flipped()
        if size.exact:
            top = random_coordinate(size.rows - len(draft.field) + 1, rng)
            left = random_coordinate(size.cols - len(draft.field[0]) + 1, rng)
            draft = draft.padded(size.rows, size.cols, top, left)
        return draft

    def rechunked(self, rng: Random) -> "Draft":
        """Return the same walk in legal chunks, which are full, of equal length, or ragged."""
        walk, roll = self.walk, rng.random()
        min_chunks = ceil(len(walk) / MAX_CHUNK)  # Also the shortest length that all can have.
        if roll < 0.6:
            length = MAX_CHUNK if roll < 0.4 else rng.randint(min_chunks, min(len(walk), MAX_CHUNK))
            return Draft(self.field, [walk[at : at + length] for at in range(0, len(walk), length)])
        lengths, left = [], len(walk)
        for chunks_left in reversed(range(rng.randint(min_chunks, min(len(walk), MAX_CHUNK)))):
            least, most = max(1, left - chunks_left * MAX_CHUNK), min(MAX_CHUNK, left - chunks_left)
            lengths.append(rng.randint(least, most))
            left -= lengths[-1]
        rng.shuffle(lengths)
        return self.chunked(lengths)

    def chunked_by_laps(self, lap: int, rng: Random) -> "Draft":
        """Return the same walk in legal chunks, often each with a whole number of laps.

        A lap has `lap` moves. Such a chunk holds as few laps as the limit on the chunks allows.
        """
        length = lap * ceil(len(self.walk) / lap / MAX_CHUNK)
        if length > MAX_CHUNK or rng.random() < 0.6:
            return self.rechunked(rng)
        return self.chunked([length] * ceil(len(self.walk) / length))

    def chunked(self, lengths: Iterable[int]) -> "Draft":
        """Return the same walk in chunks of these lengths."""
        walk = self.walk
        return Draft(self.field, [walk[a:b] for a, b in pairwise(accumulate(lengths, initial=0))])

    # Edits that can change the verdict.

    def with_marks(self, cells: Iterable[Cell], mark: str) -> "Draft":
        """Return the draft with `mark` written on each of `cells`."""
        field = list(self.field)
        for r, c in cells:
            field[r] = field[r][:c] + mark + field[r][c + 1 :]
        return Draft(field, self.moves)

    def with_piece(self, piece: str, cell: Cell) -> "Draft":
        """Return the draft with `piece`, which is A or B, starting on `cell` instead."""
        lifted = Draft([row.replace(piece, ".") for row in self.field], self.moves)
        return lifted.with_marks([cell], piece)

    def without_moves(self, start: int, stop: int | None = None) -> "Draft":
        """Return the draft without the moves `walk[start:stop]`. The others keep their chunks."""
        stop = len(self.walk) if stop is None else stop
        chunks = [
            chunk[: max(0, start - at)] + chunk[max(0, stop - at) :]
            for chunk, at in zip(
                self.moves, accumulate(map(len, self.moves), initial=0), strict=False
            )
        ]
        return Draft(self.field, [chunk for chunk in chunks if chunk])

    def with_idle_start(self, moves: int) -> "Draft":
        """Return the draft with `moves` more moves, in which Alice first steps back and forth.

        She does so between the first two cells of her trail. If `moves` is odd, she starts on the
        second.
        """
        first = self.walk[0]
        idling = ((first + first.translate(_MIRRORED | _FLIPPED)) * moves)[-moves:]
        start = self.with_piece("A", self.trail[moves % 2])
        return Draft(start.field, [idling + self.walk])
