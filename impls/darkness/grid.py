"""The fast solver: all the cells where Bob could be are one integer, and a round is three shifts.

Cells are numbered along the rows, 51 to a row, so a spare wall parts each row from the next. As 51
is odd, even numbers are one colour of the chessboard and odd numbers the other. Bob is on one
colour at a time, so cell n needs only bit n // 2:

        cells                 bits around an even cell 2h     bits around an odd cell 2h + 1
      0   1   2 ..  50                  h-26                              h-25
     51  52  53 .. 101             h-1   .   h                        h    .   h+1
    102 103 104 .. 152                  h+25                              h+26
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.darkness.rules import Case, Outcome
from darkgrid.impls.darkness.wide import WORDS, from_word, word_of
from darkgrid.impls.jit import compiled

SIDE = 50
STRIDE = SIDE + 1
LONGEST_WALK = 2500
CELLS = 2 * 64 * WORDS  # Room for every cell of both colours.
DOT, WALL, ALICE, BOB, NEWLINE = b".#AB\n"
INVALID, NEVER = -1, 0  # What the kernel returns in place of a round of capture.

STEP = np.zeros(256, np.int64)  # By letter. A step of 0 marks a byte that is no move.
STEP[list(b"UDLR")] = -STRIDE, STRIDE, -1, 1
PLACES = [divmod(cell, STRIDE) for cell in range(CELLS)]


def check(field: Sequence[str], moves: Sequence[str]) -> str:
    """ "Alice wins" or "Bob wins". Raises InvalidCase if `field` and `moves` are no valid case."""
    caught_on = caught_on_if_valid(field, moves)
    if caught_on == INVALID:
        return solve(Case(field, moves)).verdict
    return "Bob wins" if caught_on == NEVER else "Alice wins"


class GameInDarknessDiv2:
    """`check`, under the name that the judge calls it by."""

    def check(self, field: Sequence[str], moves: Sequence[str]) -> str:
        return check(field, moves)


def solve(case: Case) -> Outcome:
    caught_on, cells = _run("\n".join(case.field).encode(), case.rows, case.walk.encode())
    if caught_on == INVALID:
        raise AssertionError(f"the kernel refused a valid case: {case}")
    if caught_on == NEVER:
        return Outcome("Bob wins", None, frozenset([PLACES[cell] for cell in cells.tolist()]))
    return Outcome("Alice wins", caught_on, frozenset())


def caught_on_if_valid(field: Sequence[str], moves: Sequence[str]) -> int:
    """The round of capture or NEVER; or INVALID, which only means that Case must have a look."""
    if type(field) not in (list, tuple) or type(moves) not in (list, tuple, str):
        return INVALID
    try:
        text, walk = "\n".join(field).encode(), "".join(moves).encode()
    except (TypeError, UnicodeError):
        return INVALID
    return _run(text, len(field), walk)[0]


@compiled
def _run(text: bytes, rows: int, walk: bytes) -> tuple[int, NDArray[np.int64]]:
    """The round of capture, and Bob's last cells. Safe on any bytes: it checks before it plays."""
    is_open = np.zeros(CELLS, np.uint8)
    trail = np.empty(len(walk), np.int64)
    alice, bob = _read_field(text, rows, is_open)
    if alice == INVALID or not _can_step(bob, is_open) or not _follow(alice, walk, is_open, trail):
        return INVALID, trail[:0]

    even, odd = _pack(is_open, 0), _pack(is_open, 1)
    cells, colour = _bit(bob), bob & 1
    for done, alice in enumerate(trail):
        if alice & 1 == colour:
            cells &= ~_bit(alice)  # She steps on him.
        if colour:
            cells = (cells | cells << 1 | cells >> 25 | cells << 26) & even
        else:
            cells = (cells | cells >> 1 | cells << 25 | cells >> 26) & odd
        colour ^= 1
        if alice & 1 == colour:
            cells &= ~_bit(alice)  # He steps on her.
        if not cells:
            return done + 1, trail[:0]
    return NEVER, _unpack(cells, colour)


@compiled
def _read_field(text: bytes, rows: int, is_open: NDArray[np.uint8]) -> tuple[int, int]:
    """Fill `is_open` from rows joined by newlines, and return the cells of Alice and Bob."""
    if not 1 <= rows <= SIDE:
        return INVALID, INVALID
    cols = len(text) // rows
    if cols > SIDE or rows * (cols + 1) - 1 != len(text):
        return INVALID, INVALID
    alice = bob = INVALID
    for r in range(rows):
        start = r * (cols + 1)
        if r and text[start - 1] != NEWLINE:
            return INVALID, INVALID
        for c in range(cols):
            mark, cell = text[start + c], r * STRIDE + c
            is_open[cell] = mark != WALL
            if (mark == DOT) | (mark == WALL):
                continue
            if mark == ALICE and alice == INVALID:
                alice = cell
            elif mark == BOB and bob == INVALID:
                bob = cell
            else:
                return INVALID, INVALID
    return (INVALID, INVALID) if bob == INVALID else (alice, bob)


@compiled
def _can_step(cell: int, is_open: NDArray[np.uint8]) -> bool:
    exits = 0
    for step in -STRIDE, STRIDE, -1, 1:
        exits += _is_floor(cell + step, is_open)
    return exits > 0


@compiled
def _follow(cell: int, walk: bytes, is_open: NDArray[np.uint8], trail: NDArray[np.int64]) -> bool:
    """Fill `trail` with Alice's cell after each move. False if the walk is not a legal one."""
    for at in range(len(walk)):
        step = STEP[walk[at]]
        cell += step
        if step == 0 or not _is_floor(cell, is_open):
            return False
        trail[at] = cell
    return 1 <= len(walk) <= LONGEST_WALK


@compiled
def _is_floor(cell: int, is_open: NDArray[np.uint8]) -> bool:
    return 0 <= cell < CELLS and bool(is_open[cell])


@compiled
def _bit(cell: int) -> int:
    return from_word(1 << (cell >> 1 & 63), cell >> 7)


@compiled
def _pack(is_open: NDArray[np.uint8], colour: int) -> int:
    cells = from_word(0, 0)
    for place in range(WORDS):
        word = 0
        for bit in range(64):
            word |= np.int64(is_open[128 * place + 2 * bit + colour]) << bit
        cells |= from_word(word, place)
    return cells


@compiled
def _unpack(cells: int, colour: int) -> NDArray[np.int64]:
    found = np.empty(CELLS, np.int64)
    count = 0
    for place in range(WORDS):
        word = word_of(cells, place)
        for bit in range(64 if word else 0):
            found[count] = 128 * place + 2 * bit + colour
            count += word >> bit & 1
    return found[:count]
