"""The stream of every Darkness case up to a size, for `sweep`."""

import functools
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Protocol

from darkgrid.case import Input, Stage
from darkgrid.engine.streams import Admits, Numbered, admit_all
from darkgrid.generators.darkness import enumeration, states
from darkgrid.impls.darkness import Case
from darkgrid.impls.errors import InputError

MOST_CANDIDATES = 10**15  # Decades of one core.
MOST_CELLS = 30  # With walks of any length, the same.
# These stand for the order of the candidates. Change one whenever a unit gives other cases.
ORDER, ORDER_OF_LAYOUTS = "9ed7941d5fcf867a", "81a6a16e2c66007f"


class Block(Protocol):
    """Numbered candidates on boards of one size."""

    @property
    def rows(self) -> int: ...

    @property
    def cols(self) -> int: ...

    @property
    def candidates(self) -> int: ...

    def cases(self, start: int, stop: int) -> Iterator[Case]: ...


@dataclass(frozen=True)
class Layouts:
    """A candidate is a layout of walls, with a case for each step that can ever be taken on it."""

    rows: int
    cols: int

    @property
    def candidates(self) -> int:
        return 1 << self.rows * self.cols

    def cases(self, start: int, stop: int) -> Iterator[Case]:
        for walls in range(start, stop):
            yield from states.cases_on(self.rows, self.cols, walls)


@dataclass(frozen=True)
class Swept:
    """A unit is a candidate. Without `moves`, walks have any length."""

    rows: int
    cols: int
    moves: int | None

    @property
    def units(self) -> int:
        return _layout(self)[1][-1]

    @property
    def options(self) -> dict[str, Any]:
        limits = {"rows": self.rows, "cols": self.cols, "moves": self.moves or "any"}
        generators = ORDER_OF_LAYOUTS if self.moves is None else ORDER
        return {"command": "sweep", **limits, "generators": generators}

    def cases(self, units: range, admits: Admits = admit_all) -> Iterator[Numbered]:
        start, stop = units.start, units.stop
        blocks, firsts = _layout(self)
        for number in range(bisect_right(firsts, start) - 1, bisect_right(firsts, stop - 1)):
            block, first = blocks[number], firsts[number]
            size = f"{block.rows}x{block.cols}"
            for case in block.cases(max(start - first, 0), min(stop - first, block.candidates)):
                yield None, Stage.TINY, Input(case, size=size)


@functools.lru_cache(maxsize=8)
def _layout(sweep: Swept) -> tuple[list[Block], list[int]]:
    """The blocks; and the number of the first unit of each, and of one more."""
    every: Iterable[Block]
    if sweep.moves is None:
        every = (Layouts(*size) for size in states.boards(sweep.rows, sweep.cols))
        most, moves = 2 << MOST_CELLS, "any"
    else:
        every = enumeration.blocks(sweep.rows, sweep.cols, sweep.moves)
        most, moves = MOST_CANDIDATES, f"{sweep.moves:,}"
    blocks, total = list[Block](), 0
    for block in every:
        blocks.append(block)
        total += block.candidates
        if total > most:
            size = f"{sweep.rows}x{sweep.cols} and {moves} moves"
            raise InputError(f"a sweep up to {size} would take decades; go smaller, or use `fuzz`")
    if not blocks:
        raise InputError("a 1x1 board has no room for two pieces; raise --rows or --cols")
    return blocks, list(accumulate((block.candidates for block in blocks), initial=0))
