"""Fleets laid out to be awkward, where a fair draw would hardly ever put them."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from darkgrid.impls.battleship.rules import Cell, Fleet, Ship


def place_ships(rows: int, cols: int, wishes: Iterable[Ship]) -> Fleet:
    """Those of `wishes` that fit, in turn."""
    free = set(product(range(rows), range(cols)))
    fleet = []
    for ship in wishes:
        if free.issuperset(ship.cells):
            free.difference_update(ship.cells)
            fleet.append(ship)
    return tuple(fleet)


def scattered(rows: int, cols: int, rng: Random) -> Fleet:
    cells = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.randint(1, 12))]
    return place_ships(rows, cols, _wishes(cells, rng))


def packed(rows: int, cols: int, rng: Random) -> Fleet:
    """A full rectangle of ships, which may be the whole board."""
    cells = product(range(rng.randint(1, rows)), range(rng.randint(1, cols)))
    return place_ships(rows, cols, _wishes(cells, rng))


def in_line(rows: int, cols: int, rng: Random) -> Fleet:
    """End to end along one row."""
    row = rng.randrange(rows)
    wishes = _wishes([(row, col) for col in range(cols)], rng)
    return place_ships(rows, cols, (ship._replace(down=False) for ship in wishes))


def in_corners(rows: int, cols: int, rng: Random) -> Fleet:
    def cornered(ship: Ship) -> Ship:
        bottom, right = ship.cells[-1]
        return ship._replace(
            row=rng.choice([0, rows - 1 - bottom]), col=rng.choice([0, cols - 1 - right])
        )

    return place_ships(rows, cols, map(cornered, _wishes([(0, 0)] * 3, rng)))


def _wishes(cells: Iterable[Cell], rng: Random) -> Iterator[Ship]:
    """Two ships from each cell, and at the end one that fits on any empty board."""
    for cell in cells:
        for longest in 6, 3:
            yield Ship(*cell, rng.randint(1, longest), rng.random() < 0.5)
    yield Ship(0, 0, 1, False)


LAYOUTS = {"scattered": scattered, "packed": packed, "in-line": in_line, "in-corners": in_corners}
