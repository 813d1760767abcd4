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

STEP = np.full(256, CELLS)  # By letter. A byte that is no move steps off the board.
STEP[list(b"UDLR")] = -STRIDE, STRIDE, -1, 1
PLACES = [divmod(cell, STRIDE) for cell in range(CELLS)]

Bytes = NDArray[np.uint8]


def check(field: Sequence[str], moves: Sequence[str]) -> str:
    """The verdict: "Alice wins" or "Bob wins". Raises InvalidCase if this is no valid case."""
    caught_on = caught_on_if_valid(field, moves)
    if caught_on == INVALID:
        return solve(Case(field, moves)).verdict
    return "Bob wins" if caught_on == NEVER else "Alice wins"


class GameInDarknessDiv2:
    """`check`, under the name that the judge calls it by."""

    def check(self, field: Sequence[str], moves: Sequence[str]) -> str:
        return check(field, moves)


def solve(case: Case) -> Outcome:
    caught_on, cells = _outcome("\n".join(case.field).encode(), case.rows, case.walk.encode())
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
    return _caught_on(text, len(field), walk)


@compiled
def _caught_on(text: bytes, rows: int, walk: bytes) -> int:
    return _play(text, rows, walk)[0]


@compiled
def _outcome(text: bytes, rows: int, walk: bytes) -> tuple[int, NDArray[np.int64]]:
    caught_on, cells, colour = _play(text, rows, walk)
    return caught_on, _unpack(cells, colour)


@compiled
def _play(text: bytes, rows: int, walk: bytes) -> tuple[int, int, int]:
    """The round of capture, Bob's last cells and their colour. It is safe on any bytes."""
    is_open = np.zeros(CELLS, np.uint8)
    trail = np.empty(len(walk), np.int64)
    alice, bob = _read_field(np.frombuffer(text, np.uint8), rows, is_open)
    if alice == INVALID or not _can_step(bob, is_open) or not _follow(alice, walk, is_open, trail):
        return INVALID, from_word(0, 0), 0

    even, odd = _pack(is_open, 0), _pack(is_open, 1)
    cells, colour = _bit(bob), bob & 1
    for done, cell in enumerate(trail):
        alice = int(cell)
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
            return done + 1, cells, colour
    return NEVER, cells, colour


@compiled
def _read_field(text: Bytes, rows: int, is_open: Bytes) -> tuple[int, int]:
    """Fill `is_open` from rows joined by newlines, and return the cells of Alice and Bob."""
    if not 1 <= rows <= SIDE:
        return INVALID, INVALID
    line = (len(text) + 1) // rows  # A row and its newline.
    if line > STRIDE or line * rows != len(text) + 1:
        return INVALID, INVALID

    # Counting, unlike searching, has no branch, so it runs on many bytes at once.
    plain = alices = bobs = alice = bob = 0
    for at in range(len(text)):
        plain += (text[at] == DOT) | (text[at] == WALL)
        alices += text[at] == ALICE
        bobs += text[at] == BOB
        alice += at * (text[at] == ALICE)
        bob += at * (text[at] == BOB)
    if alices != 1 or bobs != 1 or plain != rows * (line - 1) - 2:
        return INVALID, INVALID

    for r in range(rows):
        if r and text[r * line - 1] != NEWLINE:
            return INVALID, INVALID
        marks, row = text[r * line :], is_open[r * STRIDE :]
        for c in range(line - 1):
            row[c] = marks[c] != WALL
    return alice // line * STRIDE + alice % line, bob // line * STRIDE + bob % line


@compiled
def _can_step(cell: int, is_open: Bytes) -> bool:
    exits = 0
    for step in -STRIDE, STRIDE, -1, 1:
        exits += _is_floor(cell + step, is_open)
    return exits > 0


@compiled
def _follow(cell: int, walk: bytes, is_open: Bytes, trail: NDArray[np.int64]) -> bool:
    """Fill `trail` with Alice's cell after each move. False if the walk is not a legal one."""
    for at in range(len(walk)):
        cell += STEP[walk[at]]
        if not _is_floor(cell, is_open):
            return False
        trail[at] = cell
    return 1 <= len(walk) <= LONGEST_WALK


@compiled
def _is_floor(cell: int, is_open: Bytes) -> bool:
    return 0 <= cell < CELLS and bool(is_open[cell])


@compiled
def _bit(cell: int) -> int:
    return from_word(1 << (cell >> 1 & 63), cell >> 7)


@compiled
def _pack(is_open: Bytes, colour: int) -> int:
    cells = from_word(0, 0)
    for place in range(WORDS):
        word = np.int64(0)
        for bit in range(64):
            word |= np.int64(is_open[128 * place + 2 * bit + colour]) << bit
        cells |= from_word(int(word), place)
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
