"""A Hypothesis strategy for the inputs of a format."""

import random

from hypothesis import strategies as st

from darkgrid.format.columns import Columns
from darkgrid.format.editing import find_axes, remove_items, settle
from darkgrid.format.generating import Generator
from darkgrid.format.model import SEARCH_WORK, Format
from darkgrid.format.numbers import clamp
from darkgrid.format.planning import Plan, Step
from darkgrid.format.repairs import Stuck
from darkgrid.format.rules import all_hold
from darkgrid.format.sizes import Growth

MOST_DRAWN = 200  # Longer lists would overrun Hypothesis's buffer, so a seed generates them.
SEEDS = st.integers(0, 2**32 - 1)
KEEP = st.integers(0, 9)  # 0 drops an item, so Hypothesis drops it by shrinking this.


def inputs(format: Format, size: int = 20) -> st.SearchStrategy[str]:
    """Return a strategy for legal inputs as text, with up to about `size` items in each list."""
    return _inputs(format, size)


@st.composite
def _inputs(draw: st.DrawFn, format: Format, size: int) -> str:
    rng = random.Random(draw(SEEDS))
    try:
        columns = _DrawingGenerator(format.plan, rng, size, draw).run()
    except Stuck:
        columns = format.generate_columns(rng, size)
    return format.encode(_drop_some_items(draw, format, columns))


def _drop_some_items(draw: st.DrawFn, format: Format, columns: Columns) -> Columns:
    """Let Hypothesis drop any item. It cannot by itself, as an item's draws are not adjacent."""
    plan = format.plan
    rules = (*format.rules, *plan.assumptions)
    budget = MOST_DRAWN
    for axis in find_axes(plan):
        for row in range(len(columns[axis.name.name])):
            count = min(budget, columns[axis.name.name][row])
            budget -= count
            for item in reversed([item for item in range(count) if not draw(KEEP)]):
                for way in axis.ways:
                    smaller = remove_items(plan, columns, axis, row, range(item, item + 1), way)
                    if smaller is not None and all_hold(rules, smaller := settle(plan, smaller)):
                        columns = smaller
                        break
    return columns


class _DrawingGenerator(Generator):
    """A generator whose numbers and letters Hypothesis chooses, so that it can shrink them."""

    def __init__(self, plan: Plan, rng: random.Random, size: int, draw: st.DrawFn) -> None:
        super().__init__(plan, rng, size, slack=3, work=SEARCH_WORK + 200 * size)
        self.draw = draw
        self.draws_left = MOST_DRAWN + 10 * size

    def _can_draw(self, count: int) -> bool:
        self.draws_left -= count
        return self.draws_left >= 0

    def rooms(self, step: Step, growth: Growth, rows: int) -> list[int]:
        room = self.size // rows
        if growth.is_exponent:
            room = room.bit_length()
        elif growth.degree > 1 or growth.later > 1 or growth.earlier:
            room = round(room**0.5) + 1
        return [max(room, min(self.size, 4))] * rows

    def draw_sizes(self, lows: list[int], highs: list[int], rooms: list[int]) -> list[int]:
        return self.draw_between(lows, list(map(clamp, rooms, lows, highs)))

    def draw_between(self, lows: list[int], highs: list[int]) -> list[int]:
        if not self._can_draw(len(lows)):
            return super().draw_between(lows, highs)
        return [self.draw(st.integers(*bounds)) for bounds in zip(lows, highs, strict=True)]

    def draw_integers(self, count: int, low: int, high: int) -> list[int]:
        return self.draw_between([low] * count, [high] * count) if count else []

    def draw_distinct(self, count: int, low: int, high: int) -> list[int]:
        if not self._can_draw(count):
            return super().draw_distinct(count, low, high)
        values: list[int] = []
        for _ in range(count):
            # Draw a place among the unused values, so that no draw is ever rejected.
            value = self.draw(st.integers(low, high - len(values)))
            for used in sorted(values):
                if used <= value:
                    value += 1
            values.append(value)
        return values

    def draw_strings(self, lengths: list[int], alphabet: str) -> list[str]:
        if not self._can_draw(sum(lengths)):
            return super().draw_strings(lengths, alphabet)
        # A small alphabet makes matches likely.
        letters = st.sampled_from(alphabet[: self.draw(st.sampled_from((len(alphabet), 2, 3)))])
        return ["".join(self.draw(letters) for _ in range(length)) for length in lengths]
