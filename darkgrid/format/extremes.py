"""The inputs that a problem setter adds on purpose: at the limits, in the shapes that are slow."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, cycle, islice
from math import isqrt, prod

from darkgrid.format import numbers
from darkgrid.format.columns import Columns, split
from darkgrid.format.expressions import Name, evaluate, evaluate_rows, names_in
from darkgrid.format.generating import Generator
from darkgrid.format.model import SEARCH_WORK, Format
from darkgrid.format.planning import Plan, Step
from darkgrid.format.repairs import Stuck
from darkgrid.format.rules import GraphRule, all_hold
from darkgrid.format.sizes import Growth

ATTEMPTS = 3
FEW = 6


class Pattern(Enum):
    """How values, letters and edges are drawn."""

    RANDOM = auto()
    HIGHEST = auto()  # The last letter; a path.
    LOWEST = auto()  # The first letter; a star.
    ASCENDING = auto()  # The kinds of query come one after another.
    DESCENDING = auto()  # A path from the last vertex to the first.
    ZIGZAG = auto()  # The lowest and the highest in turn; "abab".
    WIDE = auto()  # Ranges that reach from end to end; "aaab".
    NEAR_THE_TOP = auto()  # Nearly all letters are the first.
    FEW_VALUES = auto()
    MIXED = auto()  # Each list has a pattern of its own, as in a search.


_SHAPED = Pattern.HIGHEST, Pattern.LOWEST, Pattern.DESCENDING  # Those that say how a graph looks.


class Extent(Enum):
    """How large a size is."""

    LEAST = auto()
    FEW = auto()
    ROOT = auto()  # About the square root of the most, as for the vertices of a dense graph.
    HALF = auto()
    TREE = auto()  # One edge fewer than there are vertices.
    FAIR = auto()  # As large as leaves the same room for the sizes after it.
    MOST = auto()


@dataclass(frozen=True)
class Extreme:
    """How to make one input."""

    pattern: Pattern
    extents: Mapping[str, Extent] = field(default_factory=dict)  # By the name of the size.

    def make(self, format: Format, rng: random.Random) -> Columns | None:
        """Return the columns of the input, or None if the rules seem to allow none like it."""
        for _ in range(ATTEMPTS):
            try:
                columns = _ExtremeGenerator(format.plan, rng, self).run()
            except Stuck:
                continue
            if all_hold(format.rules, columns):
                return columns
        return None


def extremes(format: Format) -> list[Extreme]:
    """Return each pattern at the largest sizes, and each size at its own extremes, best first."""
    plan = format.plan
    sizes = [step for step in plan.steps if step.growth and step.name.name not in plan.ties]
    usual = {step.name.name: _usual_extent(plan, step) for step in sizes}
    few = dict.fromkeys(usual, Extent.FEW)
    found = [Extreme(Pattern.RANDOM, usual)]
    found += [Extreme(Pattern.MIXED, few | {name: Extent.MOST}) for name in usual]
    found += [Extreme(pattern, usual) for pattern in Pattern]
    for name in usual:
        if usual[name] != Extent.FAIR:
            found.append(Extreme(Pattern.RANDOM, usual | {name: Extent.MOST}))
        found.append(Extreme(Pattern.RANDOM, usual | {name: Extent.LEAST}))
        found.append(Extreme(Pattern.RANDOM, usual | {name: Extent.ROOT}))
    sparse = usual | dict.fromkeys(_edge_counts(plan), Extent.TREE)
    found += [Extreme(pattern, sparse) for pattern in _SHAPED]
    found.append(Extreme(Pattern.HIGHEST, dict.fromkeys(usual, Extent.MOST)))
    for pattern in Pattern.LOWEST, Pattern.HIGHEST:
        found.append(Extreme(pattern, dict.fromkeys(usual, Extent.LEAST)))
    return [each for at, each in enumerate(found) if each not in found[:at]]


def _edge_counts(plan: Plan) -> dict[str, GraphRule]:
    """Return the names that count the edges of a graph, each with its graph."""
    rules = [step.graph[0] for step in plan.steps if step.graph]
    counts = [(plan.ties.get(rule.u.scope[-1]), rule) for rule in rules]
    return {
        count.name: rule
        for count, rule in counts
        if isinstance(count, Name) and count != rule.vertices
    }


def _usual_extent(plan: Plan, size: Step) -> Extent:
    for step in plan.steps:
        counts = [plan.ties.get(each) for each in step.name.scope]
        if step.growth and step.totals and size.name in counts:
            return Extent.LEAST  # Tests that share a limit on a sum are slowest as one test.
    if any(isinstance(high, Name) for high in size.bounds.highs):
        return Extent.HALF  # Such as a pattern in a text, which then has the most places to fit.
    return Extent.FAIR


class _ExtremeGenerator(Generator):
    def __init__(self, plan: Plan, rng: random.Random, extreme: Extreme) -> None:
        super().__init__(plan, rng, plan.largest_size, 2, SEARCH_WORK + 200 * plan.largest_size)
        self.pattern, self.extents = extreme.pattern, extreme.extents
        self.extent = Extent.MOST  # Of the column that is being drawn.

    def _draw_column(self, step: Step) -> None:
        name = step.name
        self.extent = self.extents.get(name.name, Extent.MOST)
        if name.name in self.layout.choices:
            usual, self.pattern = self.pattern, Pattern.RANDOM  # One kind of query tests little.
            super()._draw_column(step)
            self.pattern = usual
            if name.scope and usual in (Pattern.ASCENDING, Pattern.DESCENDING):
                lists = split(self.columns[name.name], self.columns[name.scope[-1]])
                self.columns[name.name] = list(chain.from_iterable(map(self._ordered, lists)))
            return
        super()._draw_column(step)
        if self.extent == Extent.TREE:
            self._fit_to_a_tree(step)
        if step.graph and self.pattern in _SHAPED:
            self._reshape(step.graph[0], step.graph[1].descending)

    def _fit_to_a_tree(self, edges: Step) -> None:
        name, vertices = edges.name, _edge_counts(self.plan)[edges.name.name].vertices
        if all(each.name in self.columns for each in names_in(vertices)):
            counts = evaluate_rows(vertices, self.columns, name.scope)
            most = self.columns[name.name]
            self.columns[name.name] = [
                min(int(n) - 1, m) for n, m in zip(counts, most, strict=True)
            ]

    def _reshape(self, rule: GraphRule, descending: bool) -> None:
        """Replace each graph by as deep or as shallow a one, with the same number of edges."""
        counts = evaluate_rows(rule.vertices, self.columns, rule.scope)
        edges: list[tuple[int, int]] = []
        for m, n in zip(self.columns[rule.u.scope[-1]], counts, strict=True):
            shape = _star_edges if self.pattern == Pattern.LOWEST else _path_edges
            vertices = range(rule.first, rule.first + int(n))
            if self.pattern == Pattern.DESCENDING:
                vertices = vertices[::-1]
            edges += islice(cycle(shape(vertices)), m)
        if len(edges) == len(self.columns[rule.u.name]):
            lower, higher = (rule.v, rule.u) if descending else (rule.u, rule.v)
            self.columns[lower.name] = [u for u, _ in edges]
            self.columns[higher.name] = [v for _, v in edges]

    def rooms(self, step: Step, growth: Growth, rows: int) -> list[int]:
        if growth.is_optional:  # No list grows with it.
            return [step.bounds.high] * rows
        earlier = prod(max(evaluate(e, self.columns, step.name.scope)) for e in growth.earlier)
        room = self.size // max(1, rows * int(earlier))
        if growth.later > 1 and self.extent != Extent.MOST:
            room = max(isqrt(room), room // growth.later)
        if growth.is_exponent:
            return [room.bit_length()] * rows
        return [round(room ** (1 / growth.degree)) + 1] * rows

    def draw_sizes(self, lows: list[int], highs: list[int], rooms: list[int]) -> list[int]:
        tops = list(map(numbers.clamp, rooms, lows, highs))
        if self.extent == Extent.LEAST:
            return lows
        if self.extent == Extent.FEW:
            least = 0 if len(lows) > 1 else FEW // 2
            wanted = [low + self.rng.randint(least, FEW) for low in lows]
        elif self.extent == Extent.ROOT:
            wanted = [isqrt(2 * top) for top in tops]
        elif self.extent == Extent.HALF:
            wanted = [top // 2 for top in tops]
        else:
            return tops
        return list(map(numbers.clamp, wanted, lows, tops))

    def draw_integers(self, count: int, low: int, high: int) -> list[int]:
        if self.pattern == Pattern.MIXED:
            return super().draw_integers(count, low, high)
        if self.pattern == Pattern.WIDE:  # What is drawn between these and the top ends high.
            return numbers.uniform(self.rng, count, low, low + (high - low) // 100)
        if self.pattern == Pattern.FEW_VALUES:
            return numbers.uniform(self.rng, count, low, min(low + 2, high))
        return self._ordered(self.draw_between([low] * count, [high] * count))

    def draw_between(self, lows: list[int], highs: list[int]) -> list[int]:
        pattern, pairs = self.pattern, list(zip(lows, highs, strict=True))
        if pattern in (Pattern.MIXED, Pattern.FEW_VALUES):
            return super().draw_between(lows, highs) if pairs else []
        if pattern == Pattern.HIGHEST:
            return highs
        if pattern == Pattern.LOWEST:
            return lows
        if pattern == Pattern.ZIGZAG and len(pairs) > 1:
            return [pair[at % 2] for at, pair in enumerate(pairs)]
        if pattern in (Pattern.WIDE, Pattern.NEAR_THE_TOP):
            pairs = [(high - (high - low) // 100, high) for low, high in pairs]
        return [self.rng.randrange(low, high + 1) for low, high in pairs]

    def draw_distinct(self, count: int, low: int, high: int) -> list[int]:
        if self.pattern == Pattern.HIGHEST:
            return list(range(high, high - count, -1))
        if self.pattern == Pattern.LOWEST:
            return list(range(low, low + count))
        values = super().draw_distinct(count, low, high)
        if self.pattern == Pattern.ZIGZAG:  # As a permutation, this is one long cycle.
            values.sort()
            return values[1:] + values[:1]
        if self.pattern == Pattern.RANDOM:
            self.rng.shuffle(values)
        return self._ordered(values)

    def draw_strings(self, lengths: list[int], alphabet: str) -> list[str]:
        if self.pattern == Pattern.MIXED:
            return super().draw_strings(lengths, alphabet)
        return [self._string(length, alphabet) for length in lengths]

    def _string(self, length: int, alphabet: str) -> str:
        pattern, letters = self.pattern, alphabet
        if pattern == Pattern.ZIGZAG:
            return (alphabet[:2] * length)[:length]
        if pattern == Pattern.WIDE and length:
            return alphabet[0] * (length - 1) + alphabet[:2][-1]
        if pattern == Pattern.HIGHEST:
            letters = alphabet[-1]
        elif pattern == Pattern.LOWEST:
            letters = alphabet[0]
        elif pattern == Pattern.FEW_VALUES:
            letters = alphabet[:2]
        elif pattern == Pattern.NEAR_THE_TOP:
            letters = alphabet[0] * 4 * len(alphabet) + alphabet
        indexes = self._ordered(numbers.uniform(self.rng, length, 0, len(letters) - 1))
        return "".join(letters[at] for at in indexes)

    def _ordered(self, values: list[int]) -> list[int]:
        if self.pattern in (Pattern.ASCENDING, Pattern.DESCENDING):
            return sorted(values, reverse=self.pattern == Pattern.DESCENDING)
        return values


def _path_edges(vertices: range) -> Iterator[tuple[int, int]]:
    """Yield every edge: those of a path first, and then the shortest ways across it."""
    for distance in range(1, len(vertices)):
        yield from zip(vertices, vertices[distance:], strict=False)


def _star_edges(vertices: range) -> Iterator[tuple[int, int]]:
    """Yield every edge: those of the first vertex, then those of the second, and so on."""
    for at, centre in enumerate(vertices):
        yield from ((centre, other) for other in vertices[at + 1 :])
