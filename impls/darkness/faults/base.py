"""A correct solver in small steps. A fault is a subclass that gets one of the steps wrong."""

from collections.abc import Iterable, Sequence

from darkgrid.impls.darkness.board import STEPS, Cell, find
from darkgrid.impls.darkness.rules import ALICE_WINS, BOB_WINS, Case

_DIGITS = str.maketrans(".AB#", "1110")


class Solver:
    """A correct solver that keeps sets of cells as bit masks.

    Cell (r, c) is bit r * stride + c. A spare column keeps the rows apart.
    """

    steps = STEPS

    def __init__(self, case: Case) -> None:
        self.field, self.moves = case.field, case.moves
        self.rows, self.cols = case.rows, case.cols
        self.stride = self.cols + 1
        self.floor = self.read_floor()
        self.walk = self.read_walk(case.moves)
        self.alice = self.start("A")
        self.alice_bit = self.bit(self.alice)
        self.bob = self.bit(self.start("B"))  # Every cell where he could be.
        self.round = 0
        self.prepare()

    @classmethod
    def check(cls, case: Case) -> str:
        """Return the verdict of this solver on `case`."""
        return BOB_WINS if cls(case).bob_wins() else ALICE_WINS

    # The steps.

    def read_floor(self) -> int:
        """Return the mask of the open cells."""
        return int("#".join(self.field).translate(_DIGITS)[::-1], 2)

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(moves)

    def start(self, piece: str) -> Cell:
        return find(self.field, piece)

    def prepare(self) -> None:
        """Set up whatever else a subclass keeps."""

    def bob_wins(self) -> bool:
        for move in self.walk:
            if self.is_safe():
                return True
            self.round += 1
            self.play_round(move)
            if not self.bob:
                return False
        return True

    def is_safe(self) -> bool:
        """Return whether Bob is sure to win, so that the remaining rounds can be skipped."""
        return False

    def play_round(self, move: str) -> None:
        self.move_alice(move)
        self.catch()
        self.move_bob()
        self.catch()

    def move_alice(self, move: str) -> None:
        down, right = self.steps[move]
        self.alice = self.alice[0] + down, self.alice[1] + right
        self.alice_bit = self.bit(self.alice)

    def catch(self) -> None:
        """Remove Alice's cell from the cells where Bob could be."""
        if self.bob & self.alice_bit:
            self.bob ^= self.alice_bit

    def move_bob(self) -> None:
        self.bob = self.neighbours(self.bob) & self.floor

    def neighbours(self, cells: int) -> int:
        """Return the cells one step from any of `cells`, walls included."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    # Sets of cells.

    def bit(self, cell: Cell) -> int:
        """Return the mask of `cell`, or 0 if it has no bit."""
        r, c = cell
        if r < 0 or not 0 <= c < self.stride:
            return 0
        return 1 << (r * self.stride + c)

    def rectangle(self, rows: Iterable[int], cols: Iterable[int]) -> int:
        """Return the cells of the board that lie in one of `rows` and in one of `cols`."""
        row = sum(1 << c for c in cols if c < self.cols)
        return sum(row << r * self.stride for r in rows if r < self.rows)

    def column(self, c: int) -> int:
        return self.rectangle(range(self.rows), [c])

    def region(self, cells: int) -> int:
        """Return all the cells that can be reached from `cells`."""
        while (wider := cells | self.neighbours(cells) & self.floor) != cells:
            cells = wider
        return cells
