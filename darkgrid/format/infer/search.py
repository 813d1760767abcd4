"""Search for the simplest layouts that fit some samples.

The search reads all the samples side by side, and adds one item at a time to the cheapest layout
so far, as Dijkstra's algorithm does. An item costs more the rarer it is in statements. The body of
a repeat is found in the same way, from the rows of its first run.
"""

from __future__ import annotations

import heapq
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from darkgrid.format.infer.layout import (
    INTEGER,
    OPEN,
    Choice,
    Count,
    Field,
    Item,
    Layout,
    Line,
    Reader,
    Repeat,
    Row,
    Sample,
    is_table,
)

LINE_COST = 1.0
TOKEN_COST = 0.4
ARRAY_COST = 0.7
ROW_ARRAY_COST = 1.3  # The rows of a table are `u v w` sooner than `a[n]`, up to three columns.
REPEAT_COST = 0.5
CHOICE_COST = 2.5
FIXED_COUNT_COST = 2.5
MARKER_COST = 0.5
TO_END_COST = 2.0
OPEN_ARRAY_COST = 1.5
UNEXPLAINED_COST = 1.2  # For each doubling of the values or runs that no count announces.
BARE_REPEAT_COST = 2.0  # For a repeat that starts with another repeat.
INTERLEAVED_COST = 0.6  # Lines that look alike are sooner two tables than pairs of rows.
UNPROVEN_COST = 1.0  # For a count that is never above 1, which fits by chance too easily.
# The cost of each (factor, offset) that a count may have.
COUNT_COSTS = {(1, 0): 0.0, (1, -1): 1.0, (2, 0): 1.5, (1, 1): 2.5, (2, -1): 2.5, (4, 0): 3.0}

MARGIN = 3.0  # A layout that costs this much more than the cheapest one is not plausible.
MOST_TOKENS = 8  # A wider line has to be an array.
MOST_ITEMS = (12, 7, 3, 1)  # In a block, by the number of repeats around it.
MOST_RIVALS = (12, 4, 2, 4)  # How many blocks may end at the same rows, likewise.
MOST_TAGS = 8
STEPS = {1: 8_000, 2: 22_000, 3: 12_000}  # The budget of each round, by its deepest repeat.

MARKER = re.compile(r"0|-1|0\.0+|[#*.$]|END|end|EOI|ENDOFINPUT|QUIT")


@dataclass(frozen=True)
class Block:
    """Some items, their cost, and where they leave each reader."""

    cost: float
    items: Layout
    readers: Sequence[Reader]


def find_layouts(samples: Sequence[Sample]) -> dict[Layout, float]:
    """Return the cheapest layouts that fit all the samples, each with its cost."""
    found: dict[Layout, float] = {}
    ceiling = 40.0
    # Each round allows deeper repeats, so that deep dead ends cannot starve a shallow layout.
    for deepest, steps in STEPS.items():
        search = _Search(deepest, ceiling, steps + 2 * sum(len(s.rows) for s in samples))
        for block in search.blocks([Reader(sample) for sample in samples], (), 0.0):
            if not any(reader.left for reader in block.readers):
                found[block.items] = block.cost
                ceiling = search.ceiling = min(ceiling, block.cost + MARGIN)
    return {layout: cost for layout, cost in found.items() if cost <= ceiling}


class _Search:
    """One round of the search. A `path` holds the position of each repeat around a block."""

    def __init__(self, deepest: int, ceiling: float, steps: int) -> None:
        self.deepest = deepest
        self.ceiling = ceiling
        self.steps = steps

    def blocks(
        self, readers: Sequence[Reader], path: tuple[int, ...], spent: float
    ) -> Iterator[Block]:
        """Yield the blocks that every reader can read next, cheapest first."""
        depth = len(path)
        most_items = 1 if depth == self.deepest else MOST_ITEMS[depth]
        order = itertools.count()
        heap = [(0.0, next(order), Block(0.0, (), readers))]
        rivals: Counter[tuple[int, ...]] = Counter()
        while heap:
            block = heapq.heappop(heap)[-1]
            if spent + block.cost > self.ceiling:
                return
            place = tuple(reader.at for reader in block.readers)
            rivals[place] += 1
            if rivals[place] > MOST_RIVALS[depth]:
                continue
            if block.items:
                yield block
            if len(block.items) == most_items or not any(r.left for r in block.readers):
                continue
            here = (*path, len(block.items))
            for cost, item in self._items(block.readers, here, spent + block.cost):
                if self.steps <= 0:
                    break
                if longer := self._extend(block, item, cost):
                    heapq.heappush(heap, (longer.cost, next(order), longer))

    def _extend(self, block: Block, item: Item, cost: float) -> Block | None:
        """Return `block` with `item` added, or None if one of its readers cannot read that."""
        moved = []
        unexplained = 0
        for reader in map(Reader.copy, block.readers):
            fits = reader.read((item,))
            self.steps -= 1 + len(reader.visits)
            if not fits:
                return None
            unexplained = max(unexplained, reader.unexplained)
            moved.append(reader.copy())
        cost += UNEXPLAINED_COST * math.log2(1 + unexplained)
        return Block(block.cost + cost, (*block.items, item), moved)

    def _items(
        self, readers: Sequence[Reader], path: tuple[int, ...], spent: float
    ) -> Iterator[tuple[float, Item]]:
        """Yield the items that are worth trying next, each with its cost."""
        counts = list(_counts(readers))
        self.steps -= len(counts) * len(readers) // 4
        yield from _lines(readers, counts, ".".join(map(str, path)))
        if len(path) <= self.deepest:
            yield from self._repeats(readers, counts, path, spent)
        if len(path) == 1:
            yield from self._open_repeats(readers, path, spent)

    def _repeats(
        self,
        readers: Sequence[Reader],
        counts: list[tuple[float, Count]],
        path: tuple[int, ...],
        spent: float,
    ) -> Iterator[tuple[float, Item]]:
        """Yield the repeats that have a count."""
        run = min(r.sample.runs[r.at] if r.left else 0 for r in readers)
        if run >= 3 and len(path) == 1:
            cost = FIXED_COUNT_COST + math.log2(run) / len(readers)
            counts = [*counts, (cost, Count(None, offset=run))]
        bodies: dict[tuple[Reader, ...], list[Block]] = {}
        for cost, count in counts:
            times = {reader: count.value(reader.scope) for reader in readers}
            if not all(0 <= times[reader] <= reader.left for reader in readers):
                continue
            running = tuple(reader for reader in readers if times[reader])
            if not running:
                continue
            cost += REPEAT_COST
            if max(times.values()) == 1:
                if count.factor != 1 or count.offset > 0:
                    continue
                cost += UNPROVEN_COST
            if running not in bodies:
                bodies[running] = list(self.blocks(running, path, spent + REPEAT_COST))
            for body in bodies[running]:
                repeat = Repeat(count, body.items)
                total = cost + body.cost + _body_cost(repeat)
                if spent + total <= self.ceiling and (count.key or is_table(repeat)):
                    yield total, repeat
            rows = [row for r in running for row in r.sample.rows[r.at : r.at + min(times[r], 999)]]
            self.steps -= len(rows) // 8
            yield from _choices(rows, count, cost, path)

    def _open_repeats(
        self, readers: Sequence[Reader], path: tuple[int, ...], spent: float
    ) -> Iterator[tuple[float, Item]]:
        """Yield the repeats that run to an end marker, or to the end of the input."""
        if path[0] > 1 or not all(reader.left for reader in readers):
            return
        endings: list[tuple[float, Row | None]] = [(TO_END_COST + path[0], None)]
        last = readers[0].sample.rows[-1]
        if all(map(MARKER.fullmatch, last)) and all(r.sample.rows[-1] == last for r in readers):
            endings.append((MARKER_COST + path[0], last))
        for cost, marker in endings:
            for body in self.blocks(readers, path, spent + cost):
                if isinstance(body.items[0], Line) and any(r.left for r in body.readers):
                    yield cost + body.cost, Repeat(None, body.items, marker)


def _counts(readers: Sequence[Reader]) -> Iterator[tuple[float, Count]]:
    """Yield the counts that the integers in scope could give, each with its cost."""
    for age, key in enumerate(reversed(readers[0].scope)):
        if all(0 <= reader.scope.get(key, -1) <= reader.sample.tokens for reader in readers):
            for (factor, offset), cost in COUNT_COSTS.items():
                yield cost + 0.01 * age, Count(key, factor, offset)


def _lines(
    readers: Sequence[Reader], counts: list[tuple[float, Count]], place: str
) -> Iterator[tuple[float, Line]]:
    """Yield the lines that may fit the next row of every reader."""
    reader = max(readers, key=lambda reader: len(reader.row))
    row = reader.row
    singles = tuple(Field(f"{place}:{at}") for at in range(min(len(row), MOST_TOKENS)))
    if len(row) <= MOST_TOKENS:
        yield LINE_COST + TOKEN_COST * len(row), Line(singles)
    if len(row) >= 5:
        fixed = Field(f"{place}:0", Count(None, offset=len(row)))
        yield LINE_COST + FIXED_COUNT_COST, Line((fixed,))
    if len(row) >= 2:
        marker = row[-1] if row[-1] in ("0", "-1") else None
        array = (Field(f"{place}:0", OPEN),)
        if marker:
            yield LINE_COST + OPEN_ARRAY_COST - MARKER_COST, Line(array, marker=marker)
        yield LINE_COST + OPEN_ARRAY_COST, Line(array)
    for before in range(min(len(row), 4)):
        own = [(0.5, Count(field.key)) for field in singles[:before]]
        scope = reader.scope | {
            field.key: int(token)
            for field, token in zip(singles[:before], row, strict=False)
            if INTEGER.fullmatch(token)
        }
        for cost, count in own + counts if before <= 1 else own:
            if count.value(scope) != len(row) - before:
                continue
            if count.factor > 1 and scope.get(count.key or "") == 1:
                continue  # Any line would be some multiple of a 1.
            cost += LINE_COST + ARRAY_COST + 2 * TOKEN_COST * before
            if len(row) - before == 1:
                cost += UNPROVEN_COST
            yield cost, Line((*singles[:before], Field(f"{place}:{before}", count)))


def _body_cost(repeat: Repeat) -> float:
    """Return what a body costs in a repeat, beyond its own items."""
    first = repeat.body[0]
    if isinstance(first, Repeat):
        return BARE_REPEAT_COST
    if is_table(repeat) and isinstance(first, Line) and first.count:
        return ROW_ARRAY_COST - ARRAY_COST
    shapes = {(len(each.fields), each.count) for each in repeat.body if isinstance(each, Line)}
    has_only_lines = all(isinstance(each, Line) for each in repeat.body)
    if len(repeat.body) > 1 and has_only_lines and len(shapes) == 1:
        return INTERLEAVED_COST
    return 0.0


def _choices(
    rows: list[Row], count: Count, cost: float, path: tuple[int, ...]
) -> Iterator[tuple[float, Item]]:
    """Yield a repeat of queries, if the first token of each row says how wide the row is."""
    widths: dict[str, set[int]] = defaultdict(set)
    for row in rows:
        if not row:
            return
        widths[row[0]].add(len(row))
    if not 2 <= len(widths) <= min(MOST_TAGS, len(rows)) or any(
        len(seen) > 1 for seen in widths.values()
    ):
        return
    all_widths = set.union(*widths.values())
    numbered = all(len(tag) == 1 and tag in "012345678" for tag in widths)
    named = not any(re.search(r'[0-9"\\]', tag) for tag in widths)
    if not (numbered or named) or max(all_widths) > MOST_TOKENS:
        return
    if len(all_widths) > 1:
        cost += CHOICE_COST + 2 * len(widths) / len(rows)
        if numbered and int(max(widths)) > len(widths) + 1:
            cost += CHOICE_COST
    elif numbered and len(widths) <= 3 and len(rows) >= 6 * len(widths) and min(all_widths) > 2:
        # So few different numbers in so many rows are types, each with rules of its own.
        cost += LINE_COST + TOKEN_COST * (min(all_widths) - 1)
    else:
        return
    place = ".".join(map(str, path))
    lines = tuple(
        Line(tuple(Field(f"{place}/{tag}:{at}") for at in range(min(widths[tag]) - 1)), tag)
        for tag in sorted(widths)
    )
    yield cost, Repeat(count, (Choice(lines),))
