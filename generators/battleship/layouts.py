"""Awkward fleets, which a uniformly random draw would hardly ever give."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from darkgrid.impls.battleship.rules import Cell, Fleet, Ship


def place_ships(rows: int, cols: int, candidates: Iterable[Ship]) -> Fleet:
    """Place `candidates` in order, skipping each that does not fit, and return the fleet."""
    free = set(product(range(rows), range(cols)))
    fleet = []
    for ship in candidates:
        if free.issuperset(ship.cells):
            free.difference_update(ship.cells)
            fleet.append(ship)
    return tuple(fleet)


def scattered(rows: int, cols: int, rng: Random) -> Fleet:
    """Return a fleet whose ships start on up to 12 random cells."""
    cells = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.randint(1, 12))]
    return place_ships(rows, cols, _candidate_ships(cells, rng))


def packed(rows: int, cols: int, rng: Random) -> Fleet:
    """Return a fleet that packs a rectangle, which may be the whole board."""
    cells = product(range(rng.randint(1, rows)), range(rng.randint(1, cols)))
    return place_ships(rows, cols, _candidate_ships(cells, rng))


def in_line(rows: int, cols: int, rng: Random) -> Fleet:
    """Return a fleet whose ships lie end to end along one row."""
    row = rng.randrange(rows)
    candidates = _candidate_ships([(row, col) for col in range(cols)], rng)
    return place_ships(rows, cols, (ship._replace(down=False) for ship in candidates))


def in_corners(rows: int, cols: int, rng: Random) -> Fleet:
    """Return a fleet whose ships lie in the corners of the board."""

    def cornered(ship: Ship) -> Ship:
        bottom, right = ship.cells[-1]
        return ship._replace(
            row=rng.choice([0, rows - 1 - bottom]), col=rng.choice([0, cols - 1 - right])
        )

    return place_ships(rows, cols, map(cornered, _candidate_ships([(0, 0)] * 3, rng)))


def _candidate_ships(cells: Iterable[Cell], rng: Random) -> Iterator[Ship]:
    """Yield two random ships that start on each cell, and then one that fits any empty board."""
    for cell in cells:
        for longest in 6, 3:
            yield Ship(*cell, rng.randint(1, longest), rng.random() < 0.5)
    yield Ship(0, 0, 1, False)


LAYOUTS = {"scattered": scattered, "packed": packed, "in-line": in_line, "in-corners": in_corners}
