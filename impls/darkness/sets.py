"""The solver to check by eye: the set of cells where Bob could be, round by round."""

from darkgrid.impls.darkness.rules import Case, Outcome

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def solve(case: Case) -> Outcome:
    """Return the outcome of `case`."""
    marks = {(r, c): mark for r, row in enumerate(case.field) for c, mark in enumerate(row)}
    floor = {cell for cell, mark in marks.items() if mark != "#"}
    exits = {(r, c): {(r + dr, c + dc) for dr, dc in DIRECTIONS.values()} & floor for r, c in floor}
    [alice] = [cell for cell in floor if marks[cell] == "A"]
    bob = {cell for cell in floor if marks[cell] == "B"}

    for number, move in enumerate(case.walk, start=1):
        dr, dc = DIRECTIONS[move]
        alice = (alice[0] + dr, alice[1] + dc)
        bob.discard(alice)  # She steps on him.
        bob = set().union(*(exits[cell] for cell in bob))
        bob.discard(alice)  # He steps on her.
        if not bob:
            return Outcome("Alice wins", number, frozenset())
    return Outcome("Bob wins", None, frozenset(bob))
