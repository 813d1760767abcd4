"""Rules misread."""

from darkgrid.impls.darkness.board import STEPS
from darkgrid.impls.darkness.faults.base import Solver


class LastStepSkipped(Solver):
    """Bob need not step in the last round."""

    def move_bob(self) -> None:
        if self.round < len(self.walk):
            super().move_bob()


class OnlyAliceCaptures(Solver):
    """Bob may step onto Alice."""

    def play_round(self, move: str) -> None:
        self.move_alice(move)
        self.catch()
        self.move_bob()


class OnlyBobBlunders(Solver):
    """Alice stepping onto Bob is no capture."""

    def play_round(self, move: str) -> None:
        self.move_alice(move)
        self.move_bob()
        self.catch()


class BobMovesFirst(Solver):
    """In each round Bob steps before Alice."""

    def play_round(self, move: str) -> None:
        self.move_bob()
        self.catch()
        self.move_alice(move)
        self.catch()


class MovesAtOnce(Solver):
    """Both step at the same time, and Bob is caught if they meet or swap places."""

    def play_round(self, move: str) -> None:
        old_alice_bit = self.alice_bit
        self.move_alice(move)
        dodging = self.neighbours(self.bob & self.alice_bit) & ~old_alice_bit
        self.bob = (dodging | self.neighbours(self.bob & ~self.alice_bit)) & self.floor
        self.catch()


class BobMayWait(Solver):
    """Bob may stay where he is."""

    def neighbours(self, cells: int) -> int:
        return super().neighbours(cells) | cells


class StuckBobWaits(Solver):
    """Bob stays put when his only step is onto Alice."""

    def move_bob(self) -> None:
        free = self.floor & ~self.alice_bit
        self.bob = self.neighbours(self.bob) & free | self.bob & ~self.neighbours(free)


class BobStepsDiagonally(Solver):
    """Bob has eight directions."""

    def neighbours(self, cells: int) -> int:
        sideways = cells << 1 | cells >> 1
        return super().neighbours(cells) | sideways << self.stride | sideways >> self.stride


class WallsIgnored(Solver):
    """Bob walks through walls."""

    def read_floor(self) -> int:
        return self.rectangle(range(self.rows), range(self.cols))


class AliceStartIsWall(Solver):
    """The cell marked A never counts as open."""

    def read_floor(self) -> int:
        return super().read_floor() & ~self.bit(self.start("A"))


class BobStartIsWall(Solver):
    """The cell marked B never counts as open."""

    def read_floor(self) -> int:
        return super().read_floor() & ~self.bit(self.start("B"))


class AdjacentIsCaught(Solver):
    """Bob may not end a round next to Alice."""

    def move_bob(self) -> None:
        super().move_bob()
        self.bob &= ~self.neighbours(self.alice_bit)


class OldCellStillBlocked(Solver):
    """Bob may not step onto the cell that Alice has just left."""

    def play_round(self, move: str) -> None:
        old_alice_bit = self.alice_bit
        super().play_round(move)
        self.bob &= ~old_alice_bit


class CaughtOnlyAtTheEnd(Solver):
    """Only a meeting in the last round counts."""

    def catch(self) -> None:
        if self.round == len(self.walk):
            super().catch()


class AnyCaptureWins(Solver):
    """Alice wins if she catches Bob on any route, not on all."""

    def catch(self) -> None:
        if self.bob & self.alice_bit:
            self.bob = 0


class UpIsDown(Solver):
    """U and D are swapped, as if rows counted upwards."""

    steps = STEPS | {"U": STEPS["D"], "D": STEPS["U"]}


class LeftIsRight(Solver):
    """L and R are swapped."""

    steps = STEPS | {"L": STEPS["R"], "R": STEPS["L"]}
