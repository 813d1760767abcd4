"""Drawing a fleet uniformly at random from all the legal ones.

Placing each ship where there is still room would favour some fleets. So `draw_fleet` uses the first
of these samplers that works for the rules:

    RejectionSampler            starts again whenever two ships overlap.
    CountingSampler             counts the fleets and picks one by its number.
    CompiledRejectionSampler    is for rare fleets that have too many states to count.
    MarkovChainSampler          moves one ship at a time.

The first three are exact, and the last is uniform in the limit. Ships of one cell are placed
afterwards, which adds no bias because every fleet leaves them the same number of cells.
"""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from darkgrid.impls.battleship.rules import Fleet, Rules, Ship
from darkgrid.impls.errors import InputError

# A sampler gets a fixed trial, so rules that pass it are never refused later, whatever the seed.
QUICK_TRIES = 10_000  # A try places one ship.
FLEETS_IN_A_TRIAL = 3
MAX_STATES = 200_000


def draw_fleet(rules: Rules, rng: Random) -> Fleet:
    """Return a uniformly random fleet.

    Raise InputError if no fleet fits, or if fleets are too rare to be drawn fairly.
    """
    ships = _choose_sampler(rules)(rng)
    if one_cell_ships := rules.fleet.count(1):
        taken = {cell for ship in ships for cell in ship.cells}
        free = [(r, c) for r in range(rules.rows) for c in range(rules.cols) if (r, c) not in taken]
        ships += [Ship(r, c, 1, False) for r, c in rng.sample(free, one_cell_ships)]
    return tuple(sorted(ships, key=lambda ship: (-ship.length, ship)))


@functools.lru_cache(maxsize=4)
def _choose_sampler(rules: Rules) -> Callable[[Random], list[Ship]]:
    """Return the `draw` method of the first sampler that works for `rules`."""
    rejection = RejectionSampler(rules)
    if rejection.succeeds_within(QUICK_TRIES):
        return rejection.draw
    counting = CountingSampler(rules)
    board = f"{rules.rows}×{rules.cols}"
    if counting.total == 0:
        raise InputError(f"the fleet does not fit on {board}: its ships overlap however they lie")
    if counting.total is not None:
        return counting.draw
    # These imports are late, so that a fleet with enough room never loads numba.
    from darkgrid.impls.battleship.markov_chain import MarkovChainSampler
    from darkgrid.impls.battleship.rejection_sampling import CompiledRejectionSampler

    compiled_rejection = CompiledRejectionSampler(rules)
    if all(compiled_rejection.try_batch(Random(seed)) for seed in range(FLEETS_IN_A_TRIAL)):
        return compiled_rejection.draw
    chain = MarkovChainSampler(rules)
    if chain.rounds:
        return chain.draw
    raise InputError(
        f"the fleet is too tight on {board} for every layout to be drawn with the same chance; "
        "use fewer ships or a larger board"
    )


def _ship_mask(length: int, step: int) -> int:
    """Return the mask of a ship that starts at cell 0. Cell (r, c) is bit r * cols + c."""
    return sum(1 << i * step for i in range(length))


class RejectionSampler:
    """A sampler that places all the ships at random, and starts again if two overlap."""

    def __init__(self, rules: Rules) -> None:
        self._rows, self._cols = rules.rows, rules.cols
        self._lengths = sorted((length for length in rules.fleet if length > 1), reverse=True)
        self._across_masks = {n: _ship_mask(n, 1) for n in set(self._lengths)}
        self._down_masks = {n: _ship_mask(n, rules.cols) for n in set(self._lengths)}

    def draw(self, rng: Random) -> list[Ship]:
        """Return the ships longer than one cell, uniformly at random."""
        return next(ships for ships in self._tries(rng) if ships is not None)

    def succeeds_within(self, tries: int) -> bool:
        """Return whether `tries` tries with a fixed seed give FLEETS_IN_A_TRIAL fleets."""
        fleets = (ships for ships in islice(self._tries(Random(0)), tries) if ships is not None)
        return len(list(islice(fleets, FLEETS_IN_A_TRIAL))) == FLEETS_IN_A_TRIAL

    def _tries(self, rng: Random) -> Iterator[list[Ship] | None]:
        """Yield None for each ship placed, and the fleet whenever all fit without an overlap."""
        rows, cols = self._rows, self._cols
        while True:
            taken, ships = 0, []
            for length in self._lengths:
                yield None
                starts_per_row = max(0, cols - length + 1)
                across_count = rows * starts_per_row
                down_count = max(0, rows - length + 1) * cols
                placement = rng.randrange(across_count + down_count)
                down = placement >= across_count
                if down:
                    row, col = divmod(placement - across_count, cols)
                    mask = self._down_masks[length]
                else:
                    row, col = divmod(placement, starts_per_row)
                    mask = self._across_masks[length]
                cells = mask << (row * cols + col)
                if taken & cells:
                    break
                taken |= cells
                ships.append((row, col, length, down))
            else:
                yield [Ship(*ship) for ship in ships]


# The state at a cell: a mask of the taken cells from it on, and the ships left of each length.
_State = tuple[int, tuple[int, ...]]
# A way into a state: how many partial fleets take it, the state before, and the ship placed.
_Transition = tuple[int, _State, Ship | None]


class CountingSampler:
    """A sampler that counts the fleets by broken-profile DP, and picks one by its number.

    The DP visits the cells in reading order. At each cell, one ship starts or none does.
    """

    def __init__(self, rules: Rules) -> None:
        # Short rows make for few states.
        self._transposed = rules.cols > rules.rows
        self._rows, self._cols = max(rules.rows, rules.cols), min(rules.rows, rules.cols)
        wanted = Counter(length for length in rules.fleet if length > 1)
        self._lengths = tuple(wanted)
        self._across_masks = {n: _ship_mask(n, 1) for n in wanted}
        self._down_masks = {n: _ship_mask(n, self._cols) for n in wanted}
        self._end: _State = (0, (0,) * len(wanted))
        self._layers: list[dict[_State, list[_Transition]]] = []
        self.total = self._count((0, tuple(wanted.values())))  # None if there are too many states.

    def draw(self, rng: Random) -> list[Ship]:
        """Return the ships longer than one cell, by walking the DP back from its last state."""
        assert self.total
        number, state, ships = rng.randrange(self.total), self._end, []
        for layer in reversed(self._layers):
            for fleets, state, ship in layer[state]:  # noqa: B007, B020
                if number < fleets:
                    break
                number -= fleets
            if ship is not None:
                ships.append(ship)
        if self._transposed:
            return [Ship(col, row, length, not down) for row, col, length, down in ships]
        return ships

    def _count(self, start: _State) -> int | None:
        """Fill the layers of the DP and return the number of fleets, or None past MAX_STATES."""
        reached, states = {start: 1}, 0
        for cell in range(self._rows * self._cols):
            layer: dict[_State, list[_Transition]] = {}
            for state, fleets in reached.items():
                for after, ship in self._next_states(cell, state):
                    layer.setdefault(after, []).append((fleets, state, ship))
                if states + len(layer) > MAX_STATES:
                    return None
            states += len(layer)
            self._layers.append(layer)
            reached = {
                state: sum(transition[0] for transition in transitions)
                for state, transitions in layer.items()
            }
        return reached.get(self._end, 0)

    def _next_states(self, cell: int, state: _State) -> Iterator[tuple[_State, Ship | None]]:
        """Yield each state that can follow `state` at `cell`, and the ship that starts there."""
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
                cells = self._down_masks[length] if down else self._across_masks[length]
                if left[kind] and length <= room and not taken & cells:
                    fewer = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
                    yield ((taken | cells) >> 1, fewer), Ship(row, col, length, down)
