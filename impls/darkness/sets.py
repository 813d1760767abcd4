"""The solver to check by eye: the set of cells where Bob could be, round by round."""

from darkgrid.impls.darkness.rules import Case, Outcome

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def solve(case: Case) -> Outcome:
    """Return the outcome of `case`."""
    marks = {(r, c): mark for r, row in enumerate(case.field) for c, mark in enumerate(row)}
    floor = [cell for cell, mark in marks.items() if mark != "#"]
    # The sets hold each cell's index in `floor`, since integers are quicker to hash than pairs.
    index = {cell: at for at, cell in enumerate(floor)}
    around = [[(r + dr, c + dc) for dr, dc in DIRECTIONS.values()] for r, c in floor]
    exits = [{index[cell] for cell in cells if cell in index} for cells in around]
    [alice] = [cell for cell in floor if marks[cell] == "A"]
    bob = {index[cell] for cell in floor if marks[cell] == "B"}

    for number, move in enumerate(case.walk, start=1):
        dr, dc = DIRECTIONS[move]
        alice = (alice[0] + dr, alice[1] + dc)
        bob.discard(index[alice])  # She steps on him.
        bob = set().union(*[exits[at] for at in bob])
        bob.discard(index[alice])  # He steps on her.
        if not bob:
            return Outcome("Alice wins", number, frozenset())
    return Outcome("Bob wins", None, frozenset(floor[at] for at in bob))
