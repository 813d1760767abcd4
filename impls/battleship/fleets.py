"""Drawing a fleet, with every legal one as likely as any other.

Placing each ship where there is still room would favour some fleets. So either all the ships are
thrown again whenever two collide or, if that hardly ever ends, the fleets are counted and one is
picked by number; where they are too many to count, the throwing goes on in compiled code. Those
ways are exact, and what is beyond them is stirred. Ships of one cell come last: every fleet leaves
them the same number of cells.
"""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from darkgrid.impls.battleship.rules import Fleet, Rules, Ship
from darkgrid.impls.errors import InputError

# A method gets a fixed trial, so rules that pass it are never refused later, whatever the seed.
QUICK_THROWS = 10_000  # Of one ship each.
FLEETS_IN_A_TRIAL = 3
MOST_STATES = 200_000


def draw_fleet(rules: Rules, rng: Random) -> Fleet:
    """Raises InputError if there is no fleet, or if they are too rare to be drawn fairly."""
    ships = _method(rules)(rng)
    if boats := rules.fleet.count(1):
        taken = {cell for ship in ships for cell in ship.cells}
        free = [(r, c) for r in range(rules.rows) for c in range(rules.cols) if (r, c) not in taken]
        ships += [Ship(r, c, 1, False) for r, c in rng.sample(free, boats)]
    return tuple(sorted(ships, key=lambda ship: (-ship.length, ship)))


@functools.lru_cache(maxsize=4)
def _method(rules: Rules) -> Callable[[Random], list[Ship]]:
    throwing = RejectionSampler(rules)
    if throwing.succeeds_within(QUICK_THROWS):
        return throwing.draw
    counting = CountingSampler(rules)
    board = f"{rules.rows}×{rules.cols}"
    if counting.total == 0:
        raise InputError(f"the fleet does not fit on {board}: its ships overlap however they lie")
    if counting.total is not None:
        return counting.draw
    # Roomy fleets need no numba.
    from darkgrid.impls.battleship.markov_chain import MarkovChainSampler
    from darkgrid.impls.battleship.rejection_sampling import CompiledRejectionSampler

    crowding = CompiledRejectionSampler(rules)
    if all(crowding.bout(Random(seed)) for seed in range(FLEETS_IN_A_TRIAL)):
        return crowding.draw
    if (stirring := MarkovChainSampler(rules)).rounds:
        return stirring.draw
    raise InputError(
        f"the fleet is too tight on {board} for every layout to be drawn with the same chance; "
        "use fewer ships or a larger board"
    )


def _bits(length: int, step: int) -> int:
    """A ship at cell 0, as a set of cells with bit r * cols + c for each."""
    return sum(1 << i * step for i in range(length))


class RejectionSampler:
    """Rejection sampling."""

    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols = rules.rows, rules.cols
        self._lengths = sorted((length for length in rules.fleet if length > 1), reverse=True)
        self._shapes = {n: (_bits(n, 1), _bits(n, rules.cols)) for n in set(self._lengths)}

    def draw(self, rng: Random) -> list[Ship]:
        return next(ships for ships in self._throws(rng) if ships is not None)

    def succeeds_within(self, throws: int) -> bool:
        fleets = (ships for ships in islice(self._throws(Random(0)), throws) if ships is not None)
        return len(list(islice(fleets, FLEETS_IN_A_TRIAL))) == FLEETS_IN_A_TRIAL

    def _throws(self, rng: Random) -> Iterator[list[Ship] | None]:
        """None for each ship thrown, and the fleet whenever all have landed apart."""
        rows, cols = self._rows, self._cols
        while True:
            taken, ships = 0, []
            for length in self._lengths:
                yield None
                width = max(0, cols - length + 1)
                across = rows * width
                pick = rng.randrange(across + max(0, rows - length + 1) * cols)
                down = pick >= across
                row, col = divmod(pick - across, cols) if down else divmod(pick, width)
                cells = self._shapes[length][down] << row * cols + col
                if taken & cells:
                    break
                taken |= cells
                ships.append((row, col, length, down))
            else:
                yield [Ship(*ship) for ship in ships]


# On reaching a cell: which cells from it on are taken, and how many ships of each length are left.
_State = tuple[int, tuple[int, ...]]
_Way = tuple[int, _State, Ship | None]  # How many part fleets arrive from that state by that ship.


class CountingSampler:
    """Dynamic programming over the cells in order: at each, a ship starts or none does."""

    def __init__(self, rules: Rules) -> None:
        # Short rows make for few states.
        self._turned = rules.cols > rules.rows
        self._rows, self._cols = max(rules.rows, rules.cols), min(rules.rows, rules.cols)
        wanted = Counter(length for length in rules.fleet if length > 1)
        self._lengths = tuple(wanted)
        self._shapes = {n: (_bits(n, 1), _bits(n, self._cols)) for n in wanted}
        self._end: _State = (0, (0,) * len(wanted))
        self._layers: list[dict[_State, list[_Way]]] = []
        self.total = self._count((0, tuple(wanted.values())))  # None if there are too many states.

    def draw(self, rng: Random) -> list[Ship]:
        assert self.total
        number, state, ships = rng.randrange(self.total), self._end, []
        for layer in reversed(self._layers):
            for fleets, state, ship in layer[state]:  # noqa: B007, B020
                if number < fleets:
                    break
                number -= fleets
            if ship is not None:
                ships.append(ship)
        if self._turned:
            return [Ship(col, row, length, not down) for row, col, length, down in ships]
        return ships

    def _count(self, start: _State) -> int | None:
        reached, states = {start: 1}, 0
        for cell in range(self._rows * self._cols):
            layer: dict[_State, list[_Way]] = {}
            for state, fleets in reached.items():
                for after, ship in self._steps(cell, state):
                    layer.setdefault(after, []).append((fleets, state, ship))
                if states + len(layer) > MOST_STATES:
                    return None
            states += len(layer)
            self._layers.append(layer)
            reached = {state: sum(way[0] for way in ways) for state, ways in layer.items()}
        return reached.get(self._end, 0)

    def _steps(self, cell: int, state: _State) -> Iterator[tuple[_State, Ship | None]]:
        taken, left = state
        if taken & 1:
            yield (taken >> 1, left), None
            return
        needed = sum(length * count for length, count in zip(self._lengths, left, strict=True))
        if needed < self._rows * self._cols - cell - taken.bit_count():
            yield (taken >> 1, left), None
        row, col = divmod(cell, self._cols)
        for kind, length in enumerate(self._lengths):
            for down, room in (False, self._cols - col), (True, self._rows - row):
                cells = self._shapes[length][down]
                if left[kind] and length <= room and not taken & cells:
                    fewer = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
                    yield ((taken | cells) >> 1, fewer), Ship(row, col, length, down)
