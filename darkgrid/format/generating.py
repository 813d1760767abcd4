"""Generate the columns of a legal input by following a plan."""

import random
from math import isqrt, prod

from darkgrid.format.columns import (
    MOST_ITEMS,
    Columns,
    count_rows,
    expand,
    split,
)
from darkgrid.format.expressions import evaluate, evaluate_rows, zero_where_absent
from darkgrid.format.graphs import draw_graph
from darkgrid.format.implied import is_injective
from darkgrid.format.layout import length_column
from darkgrid.format.numbers import (
    clamp,
    draw_between,
    draw_distinct,
    draw_integers,
    uniform,
)
from darkgrid.format.planning import Plan, Step
from darkgrid.format.repairs import Stuck, fit_total, pass_tests, sort_lists
from darkgrid.format.rules import Rule
from darkgrid.format.sizes import Growth
from darkgrid.format.strings import balance, draw_piece, draw_strings


class OutOfWork(Stuck):
    """The attempt has drawn or checked more values than it was allowed."""


class Generator:
    """One attempt at an input with about `size` items.

    A size can be `slack` even where there is no room for it, since some rules need a few items.
    The public methods make the choices that a subclass may want to make in its own way.
    """

    def __init__(self, plan: Plan, rng: random.Random, size: int, slack: int, work: int) -> None:
        self.plan, self.layout, self.rng = plan, plan.layout, rng
        self.size = size
        self.work = work
        self.slack = max(slack, min(size, 2 + int(rng.random() * 4)))
        self.columns: Columns = {}
        self.last_numbers: list[int] = []
        self.last_text = ""

    def run(self) -> Columns:
        """Return the columns of a legal input, or raise `Stuck`."""
        for step in self.plan.steps:
            if step.name.name not in self.columns:
                self._draw_column(step)
        for rule in self.plan.final_checks:
            if self._broken_rows(rule):
                raise Stuck(rule)
        return self.columns

    def _spend(self, work: int) -> None:
        self.work -= work + 10
        if self.work < 0 or work > 2 * MOST_ITEMS:
            raise OutOfWork

    def _broken_rows(self, rule: Rule) -> list[int]:
        self._spend(count_rows(self.columns, rule.scope))
        return rule.broken_rows(self.columns)

    def _draw_column(self, step: Step) -> None:
        name, columns, layout = step.name, self.columns, self.layout
        rows = count_rows(columns, name.scope)
        bounds = step.bounds
        cost = (
            1 + len(bounds.lows) + len(bounds.highs) + (bounds.high - bounds.low).bit_length() // 99
        )
        self._spend(rows * cost)
        if step.graph:
            self._draw_edges(step)
            return
        count = layout.lists.get(name.name)
        if count is not None:
            columns[name.name] = evaluate_rows(count, columns, name.scope)
        elif rows == 0:
            columns[name.name] = []
        else:
            is_text = layout.is_text(name.name)
            columns[name.name] = self._texts(step) if is_text else self._numbers(step, rows)
            for total, total_bounds in step.totals:
                fit_total(self.layout, step, total, total_bounds, columns, self.rng)
            if step.tests:
                pass_tests(self.layout, step, columns, self.rng, self._broken_rows)
            if step.arrangement:
                sort_lists(step, columns)
        if name.name in layout.lists:
            if name.choice:
                columns[name.name] = zero_where_absent(columns[name.name], name, columns)
            if min(columns[name.name], default=0) < 0:
                raise Stuck

    def _list_sizes(self, step: Step) -> list[int]:
        scope = step.name.scope
        return self.columns[scope[-1]] if scope else [1]

    def _numbers(self, step: Step, rows: int) -> list[int]:
        lows, highs = step.bounds.evaluate(self.columns, step.name.scope)
        varies = len(lows) > 1 or len(highs) > 1
        if varies:
            lows, highs = expand(lows, rows), expand(highs, rows)
        if any(map(int.__gt__, lows, highs)):
            raise Stuck
        growth = step.growth
        is_free_size = growth and not step.options and not step.arrangement
        if growth and is_free_size and (not growth.is_optional or self.rng.random() < 0.75):
            rooms = self.rooms(step, growth, rows)
            return self.draw_sizes(expand(lows, rows), expand(highs, rows), rooms)
        values: list[int] = []
        for count in self._list_sizes(step):
            if not varies:
                values += self._list(step, count, lows[0], highs[0])
            elif count:
                rows_here = slice(len(values), len(values) + count)
                values += self._list_between(step, lows[rows_here], highs[rows_here])
        self.last_numbers = values
        return values

    def _list_between(self, step: Step, lows: list[int], highs: list[int]) -> list[int]:
        low, high = min(lows), max(highs)
        if low == max(lows) and high == min(highs):
            return self._list(step, len(lows), low, high)
        if step.options:
            return [self._list(step, 1, *pair)[0] for pair in zip(lows, highs, strict=True)]
        if step.arrangement and is_injective(step.arrangement):
            # Hand out different values in the order of the bounds, which most often fits them.
            values = sorted(self._list(step, len(lows), low, high))
            order = sorted(range(len(lows)), key=lambda row: (highs[row], lows[row]))
            placed = dict(zip(order, values, strict=True))
            return [clamp(placed[row], lows[row], highs[row]) for row in range(len(lows))]
        return self.draw_between(lows, highs)

    def _list(self, step: Step, count: int, low: int, high: int) -> list[int]:
        """Return one list of values that all have the same bounds."""
        if step.options:
            options = [option for option in step.options if low <= option <= high]
            return [options[at] for at in self._arranged(step, count, 0, len(options) - 1)]
        return self._arranged(step, count, low, high)

    def _arranged(self, step: Step, count: int, low: int, high: int) -> list[int]:
        if step.arrangement and is_injective(step.arrangement):
            if count > high - low + 1:
                raise Stuck(step.arrangement)
            return self.draw_distinct(count, low, high)
        if low > high:
            raise Stuck
        if step.name.name in self.layout.choices and self.rng.random() < 0.7:
            return uniform(self.rng, count, low, high)  # Most bugs need several kinds of query.
        return self.draw_integers(count, low, high)

    def rooms(self, step: Step, growth: Growth, rows: int) -> list[int]:
        """Return for each row how large a size can be if the input is to have `size` items."""
        rng, scope = self.rng, step.name.scope
        earlier = prod(max(evaluate(each, self.columns, scope)) for each in growth.earlier)
        room = self.size // max(1, rows * int(earlier))
        slack = self.slack
        if growth.later > 1:  # Share the room with the dimensions that are still to come.
            roll = rng.random()
            if roll < 0.2:
                room = slack = 1
            elif roll < 0.5 and room >= growth.later:
                room = -(-room // growth.later)
            elif roll < 0.8:
                room = isqrt(room)
        elif growth.counts_vertices and rng.random() < 0.3:
            room = isqrt(2 * room) + 1  # The edges can then make a complete graph.
        if growth.is_exponent:
            room, slack = room.bit_length() - 1, slack.bit_length()
        elif growth.degree > 1:
            room = round(room ** (1 / growth.degree))
        rooms = [max(room, slack)] * rows
        if rows > 1 and growth == Growth() and rng.random() < 0.15:  # One large among the tiny.
            rooms = [slack] * rows
            rooms[rng.randrange(rows)] = max(self.size - rows, slack)
        return rooms

    def draw_sizes(self, lows: list[int], highs: list[int], rooms: list[int]) -> list[int]:
        """Return a size for each row: as large as its room allows, or smaller."""
        tops = list(map(clamp, rooms, lows, highs))
        roll, random_ = self.rng.random(), self.rng.random
        if roll < (0.55 if len(tops) == 1 else 0.25):
            return tops
        return [low + int(random_() * (top - low + 1)) for low, top in zip(lows, tops, strict=True)]

    def draw_integers(self, count: int, low: int, high: int) -> list[int]:
        """Return a list of integers. Some lists repeat the values of the column before."""
        if self.last_numbers and self.rng.random() < 0.1:
            shift = self.rng.choice((0, 0, 0, -1, 1))
            copies = self.rng.choices(self.last_numbers, k=count)
            return [clamp(value + shift, low, high) for value in copies]
        return draw_integers(self.rng, count, low, high)

    def draw_between(self, lows: list[int], highs: list[int]) -> list[int]:
        """Return an integer for each pair of bounds."""
        return draw_between(self.rng, lows, highs)

    def draw_distinct(self, count: int, low: int, high: int) -> list[int]:
        """Return a list of different integers."""
        return draw_distinct(self.rng, count, low, high)

    def draw_strings(self, lengths: list[int], alphabet: str) -> list[str]:
        """Return a list of strings. Some are pieces of the string before."""
        text = self.last_text
        if text and self.rng.random() < 0.25 and not text.strip(alphabet):
            return [draw_piece(self.rng, text, length) for length in lengths]
        return draw_strings(self.rng, lengths, alphabet)

    def _texts(self, step: Step) -> list[str]:
        name, sizes = step.name.name, self._list_sizes(step)
        if words := self.layout.words.get(name):
            lists = [self.draw_integers(count, 0, len(words) - 1) for count in sizes]
            return [words[index] for indexes in lists for index in indexes]
        lengths = self.columns[length_column(name)]
        self._spend(sum(lengths) // 2)
        # A letter that may occur only a few times is put in afterwards.
        rare = [total.counted for total, bounds in step.totals if bounds.high <= 10]
        alphabet = self.layout.alphabets[name]
        alphabet = "".join(letter for letter in alphabet if letter not in rare) or alphabet
        texts = [
            text for each in split(lengths, sizes) for text in self.draw_strings(each, alphabet)
        ]
        self.last_text = texts[-1]
        return [balance(text, step.brackets) for text in texts] if step.brackets else texts

    def _draw_edges(self, step: Step) -> None:
        assert step.graph
        rule, kind = step.graph
        us, vs = [], []
        counts = evaluate_rows(rule.vertices, self.columns, rule.scope)
        for n, m in zip(map(int, counts), self._list_sizes(step), strict=True):
            pairs = n * (n - 1) if kind.two_way else n * (n - 1) // 2
            is_crowded = m > pairs and (kind.simple or (n == 1 and not kind.loops))
            if is_crowded or n < 1 or (kind.connected and m < n - 1):
                raise Stuck(rule)
            ends = draw_graph(self.rng, kind, range(rule.first, rule.first + n), m)
            us += ends[0]
            vs += ends[1]
        self.columns[rule.u.name], self.columns[rule.v.name] = us, vs
