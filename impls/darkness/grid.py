"""The fast solver: all the cells where Bob could be are one integer, and a round is two shifts.

Cells are numbered along the rows, 57 to a row, with spare walls all round the field. As 57 is odd,
even numbers are one colour of the chessboard and odd numbers the other. Bob is on one colour at a
time, so cell n needs only bit n // 2. The field is laid so that he starts on an even cell.

    bits around an even cell 2h       bits around an odd cell 2h + 1
               h-29                               h-28
          h-1   .   h                         h    .   h+1
               h+28                               h+29

    add 0 or 28, take away 0 or 29    add 0 or 29, take away 0 or 28
"""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.darkness.rules import Case, Outcome
from darkgrid.impls.darkness.wide import BITS, WORD_BITS, WORDS, bit, from_word, word_of
from darkgrid.impls.jit import compiled, jit_helper, jit_helper_no_alloc, machine_code

SIDE = 50
STRIDE = 57  # The narrowest row above SIDE that needs only the cheap shifts of a wide integer.
LONGEST_WALK = 2500
CELLS = 2 * BITS
BLOCK_ROUNDS = 64  # Rounds between two checks that Bob has a cell left. It must be even.
DOT, WALL, ALICE, BOB, NEWLINE = b".#AB\n"
INVALID, NEVER = -1, 0  # What the kernel returns in place of a round of capture.

STEP = np.full(256, CELLS)  # By letter. A byte that is no move steps off the board.
STEP[list(b"UDLR")] = -STRIDE, STRIDE, -1, 1
PLACES = [divmod(cell, STRIDE) for cell in range(CELLS)]

Bytes = NDArray[np.uint8]
Trail = NDArray[np.uint16]


def check(field: Sequence[str], moves: Sequence[str]) -> str:
    """Return "Alice wins" or "Bob wins". Raise InvalidCase if the arguments are no valid case."""
    caught_on = caught_on_if_valid(field, moves)
    if caught_on == INVALID:
        return solve(Case(field, moves)).verdict
    return "Bob wins" if caught_on == NEVER else "Alice wins"


class GameInDarknessDiv2:
    """The class through which TopCoder's judge calls `check`."""

    def check(self, field: Sequence[str], moves: Sequence[str]) -> str:
        return check(field, moves)


def solve(case: Case) -> Outcome:
    """Return the outcome of `case`."""
    caught_on, cells = _outcome("\n".join(case.field).encode(), case.rows, case.walk.encode())
    if caught_on == INVALID:
        raise AssertionError(f"the kernel refused a valid case: {case}")
    if caught_on == NEVER:
        return Outcome("Bob wins", None, frozenset([PLACES[cell] for cell in cells.tolist()]))
    return Outcome("Alice wins", caught_on, frozenset())


def caught_on_if_valid(field: Sequence[str], moves: Sequence[str]) -> int:
    """Return the round in which Bob is caught, or NEVER, or INVALID.

    INVALID only means that the kernel cannot take the arguments. `Case` may still accept them.
    """
    if type(field) not in (list, tuple) or type(moves) not in (list, tuple, str):
        return INVALID
    try:
        text, walk = "\n".join(field).encode(), "".join(moves).encode()
    except (TypeError, UnicodeError):
        return INVALID
    return _caught_on_entry_point()(text, len(field), walk)


@cache
def _caught_on_entry_point() -> Callable[[bytes, int, bytes], int]:
    """Return the machine code of `_caught_on`, which is quicker to call than numba's dispatcher."""
    return machine_code(_caught_on, b"", 0, b"")


@compiled
def _caught_on(text: bytes, rows: int, walk: bytes) -> int:
    return _play(text, rows, walk)[0]


@compiled
def _outcome(text: bytes, rows: int, walk: bytes) -> tuple[int, NDArray[np.int64]]:
    """Return the round of capture, and the numbers of Bob's last cells from the field's corner."""
    caught_on, cells, corner = _play(text, rows, walk)
    return caught_on, _unpack(cells, len(walk) % 2 - corner)


@compiled
def _play(text: bytes, rows: int, walk: bytes) -> tuple[int, int, int]:
    """Return the round of capture, Bob's last cells, and the number of the field's first cell.

    Any bytes are safe to pass. The round is INVALID if they are no valid case.
    """
    is_open = np.zeros(CELLS, np.uint8)
    trail = np.empty(len(walk), np.uint16)
    corner, alice, bob = _read_field(np.frombuffer(text, np.uint8), rows, is_open)
    if alice == INVALID or not _can_step(bob, is_open) or not _follow(alice, walk, is_open, trail):
        return INVALID, bit(0), 0

    caught_on, cells = _chase(bit(bob >> 1), trail, *_pack(is_open))
    return caught_on, cells, corner


@jit_helper_no_alloc
def _chase(cells: int, trail: Trail, even: int, odd: int) -> tuple[int, int]:
    """Play the rounds, and return the round of capture or NEVER, and Bob's last cells.

    It plays whole blocks of BLOCK_ROUNDS while Bob survives them, and the rest round by round.
    """
    done = 0
    while done + BLOCK_ROUNDS <= len(trail):
        later, block = cells, trail[done:]
        for at in range(0, BLOCK_ROUNDS, 2):
            later = _round(later, 0, block[at]) & odd
            later = _round(later, 1, block[at + 1]) & even
        if not later:
            break
        cells, done = later, done + BLOCK_ROUNDS
    while cells and done < len(trail):
        cells = _round(cells, done % 2, trail[done]) & (even if done % 2 else odd)
        done += 1
    return NEVER if cells else done, cells


@jit_helper_no_alloc
def _round(cells: int, colour: int, alice: int) -> int:
    """Return where Bob could be, ignoring walls, after Alice moves to `alice` and he moves too."""
    if alice % 2 == colour:
        return _spread(cells & ~bit(alice >> 1), colour)  # She steps on him.
    return _spread(cells, colour) & ~bit(alice >> 1)  # He steps on her.


@jit_helper_no_alloc
def _spread(cells: int, colour: int) -> int:
    """Return the neighbours of `cells`, which all have this `colour`, as the top diagram shows."""
    if colour:
        cells |= cells << 29
        return cells | cells >> 28
    cells |= cells << 28
    return cells | cells >> 29


@jit_helper_no_alloc
def _read_field(text: Bytes, rows: int, is_open: Bytes) -> tuple[int, int, int]:
    """Fill `is_open` from rows joined by newlines. Return the first cell, Alice's and Bob's."""
    invalid = INVALID, INVALID, INVALID
    if not 1 <= rows <= SIDE:
        return invalid
    line = (len(text) + 1) // rows  # A row and its newline.
    if line > SIDE + 1 or line * rows != len(text) + 1:
        return invalid

    # This loop adds booleans because that is measurably faster than `if`: without a branch it runs
    # on many bytes at once. The narrower the sums are, the more of them fit in a vector. `alice`
    # and `bob` sum the indexes of every A and B, which is the index itself if there is only one.
    plain = alices = bobs = alice = bob = np.int16(0)
    for at in range(len(text)):
        plain = np.int16(plain + ((text[at] == DOT) | (text[at] == WALL)))
        alices = np.int16(alices + (text[at] == ALICE))
        bobs = np.int16(bobs + (text[at] == BOB))
        alice = np.int16(alice + at * (text[at] == ALICE))
        bob = np.int16(bob + at * (text[at] == BOB))
    if alices != 1 or bobs != 1 or plain != rows * (line - 1) - 2:
        return invalid

    to_alice, to_bob = _offset(int(alice), line), _offset(int(bob), line)
    corner = STRIDE + (STRIDE + to_bob) % 2
    for r in range(rows):
        if r and text[r * line - 1] != NEWLINE:
            return invalid
        marks, row = text[r * line :], is_open[corner + r * STRIDE :]
        for c in range(line - 1):
            row[c] = marks[c] != WALL
    return corner, corner + to_alice, corner + to_bob


@jit_helper_no_alloc
def _offset(at: int, line: int) -> int:
    """Return how many cells after the field's first cell the one at index `at` of the text is."""
    return at // line * STRIDE + at % line


@jit_helper_no_alloc
def _can_step(cell: int, is_open: Bytes) -> bool:
    """Return whether `cell` has an open neighbour."""
    for step in -STRIDE, STRIDE, -1, 1:  # noqa: SIM110 - numba cannot compile any(generator).
        if _is_floor(cell + step, is_open):
            return True
    return False


@jit_helper_no_alloc
def _follow(cell: int, walk: bytes, is_open: Bytes, trail: Trail) -> bool:
    """Fill `trail` with Alice's cell after each move, and return whether the walk is legal."""
    for at in range(len(walk)):
        cell += STEP[walk[at]]
        if not _is_floor(cell, is_open):
            return False
        trail[at] = cell
    return 1 <= len(walk) <= LONGEST_WALK


@jit_helper_no_alloc
def _is_floor(cell: int, is_open: Bytes) -> bool:
    return 0 <= cell < CELLS and bool(is_open[cell])


@jit_helper
def _pack(is_open: Bytes) -> tuple[int, int]:
    """Return the open cells of the even and of the odd colour, as two wide integers.

    The bits go into bytes first, because a vector register holds many bytes.
    """
    words = np.zeros(2 * WORDS, np.int64)
    for place in range(0, WORD_BITS, 8):
        for index in range(2 * WORDS):
            byte = np.uint8(0)
            for low in range(8):
                byte |= np.uint8(is_open[2 * WORDS * (place + low) + index] << low)
            words[index] |= np.int64(byte) << place
    even = odd = from_word(0, 0)
    for index in range(WORDS):
        even |= from_word(words[2 * index], index)
        odd |= from_word(words[2 * index + 1], index)
    return even, odd


@jit_helper
def _unpack(cells: int, first: int) -> NDArray[np.int64]:
    """Return the numbers of the cells whose bits are set, where bit 0 is cell `first`."""
    found = np.empty(CELLS, np.int64)
    count = 0
    for index in range(WORDS):
        word, cell = word_of(cells, index), first + 2 * index
        while word:
            # Every cell is stored, but only a set bit keeps it. That is measurably faster than
            # `if`, whose branch the processor cannot predict.
            found[count] = cell
            count += word & 1
            word, cell = word >> 1, cell + 2 * WORDS
    return found[:count]
