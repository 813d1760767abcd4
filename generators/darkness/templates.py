"""Tiny cases that the shrinker tries in place of a big one, stretched to the size that matters.

Deleting parts of a late capture rarely keeps it late, and deleting columns never moves the players
to the far side of a narrower board. But most faults that need a big case depend only on how long,
wide or high it is. So the shrinker tries to start again from one of these templates.
"""

from collections.abc import Iterator
from itertools import product

from darkgrid.generators.darkness.edits import Draft
from darkgrid.impls.darkness.rules import Case

# A row and a walk. Each ends the same way after any even number of moves of idling.
LONG_TEMPLATES = (
    ("A..B", "RR"),  # She steps on him.
    ("A.B.", "RR"),  # He steps on her.
    ("A..B", "R"),
    ("A.B.", "R"),
    ("A.#B.", "R"),
)
SHORT_TEMPLATES = (("AB", "R"), ("A.B", "R"), (".AB", "L"), ("BA.", "RL"), ("A.B", "RL"))


def template_cases(case: Case) -> Iterator[Case]:
    """Yield the templates, padded with walls up to the width of `case`, its height, or both.

    Each comes with its own walk, and a long template also with a walk as long as that of `case`.
    """
    short = [Draft([row], [walk]) for row, walk in SHORT_TEMPLATES + LONG_TEMPLATES]
    short += [Draft([row], list(walk)) for row, walk in SHORT_TEMPLATES if len(walk) > 1]
    walks = Draft.from_case(case).without_moves(len(case.walk) - 1), Draft.from_case(case)
    long = [
        _with_walk_like(*template, like)
        for like in walks
        if len(like.walk) > 1
        for template in LONG_TEMPLATES
    ]
    rows, cols = case.rows, case.cols
    boards = {(1, 1), (1, cols - 1), (rows - 1, 1), (1, cols), (rows, 1), (rows, cols)}
    for board, template in product(sorted(boards, key=_area_then_rows), short + long):
        for turned in (
            template,
            template.mirrored(),
            template.transposed(),
            template.transposed().flipped(),
        ):
            height, width = len(turned.field), len(turned.field[0])
            top, left = max(0, board[0] - height), max(0, board[1] - width)
            if (top + height) * (left + width) <= rows * cols:
                yield turned.padded(top + height, left + width, top, left).to_case()


def _with_walk_like(row: str, walk: str, like: Draft) -> Draft:
    """Return a template with idling added at the start, and the chunk lengths of `like`."""
    idle = len(like.walk) - len(walk)
    if idle % 2:  # Start a round into the idling, when each has taken a step.
        row = {"A..B": ".AB.", "A.B.": ".A.B", "A.#B.": ".A#.B"}[row]
    return Draft([row], [("RL" * idle)[idle:] + walk]).chunked(map(len, like.moves))


def _area_then_rows(board: tuple[int, int]) -> tuple[int, int]:
    return board[0] * board[1], board[0]
