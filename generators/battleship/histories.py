"""The stream of shot histories behind `battleship fuzz` and the corpus."""

from collections.abc import Iterator
from itertools import product
from random import Random

from darkgrid.generators.battleship.layouts import LAYOUTS
from darkgrid.generators.protocol import Sample, rng_for
from darkgrid.impls.battleship.history import History, Step
from darkgrid.impls.battleship.rules import MAX_SIDE, Fleet

SIDES = {"tiny": 3, "small": 5, "medium": 14, "large": MAX_SIDE}  # The longest side of each size.
CANDIDATES = 2000


def size_at(index: int) -> str:
    """Return the name of the size of case number `index`."""
    if index % 200 == 40:
        return "large"
    if index % 8 == 7:
        return "medium"
    if index % 4 == 0:
        return "tiny"
    return "small"


def sample(seed: int, index: int) -> Sample[History]:
    """Return case number `index`, which is part of a game against one of the layouts."""
    rng, size = rng_for(seed, index), size_at(index)
    rows, cols = rng.randint(1, SIDES[size]), rng.randint(1, SIDES[size])
    layout = rng.choice(list(LAYOUTS))
    fleet = LAYOUTS[layout](rows, cols, rng)
    # The length is mostly one of the fleet's. Otherwise it is any, and may be too long to fit.
    length = rng.choice(fleet).length if rng.random() < 0.7 else rng.randint(1, max(rows, cols) + 1)
    steps = _steps(rows, cols, fleet, rng)
    return Sample(History(rows, cols, min(length, MAX_SIDE), steps), size, layout)


def _steps(rows: int, cols: int, fleet: Fleet, rng: Random) -> Iterator[Step]:
    """Yield the cells that each of some random shots blocks. A ship that is hit sinks at once.

    The shots may keep to every n-th diagonal, and may repeat.
    """
    spacing = rng.choice([1, 1, 2, 3, 4])
    targets = [cell for cell in product(range(rows), range(cols)) if sum(cell) % spacing == 0]
    ship_at = {cell: ship for ship in fleet for cell in ship.cells}
    for cell in rng.choices(targets, k=round(rng.random() ** 2 * len(targets))):
        yield ship_at[cell].cells if cell in ship_at else (cell,)


def candidates() -> Iterator[History]:
    """Return the histories in which the corpus builder looks for a case for each fault."""
    return (sample(0, index).case for index in range(CANDIDATES) if size_at(index) != "large")


def edge_cases() -> Iterator[tuple[str, History]]:
    """Yield the fixed edge cases of the corpus, with their names."""
    yield "ship-longer-than-the-board", History(2, 3, 4)
    yield "ship-as-long-as-the-board", History(4, 4, 4, [[(1, 2)]])
    yield "all-blocked", History(2, 2, 2, [[(0, 0), (0, 1)], [(1, 0), (1, 1)]])
    yield "no-wrapping-between-rows", History(2, 3, 2, [[(0, 1)], [(1, 1)]])
    yield "longest-ship", History(1, MAX_SIDE, MAX_SIDE)
