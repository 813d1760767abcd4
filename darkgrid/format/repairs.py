"""Change a column as little as is needed for it to meet its bounds, totals, order and tests.

Each function puts a new list into `columns`. The generator and the shrinker both use them.
"""

import random
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from darkgrid.format.bounds import Bounds
from darkgrid.format.columns import Column, Columns, count_rows, expand, group_sizes, split
from darkgrid.format.expressions import Total
from darkgrid.format.graphs import shuffled
from darkgrid.format.layout import Layout
from darkgrid.format.numbers import clamp, fit_sum
from darkgrid.format.planning import Step
from darkgrid.format.rules import ORDERS, Rule

MOST_ROUNDS = 60
NEAR_ROUNDS = 12  # In these first rounds, a value that fails a test moves by +1, -1, +2 and so on.


class Stuck(Exception):
    """The values so far cannot be completed to a legal input, perhaps because of `rule`."""

    def __init__(self, rule: Rule | None = None) -> None:
        self.rule = rule


def row_bounds(step: Step, columns: Columns) -> tuple[list[int], list[int]]:
    """Return the lowest and the highest value of each row."""
    lows, highs = step.bounds.evaluate(columns, step.name.scope)
    rows = count_rows(columns, step.name.scope)
    return expand(lows, rows), expand(highs, rows)


def sort_lists(step: Step, columns: Columns) -> None:
    """Sort each list, if the step has an order."""
    if step.arrangement and step.arrangement.kind in ORDERS:
        reverse = step.arrangement.kind in ("nonincreasing", "decreasing")
        lists = split(columns[step.name.name], columns[step.name.scope[-1]])
        columns[step.name.name] = [v for each in lists for v in sorted(each, reverse=reverse)]


def fit_total(
    layout: Layout, step: Step, total: Total, bounds: Bounds, columns: Columns, rng: random.Random
) -> None:
    """Bring a sum or a count within its bounds, as far as the bounds of the values allow."""
    name = step.name.name
    sizes = group_sizes(columns, total.scope, step.name.scope)
    least, most = (expand(each, len(sizes)) for each in bounds.evaluate(columns, total.scope))
    lows, highs = (split(each, sizes) for each in row_bounds(step, columns))
    column: Column = []
    for row, values in enumerate(split(columns[name], sizes)):
        if total.counted is None:
            target = clamp(sum(values), least[row], most[row])
            if target != sum(values):
                order = shuffled(rng, list(range(len(values))))
                values = fit_sum(values, lows[row], highs[row], target, order)
        elif total.of_letters:
            letters = list("".join(values))
            _fit_count(layout, step, total, letters, range(least[row], most[row] + 1), rng)
            values = list(map("".join, split(letters, list(map(len, values)))))
        else:
            values = list(values)
            _fit_count(layout, step, total, values, range(least[row], most[row] + 1), rng)
        column += values
    columns[name] = column


def _fit_count(
    layout: Layout, step: Step, total: Total, cells: Column, allowed: range, rng: random.Random
) -> None:
    """Change `cells` in place, until the counted value occurs an allowed number of times."""
    found = cells.count(total.counted)
    if found in allowed or not allowed:
        return
    counted = [each.counted for each, _ in step.totals]
    if found < allowed.start:
        earlier = counted[: counted.index(total.counted) + 1]
        places = [at for at, cell in enumerate(cells) if cell not in earlier]
        for at in rng.sample(places, min(len(places), allowed.start - found)):
            cells[at] = total.counted
        return
    name, low, high = step.name.name, step.bounds.low, step.bounds.high
    numbers = step.options or (low, min(low + 1, high), max(low, high - 1), high)
    pool: Column = list(layout.alphabets.get(name) or layout.words.get(name) or numbers)
    others = [v for v in pool if v not in counted] or [v for v in pool if v != total.counted]
    places = [at for at, cell in enumerate(cells) if cell == total.counted]
    for at in rng.sample(places, min(found, found - allowed.stop + 1) if others else 0):
        cells[at] = rng.choice(others)


def pass_tests(
    layout: Layout,
    step: Step,
    columns: Columns,
    rng: random.Random,
    broken_rows: Callable[[Rule], list[int]],
) -> None:
    """Change the rows that break one of the step's tests until none does, or raise `Stuck`."""
    name = step.name.name
    tests = (*step.tests, step.arrangement) if step.arrangement else step.tests
    drawn = columns[name]
    for turn in range(MOST_ROUNDS):
        sort_lists(step, columns)
        broken = {row: test for test in tests for row in broken_rows(test)}
        if not broken:
            return
        column = columns[name] = list(columns[name])
        if layout.is_text(name):
            for row in broken:
                column[row] = _other_text(layout, name, len(column[row]), rng)
        elif step.arrangement and step.arrangement.kind == "permutation":
            starts = list(accumulate(columns[step.name.scope[-1]], initial=0))
            for row in broken:
                index = bisect_right(starts, row)
                other = rng.randrange(starts[index - 1], starts[index])
                column[row], column[other] = column[other], column[row]
        else:
            lows, highs = row_bounds(step, columns)
            for row in broken:
                value = column[row] if step.arrangement else drawn[row]
                column[row] = _other_number(step, value, lows[row], highs[row], turn, rng)
    raise Stuck(next(iter(broken.values())))


def _other_text(layout: Layout, name: str, length: int, rng: random.Random) -> str:
    if name in layout.words:
        return rng.choice(layout.words[name])
    return "".join(rng.choices(layout.alphabets[name], k=length))


def _other_number(
    step: Step, value: int, low: int, high: int, turn: int, rng: random.Random
) -> int:
    """Return a value to try next: first the neighbours of `value`, then ever farther ones."""
    if step.options:
        return rng.choice(step.options)
    if turn < NEAR_ROUNDS:
        distance = turn // 2 + 1
        return clamp(value - distance if turn % 2 else value + distance, low, high)
    reach = 1 << (turn - NEAR_ROUNDS + 3)
    if step.growth:
        reach = min(reach, 10 * abs(value) + 1000)
    other = rng.randint(max(low, min(value, high) - reach), min(high, max(value, low) + reach))
    # Round numbers pass the tests of divisibility that chance would not.
    return clamp(other - other % 10 ** rng.randint(1, 3), low, high) if turn % 4 == 0 else other
