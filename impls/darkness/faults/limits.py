"""Limits off by one."""

from collections.abc import Sequence

from darkgrid.impls.darkness.faults.base import Solver


class TimeAxisOneShort(Solver):
    """An array of 2,500 entries is indexed by the round, which reaches 2,500."""

    entries = 2500

    def prepare(self) -> None:
        self.history = [0] * self.entries

    def move_bob(self) -> None:
        super().move_bob()
        self.history[self.round] = self.bob


class TimeAxisTwoShort(Solver):
    """The answer is read from entry moves + 1 of 2,500, and past the end lies a 0."""

    def bob_wins(self) -> bool:
        return super().bob_wins() and self.round + 1 < 2500


class LongestWalkOneShort(Solver):
    """A buffer of 2,500 characters, its terminator included, loses move 2,500."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return super().read_walk(moves)[:2499]


class StopsAfter2000Moves(Solver):
    """Only the first 2,000 moves are played."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return super().read_walk(moves)[:2000]


class FirstMoveSkipped(Solver):
    """The loop over the walk starts at index 1."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return super().read_walk(moves)[1:]


class LastMoveSkipped(Solver):
    """The loop over the walk ends one move early."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return super().read_walk(moves)[:-1]


class ReadsPastTheWalk(Solver):
    """One more round is played, on a letter past the end that falls through to R."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return super().read_walk(moves) + "R"


class FiftiethRowLost(Solver):
    """Rows count from 1 in an array of 50."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(49), range(self.cols))


class FiftiethColumnLost(Solver):
    """Columns count from 1 in an array of 50."""

    def read_floor(self) -> int:
        return super().read_floor() & ~self.column(49)


class RecursionTooDeep(Solver):
    """Two calls a round, on a stack of 1,000 frames."""

    def move_bob(self) -> None:
        if 2 * self.round >= 1000:
            raise RecursionError("maximum recursion depth exceeded")
        super().move_bob()


class QueueTooShort(Solver):
    """The queue of (cell, round) states has room for a million."""

    queued = 0

    def move_bob(self) -> None:
        super().move_bob()
        self.queued += self.bob.bit_count()
        if self.queued > 1_000_000:
            raise IndexError("the queue is full")
