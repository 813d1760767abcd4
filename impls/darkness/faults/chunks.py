"""Chunk handling."""

from collections.abc import Sequence
from itertools import accumulate

from darkgrid.impls.darkness.faults.base import Solver


class FirstChunkOnly(Solver):
    """The chunks are never joined."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return moves[0]


class LastChunkOnly(Solver):
    """The walk is built with = in place of +=."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return moves[-1]


class ChunksReversed(Solver):
    """Each chunk is put before the walk so far."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(reversed(moves))


class ChunksAsLongAsTheFirst(Solver):
    """Every chunk is read up to the length of the first, at most."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(chunk[: len(moves[0])] for chunk in moves)


class ChunksOfFifty(Solver):
    """Move t is looked up as moves[t / 50][t % 50]."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(moves[t // 50][t % 50] for t in range(sum(map(len, moves))))


class ChunkCountFromField(Solver):
    """The loop over the chunks runs to the number of rows, at most."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(moves[: self.rows])


class FiftiethChunkLost(Solver):
    """Only 49 chunks are joined."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(moves[:49])


class FiftiethLetterLost(Solver):
    """A chunk is copied into 50 characters, its terminator included."""

    def read_walk(self, moves: Sequence[str]) -> str:
        return "".join(chunk[:49] for chunk in moves)


class AliceRestartsEachChunk(Solver):
    """Alice's position is set up inside the loop over the chunks."""

    def prepare(self) -> None:
        self.ends = set(accumulate(map(len, self.moves)))

    def move_alice(self, move: str) -> None:
        if self.round - 1 in self.ends:
            self.alice = self.start("A")
        super().move_alice(move)


class MemoKeyedByLetter(Solver):
    """The memo is keyed by the place in the chunk, without the chunk's number."""

    def prepare(self) -> None:
        self.places = [place for chunk in self.moves for place in range(len(chunk))]
        self.seen = [0] * 50

    def move_bob(self) -> None:
        super().move_bob()
        place = self.places[self.round - 1]
        self.bob &= ~self.seen[place]
        self.seen[place] |= self.bob
