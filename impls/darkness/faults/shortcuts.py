"""Unsound shortcuts."""

import re
from collections.abc import Sequence

from darkgrid.impls.darkness.board import start_distance, trail
from darkgrid.impls.darkness.faults.base import Solver


class OddDistanceIsSafe(Solver):
    """Bob wins if the two start on different colours."""

    def bob_wins(self) -> bool:
        return start_distance(self.field) % 2 == 1 or super().bob_wins()


class EvenDistanceIsSafe(Solver):
    """Bob wins if the two start on the same colour."""

    def bob_wins(self) -> bool:
        return start_distance(self.field) % 2 == 0 or super().bob_wins()


class OutOfReachIsSafe(Solver):
    """Bob wins if he starts more steps away than Alice has moves."""

    def bob_wins(self) -> bool:
        return start_distance(self.field) > len(self.walk) or super().bob_wins()


class AnyLoopIsSafe(Solver):
    """Bob wins if his region has a loop, whether or not he gets there in time."""

    def bob_wins(self) -> bool:
        region = self.region(self.bob)
        edges = (region & region >> 1).bit_count() + (region & region >> self.stride).bit_count()
        return edges >= region.bit_count() or super().bob_wins()


class OpenSquareIsSafe(Solver):
    """Bob wins if the board has an open 2×2 square, even in another region."""

    def bob_wins(self) -> bool:
        pairs = self.floor & self.floor >> 1
        return bool(pairs & pairs >> self.stride) or super().bob_wins()


class UnvisitedCellIsSafe(Solver):
    """Bob wins once he reaches a cell that Alice never enters, as if he could stay there."""

    def prepare(self) -> None:
        self.visited_by_alice = sum(map(self.bit, set(trail(self.alice, self.walk))))

    def is_safe(self) -> bool:
        return bool(self.bob & ~self.visited_by_alice)


class StopsWhenSteady(Solver):
    """Bob wins once his cells are the same as two rounds before."""

    before = (0, 0)

    def is_safe(self) -> bool:
        steady = self.bob == self.before[0]
        self.before = self.before[1], self.bob
        return steady


class ManyCellsAreSafe(Solver):
    """Bob wins once he could be on 100 cells."""

    def is_safe(self) -> bool:
        return self.bob.bit_count() >= 100


class MoreCellsThanRounds(Solver):
    """Bob wins once he could be on more cells than there are rounds left."""

    def is_safe(self) -> bool:
        return self.bob.bit_count() > len(self.walk) - self.round


class OneRoundPerCell(Solver):
    """Bob wins once he has lasted as many rounds as the board has cells."""

    def is_safe(self) -> bool:
        return self.round >= self.rows * self.cols


class IdlingCancelled(Solver):
    """A step and the step straight back are struck from the walk."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return re.sub("UD|DU|LR|RL", "", super().read_walk(moves))


class UnreachableMeansCaught(Solver):
    """Only Alice's region is searched, so a Bob outside it has no cells."""

    def prepare(self) -> None:
        self.floor = self.region(self.alice_bit)


class CorridorIsHopeless(Solver):
    """On a single row or column Alice wins, if her walk is as long as the board."""

    def bob_wins(self) -> bool:
        narrow = min(self.rows, self.cols) == 1
        return not (narrow and len(self.walk) >= self.rows * self.cols) and super().bob_wins()
