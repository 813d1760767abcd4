"""Stand-ins for a big failing case: a game on a few cells, stretched to the dimension that matters.

Deleting bits of a late capture rarely keeps it late, and deleting columns never moves the action
to the far side of a narrower board. Most such faults do not care what the game is, though, only
how long, wide or high. So the shrinker tries to start afresh from one of these.
"""

from collections.abc import Iterator
from itertools import product

from darkgrid.generators.darkness.edits import Draft
from darkgrid.impls.darkness.rules import Case

# A row and a walk. Each ends the same way after any even number of moves of idling.
LASTING = (
    ("A..B", "RR"),  # She steps on him.
    ("A.B.", "RR"),  # He steps on her.
    ("A..B", "R"),
    ("A.B.", "R"),
    ("A.#B.", "R"),
)
BRIEF = (("AB", "R"), ("A.B", "R"), (".AB", "L"), ("BA.", "RL"), ("A.B", "RL"))


def template_cases(case: Case) -> Iterator[Case]:
    """Cores as they are or with a walk like that of `case`; then as wide, as high, or both."""
    brief = [Draft([row], [walk]) for row, walk in BRIEF + LASTING]
    brief += [Draft([row], list(walk)) for row, walk in BRIEF if len(walk) > 1]
    walks = Draft.from_case(case).without_moves(len(case.walk) - 1), Draft.from_case(case)
    long = [_lasting(*core, like) for like in walks if len(like.walk) > 1 for core in LASTING]
    rows, cols = case.rows, case.cols
    boards = {(1, 1), (1, cols - 1), (rows - 1, 1), (1, cols), (rows, 1), (rows, cols)}
    for board, core in product(sorted(boards, key=_area), brief + long):
        for turned in core, core.mirrored(), core.transposed(), core.transposed().flipped():
            height, width = len(turned.field), len(turned.field[0])
            top, left = max(0, board[0] - height), max(0, board[1] - width)
            if (top + height) * (left + width) <= rows * cols:
                yield turned.padded(top + height, left + width, top, left).to_case()


def _lasting(row: str, walk: str, like: Draft) -> Draft:
    idle = len(like.walk) - len(walk)
    if idle % 2:  # Start a round into the idling, when each has taken a step.
        row = {"A..B": ".AB.", "A.B.": ".A.B", "A.#B.": ".A#.B"}[row]
    return Draft([row], [("RL" * idle)[idle:] + walk]).chunked(map(len, like.moves))


def _area(board: tuple[int, int]) -> tuple[int, int]:
    return board[0] * board[1], board[0]
