"""The replay of a Darkness case."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from darkgrid.impls.darkness import ALICE_WINS, BOB_WINS, Case
from darkgrid.impls.darkness.board import Cell
from darkgrid.impls.darkness.routes import ReachableCells
from darkgrid.pages import Failure, write_page
from darkgrid.problems.darkness.explain import ending

TEMPLATE = Path(__file__).with_name("replay.html")


def write_darkness_page(
    path: Path,
    case: Case,
    *,
    title: str = "Darkness",
    notes: Mapping[str, str] | None = None,
    failure: Failure | None = None,
    force: bool = False,
) -> None:
    """Write a page that steps through `case`, with `notes` (label to text) beside the board."""

    def numbered(cells: Iterable[Cell]) -> list[int]:
        return [r * case.cols + c for r, c in cells]

    bob = ReachableCells(case)
    caught = bob.survived < len(case.walk)
    last = bob.survived + 1 if caught else bob.survived
    data = {
        "field": case.field,
        "walk": case.walk,
        "verdict": ALICE_WINS if caught else BOB_WINS,
        "caught": caught,
        "ending": ending(case, bob),
        "alice": numbered(bob.alice[: last + 1]),
        "route": numbered(bob.route()),
        "changes": [numbered(cells) for cells in _changes(bob, last)],
    }
    write_page(path, TEMPLATE, data, title=title, notes=notes, failure=failure, force=force)


def _changes(bob: ReachableCells, last: int) -> Iterable[list[Cell]]:
    """Yield, for each round, the cells that Bob has gained or lost since two rounds before.

    He keeps a cell by stepping off it and back, unless Alice is next to it. So he loses only a few
    in a round and gains no more than that in the long run, which keeps the page small.
    """
    older: set[Cell] = set()
    newer: set[Cell] = set()
    for number in range(last + 1):
        cells = set(bob.cells(number))
        yield sorted(cells ^ older)
        older, newer = newer, cells
