"""Word size and overflow."""

import numpy as np

from darkgrid.impls.darkness.faults.base import Solver


class RowIn32Bits(Solver):
    """A row is a 32-bit mask, which loses the columns from 32 on."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(self.rows), range(32))


class ColumnIn32Bits(Solver):
    """A column is a 32-bit mask, which loses the rows from 32 on."""

    def read_floor(self) -> int:
        return super().read_floor() & self.rectangle(range(32), range(self.cols))


class ShiftWrapsAt32(Solver):
    """Alice's bit is 1 << column in an int, so her column counts modulo 32."""

    def move_alice(self, move: str) -> None:
        super().move_alice(move)
        self.alice_bit = self.bit((self.alice[0], self.alice[1] % 32))


class SignExtendsAt31(Solver):
    """1 << 31 is negative, so in column 31 Alice's mask covers the rest of her row."""

    def move_alice(self, move: str) -> None:
        super().move_alice(move)
        if self.alice[1] == 31:
            self.alice_bit = self.rectangle([self.alice[0]], range(31, self.cols))


class CellNumberInAByte(Solver):
    """Alice's cell is kept as row * columns + column in 8 bits."""

    def move_alice(self, move: str) -> None:
        super().move_alice(move)
        self.alice_bit = self.bit(
            divmod((self.alice[0] * self.cols + self.alice[1]) % 256, self.cols)
        )


class RoundInAByte(Solver):
    """The memo keeps the round in 8 bits, so a state looks seen 256 rounds later."""

    def prepare(self) -> None:
        self.seen = [0] * 256

    def move_bob(self) -> None:
        super().move_bob()
        self.bob &= ~self.seen[self.round % 256]
        self.seen[self.round % 256] |= self.bob


class RoundIn11Bits(Solver):
    """A packed state has 11 bits for the round, so after move 2,048 the walk starts again."""

    def move_alice(self, move: str) -> None:
        super().move_alice(self.walk[(self.round - 1) % 2048])


class RouteCountOverflows(Solver):
    """Bob's routes are counted in 64 bits, and a count that wraps to 0 means none."""

    def bob_wins(self) -> bool:
        size, stride = self.rows * self.stride, self.stride
        floor = np.array(list(f"{self.floor:0{size}b}"[::-1]), np.uint64)
        padded = np.zeros(size + 2 * stride, np.uint64)
        counts = padded[stride:-stride]
        up, left, right, down = (padded[stride + d :][:size] for d in (-stride, -1, 1, stride))
        counts[self.bob.bit_length() - 1] = 1
        for move in self.walk:
            self.move_alice(move)
            counts[self.alice_bit.bit_length() - 1] = 0
            counts[:] = (up + left + right + down) * floor
            counts[self.alice_bit.bit_length() - 1] = 0
        return bool(counts.any())
