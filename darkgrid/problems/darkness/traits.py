"""The kinds of case that a test set should have at least one of."""

from collections.abc import Callable, Sequence
from functools import partial

from darkgrid.engine.problem import Trait
from darkgrid.generators.darkness.sizes import SIZES, size_of
from darkgrid.impls.darkness import ALICE_WINS, BOB_WINS, Case, Outcome
from darkgrid.impls.darkness.board import Cell, adjacent_cells, find, open_cells, start_distance
from darkgrid.impls.darkness.rules import MAX_MOVES

LATE_ROUND = MAX_MOVES * 9 // 10


class Facts:
    """A case, with what several traits ask of it."""

    def __init__(self, case: Case, outcome: Outcome) -> None:
        self.case, self.outcome = case, outcome
        self.caught_on = outcome.caught_on or 0
        self.region = _region(case.field, find(case.field, "B"))
        links = (
            sum(cell in self.region for start in self.region for cell in adjacent_cells(start)) // 2
        )
        self.has_loop = links >= len(self.region)


def is_late(case: Case, outcome: Outcome) -> bool:
    """Whether there is a capture in the last tenth of the walk."""
    return 10 * (outcome.caught_on or 0) > 9 * len(case.walk)


def _has_size(name: str, facts: Facts) -> bool:
    return size_of(facts.case) == name


TRAITS: dict[str, dict[str, Callable[[Facts], bool]]] = {
    "sizes": {name: partial(_has_size, name) for name in SIZES},
    "shapes": {
        "one row": lambda f: f.case.rows == 1,
        "one column": lambda f: f.case.cols == 1,
        "wide": lambda f: 1 < f.case.rows < f.case.cols,
        "tall": lambda f: 1 < f.case.cols < f.case.rows,
        "square": lambda f: f.case.rows == f.case.cols,
        "no walls": lambda f: "#" not in "".join(f.case.field),
        "tree": lambda f: not f.has_loop,
        "loop": lambda f: f.has_loop,
        "separate regions": lambda f: find(f.case.field, "A") not in f.region,
    },
    "walks": {
        "one move": lambda f: len(f.case.walk) == 1,
        "longest": lambda f: len(f.case.walk) == MAX_MOVES,
        "ragged chunks": lambda f: len(set(map(len, f.case.moves[:-1]))) > 1,
    },
    "verdicts": {
        ALICE_WINS: lambda f: f.outcome.verdict == ALICE_WINS,
        BOB_WINS: lambda f: f.outcome.verdict == BOB_WINS,
        "Bob ends on one cell": lambda f: len(f.outcome.survivors) == 1,
    },
    "captures": {
        "she steps on him": lambda f: f.caught_on > 0 and start_distance(f.case.field) % 2 == 1,
        "he steps on her": lambda f: f.caught_on > 0 and start_distance(f.case.field) % 2 == 0,
        "first round": lambda f: f.caught_on == 1,
        "last round": lambda f: f.caught_on == len(f.case.walk),
        "late": lambda f: is_late(f.case, f.outcome),
        f"after round {LATE_ROUND:,}": lambda f: f.caught_on > LATE_ROUND,
    },
}

ALL_TRAITS: list[Trait] = [(aspect, name) for aspect, named in TRAITS.items() for name in named]


def traits_of(case: Case, outcome: Outcome) -> list[Trait]:
    facts = Facts(case, outcome)
    return [(aspect, name) for aspect, name in ALL_TRAITS if TRAITS[aspect][name](facts)]


def _region(field: Sequence[str], start: Cell) -> set[Cell]:
    unseen, region = set(open_cells(field)) - {start}, [start]
    for cell in region:
        found = unseen.intersection(adjacent_cells(cell))
        unseen -= found
        region += found
    return set(region)
