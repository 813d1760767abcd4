"""The exhaustive table builder: try every set of L free cells, and keep those that form a ship."""

from collections.abc import Iterable
from itertools import combinations, product
from math import comb

from darkgrid.impls.battleship.rules import Cell, Table
from darkgrid.impls.errors import BudgetExceeded

BUDGET = 20_000  # Sets of cells.


def build(rows: int, cols: int, length: int, blocked: Iterable[Cell]) -> Table:
    """Return the table for one length. Raise BudgetExceeded if there are over BUDGET sets."""
    barred = set(blocked)
    cells = [cell for cell in product(range(rows), range(cols)) if cell not in barred]
    if comb(len(cells), length) > BUDGET:
        raise BudgetExceeded(f"{len(cells)} free cells make over {BUDGET:,} sets of {length}")
    table = [[0] * cols for _ in range(rows)]
    for ship in filter(_is_a_ship, combinations(cells, length)):
        for r, c in ship:
            table[r][c] += 1
    return tuple(map(tuple, table))


def _is_a_ship(cells: tuple[Cell, ...]) -> bool:
    """Return whether the bounding box of `cells` is one cell thick, and they fill it."""
    rs, cs = zip(*cells, strict=True)
    return sorted([max(rs) - min(rs) + 1, max(cs) - min(cs) + 1]) == [1, len(cells)]
