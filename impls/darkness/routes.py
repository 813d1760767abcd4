"""The cells where Bob could be in each round, and a best route for him. They explain an outcome."""

from collections.abc import Iterator

from darkgrid.impls.darkness.board import Cell, adjacent_cells, find, trail
from darkgrid.impls.darkness.rules import Case


class ReachableCells:
    """The cells where Bob could stand after each round, from round 0 to the last he survives."""

    def __init__(self, case: Case) -> None:
        self.alice = trail(find(case.field, "A"), case.walk)
        # Bit r * stride + c stands for a cell; a spare column keeps the rows apart.
        self._stride = stride = case.cols + 1
        floor = int("#".join(case.field).translate(str.maketrans(".AB#", "1110"))[::-1], 2)
        bob = self._bit(find(case.field, "B"))
        self._rounds = [bob]
        for cell in self.alice[1:]:
            safe = floor & ~self._bit(cell)
            bob &= safe
            bob = (bob << 1 | bob >> 1 | bob << stride | bob >> stride) & safe
            if not bob:
                break
            self._rounds.append(bob)

    @property
    def survived(self) -> int:
        """Return how many rounds Bob can survive."""
        return len(self._rounds) - 1

    def cells(self, number: int) -> list[Cell]:
        """Return where Bob could be after round `number`, in reading order."""
        return list(self._cells_in(self._rounds[number])) if number <= self.survived else []

    def route(self) -> list[Cell]:
        """Return one longest route: Bob's start, and his cell after each round he survives."""
        route = [next(self._cells_in(self._rounds[-1]))]
        for number in reversed(range(self.survived)):
            before = self._rounds[number] & ~self._bit(self.alice[number + 1])
            route.append(
                next(c for c in adjacent_cells(route[-1]) if min(c) >= 0 and before & self._bit(c))
            )
        return route[::-1]

    def _bit(self, cell: Cell) -> int:
        return 1 << (cell[0] * self._stride + cell[1])

    def _cells_in(self, cells: int) -> Iterator[Cell]:
        """Yield the cells of the mask `cells`, in reading order."""
        bits = f"{cells:b}"[::-1]
        at = -1
        while (at := bits.find("1", at + 1)) >= 0:
            yield divmod(at, self._stride)
