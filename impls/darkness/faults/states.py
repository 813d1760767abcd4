"""Lost and invented states."""

from collections import defaultdict
from collections.abc import Hashable

from darkgrid.impls.darkness.board import Cell
from darkgrid.impls.darkness.faults.base import Solver


class VisitedWithoutTime(Solver):
    """Bob never enters a cell that the search has entered before."""

    def prepare(self) -> None:
        self.seen: dict[Hashable, int] = defaultdict(int)

    def key(self) -> Hashable:
        """Return what the memo's key holds besides Bob's cell."""
        return None

    def move_bob(self) -> None:
        super().move_bob()
        self.bob &= ~self.seen[self.key()]
        self.seen[self.key()] |= self.bob


class MemoOnBothCells(VisitedWithoutTime):
    """The memo is keyed by the two players' cells, without the round."""

    def key(self) -> Hashable:
        return self.alice


class KeysCollide(Solver):
    """A cell's key is row * rows + column, so on a wide board two cells share one."""

    def prepare(self) -> None:
        self.far_right = self.rectangle(range(self.rows), range(self.rows, self.cols))

    def move_bob(self) -> None:
        super().move_bob()
        self.bob &= ~((self.bob & self.far_right) << self.stride >> self.rows)


class ThreeDirections(Solver):
    """The loop over Bob's directions stops at three, which leaves out right."""

    def neighbours(self, cells: int) -> int:
        return cells >> 1 | cells << self.stride | cells >> self.stride


class DirectionTypo(Solver):
    """Bob's direction table has down twice, and no up."""

    def neighbours(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.stride


class NeverTurnsBack(Solver):
    """Bob never returns to the cell that he came from, as in a search of a tree."""

    def prepare(self) -> None:
        self.arrived = [self.bob] * 4  # By the direction of the last step.

    def move_bob(self) -> None:
        left, right, up, down = (cells & self.bob for cells in self.arrived)
        self.arrived = [
            (left | up | down) >> 1,
            (right | up | down) << 1,
            (left | right | up) >> self.stride,
            (left | right | down) << self.stride,
        ]
        self.bob = (
            self.arrived[0] | self.arrived[1] | self.arrived[2] | self.arrived[3]
        ) & self.floor


class FirstExitOnly(Solver):
    """The search returns the result of Bob's first legal step, without trying the others."""

    def move_bob(self) -> None:
        exits = self.neighbours(self.bob) & self.floor & ~self.alice_bit
        self.bob = exits & -exits


class GreedyBob(Solver):
    """Bob always takes the step that leads farthest from Alice."""

    def move_bob(self) -> None:
        r, c = divmod(self.bob.bit_length() - 1, self.stride)
        cells = [(r + down, c + right) for down, right in self.steps.values()]
        if self.bob:
            self.bob = self.bit(
                max((x for x in cells if self.bit(x) & self.floor), key=self.distance_to_alice)
            )

    def distance_to_alice(self, cell: Cell) -> int:
        return abs(cell[0] - self.alice[0]) + abs(cell[1] - self.alice[1])


class TrailStaysBlocked(Solver):
    """Alice's cell is made a wall, and never opened again."""

    def move_alice(self, move: str) -> None:
        super().move_alice(move)
        self.floor &= ~self.alice_bit


class BufferNotCleared(Solver):
    """Two buffers take turns and are never cleared, so Bob can be where he was two rounds ago."""

    stale = 0

    def move_bob(self) -> None:
        self.bob, self.stale = self.neighbours(self.bob) & self.floor | self.stale, self.bob


class UpdatedInPlace(Solver):
    """One array is read and written in one scan, so Bob runs along a row in a single round."""

    def move_bob(self) -> None:
        super().move_bob()
        self.bob |= (self.floor + self.bob ^ self.floor) & self.floor  # The carry runs to a wall.


class StaleAlice(Solver):
    """Bob's step is checked against the cell where Alice was before hers."""

    def play_round(self, move: str) -> None:
        old_alice_bit = self.alice_bit
        self.move_alice(move)
        self.catch()
        self.move_bob()
        self.bob &= ~old_alice_bit


class FirstRoundUnchecked(Solver):
    """The first round is set up before the loop, without the checks for a capture."""

    def catch(self) -> None:
        if self.round > 1:
            super().catch()


class StartStaysAlive(Solver):
    """Bob's cells are marked B in the field, and the first mark is never wiped."""

    def prepare(self) -> None:
        self.start_bit = self.bob

    def move_bob(self) -> None:
        self.bob |= self.start_bit
        super().move_bob()
