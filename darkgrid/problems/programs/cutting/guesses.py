"""Guesses at what each count counts, and at which numbers index it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise, product
from typing import TypeVar

import numpy as np

from darkgrid.problems.programs.cutting.axes import Axis, Column, Run
from darkgrid.problems.programs.cutting.layout import (
    HEADER,
    NUMBER,
    Block,
    Ints,
    Page,
    columns,
    layouts,
    splits,
)

FEW = 12  # The most tests, or lines of a block, that are cut inside one by one.
LARGEST = 2_000_000  # A greater count is only lowered, as any value is.

T = TypeVar("T")
Guesses = Iterator[tuple[float, Axis]]  # Each with its doubt.


@lru_cache(maxsize=1)
def axes(text: str) -> tuple[Axis, ...]:
    """Every guess, the likeliest first. They are kept for a pass that is cut off and run again."""
    page = Page(text)
    guesses: list[tuple[float, Axis]] = []
    sections = {(0, len(page.widths)): 0.0}
    for doubt, count, bounds in splits(page):
        words = page.span(bounds[0], bounds[-1])
        items = np.searchsorted(bounds, page.lines[words], "right") - 1
        tests = Run(Block(bounds[0], bounds[-1]), words, items, "lines")
        guesses.append((doubt, Axis(page, tests.size, count, (tests,))))
        if tests.size <= FEW:
            sections |= dict.fromkeys(pairwise(bounds), doubt - 0.5)
    for section, doubt in sections.items():
        for more, blocks in layouts(page, *section):
            guesses += [(doubt + more + most, axis) for most, axis in _axes(page, blocks)]
    # Of two that are about as likely, the one with more of the text comes first.
    guesses.sort(key=lambda guess: guess[0] - guess[1].share / 10)
    return tuple(axis for _, axis in guesses)


def _axes(page: Page, blocks: tuple[Block, ...]) -> Guesses:
    """Those of each count, those with no count, and those inside a block's first lines."""
    runs = [run for block in blocks for run in _runs(page, block)]
    counts = {block.count for block in blocks}
    # Blocks' counts are no indexes.
    parts = [(b, types) for b in blocks for types in columns(page, b) if types[0][0] not in counts]
    counted: set[Run] = set()
    for line in (block for block in blocks if block.is_line):
        if page.widths[line.start] > 2 and any(run.block == line for run in counted):
            continue
        header = page.span(line.start, line.stop)[:HEADER].tolist()
        for count in (word for word in header if 0 < page.values[word] <= LARGEST):
            fits = {run: fit for run in runs if (fit := _fit(page, run, count))}
            counted |= fits.keys()
            odds = dict(fits.values())
            if count in counts and page.values[count] in page.values[list({*header} - counts)]:
                # Of equal counts, one has the lines and the other most likely has the rest.
                odds = {run: 99 if run.kind == "lines" else 0.9 for run in odds}
            # A count of nothing that is written out, as of vertices, comes early.
            bare = count in header[:2] and line in blocks[:2] and count not in counts
            for doubt, chosen in _choices(odds):
                if chosen or bare:
                    guesses = _counted(page, count, chosen, _indexes(page, count, runs, parts))
                    yield from ((doubt + more, axis) for more, axis in guesses)
            yield from _halves(page, count, runs)
    for run in (run for run in runs if run.size > 1):
        doubt = 1.8 if run in counted or run.size <= HEADER else 0.3
        yield doubt, Axis(page, run.size, None, (run,))
        alike = tuple(other for other in runs if (other.size, other.kind) == (run.size, run.kind))
        if run in alike[1:2]:
            yield doubt, Axis(page, run.size, None, alike)
        yield from _brackets(page, run)
    for at in (at for b in blocks if not b.is_line for at in range(b.start, b.stop)[:FEW]):
        for run in (run for run in _runs(page, Block(at, at + 1)) if run.size > 1):
            before = range(page.starts[at], run.words[0])
            own = next((word for word in before if page.values[word] == run.size), None)
            yield 2 - (own is not None or run.kind == "letters"), Axis(page, run.size, own, (run,))
            yield from ((0.9, axis) for _, axis in _brackets(page, run))


def _runs(page: Page, block: Block) -> Iterator[Run]:
    """The block's lines, its columns of words, and its columns of letters."""
    words, widths = page.span(block.start, block.stop), page.widths[block.start : block.stop]
    if not block.is_line:
        yield Run(block, words, page.lines[words] - block.start, "lines")
    if np.ptp(widths) > 0:
        return
    width = int(widths[0])
    yield Run(block, words, np.arange(len(words)) % width, "words")
    for skip in range(1, min(width - 1, 4) if block.is_line else 0):
        if width - skip in page.values[words[:skip]]:
            yield Run(block, words[skip:], np.arange(width - skip), "words")
    for position in range(width if width <= HEADER else 0):
        strings = page.words[words[position::width]]
        is_string = len(strings[0]) > 1 and (width == 1 or not NUMBER.fullmatch(strings[0]))
        if is_string and len(set(map(len, strings))) == 1:
            yield Run(block, words[position::width], np.arange(len(strings[0])), "letters")


def _brackets(page: Page, run: Run) -> Guesses:
    """In a balanced word, matching brackets are one item. A count before it may count either."""
    word = page.words[run.words[0]]
    if run.kind != "letters" or len(run.words) > 1 or word.strip("()[]{}<>"):
        return
    items: list[int] = []
    opened: list[int] = []
    for letter in word:
        if letter in "([{<":
            opened.append((len(items) + len(opened)) // 2)
            items.append(opened[-1])
        elif opened:
            items.append(opened.pop())
    if len(items) == len(word) and not opened:
        counts = np.flatnonzero(np.isin(page.values[: run.words[0]], (len(word), len(word) // 2)))
        pairs = replace(run, items=np.array(items))
        yield 0, Axis(page, pairs.size, int(counts[-1]) if len(counts) else None, (pairs,))


def _fit(page: Page, run: Run, count: int) -> tuple[Run, float] | None:
    """The run as one that this word counts, and the odds of that."""
    size = int(page.values[count])
    if run.words[0] <= count or (run.kind == "lines" and run.block.count != count):
        return None
    # Short lines and numbers have all small lengths by chance.
    odds = 99 if run.kind == "lines" else run.size / (2 if run.block.is_line else 3.5)
    if run.kind == "letters" and NUMBER.fullmatch(page.words[run.words[0]]):
        odds /= 5
    if size == run.size:
        return run, odds
    if size == run.size - 1:
        return run, odds / 3
    if size == run.size + 1:
        return replace(run, items=run.items + 1), odds / 2
    if size == run.size / 2:
        return replace(run, items=run.items // 2), odds / 3
    return None


def _choices(odds: dict[T, float]) -> Iterator[tuple[float, tuple[T, ...]]]:
    """Those with odds of at least 1; then one mistake in that; then each alone, and all."""
    doubts = {tuple(thing for thing in odds if odds[thing] >= 1): 0.0}
    for wrong in sorted(odds, key=odds.__getitem__)[:8]:
        doubts.setdefault(tuple(t for t in odds if (odds[t] >= 1) != (t is wrong)), 0.5)
    for chosen in (*combinations(list(odds)[:4], 1), tuple(odds)):
        doubts.setdefault(chosen, 0.7)
    return ((doubt, chosen) for chosen, doubt in doubts.items())


def _indexes(
    page: Page, count: int, runs: list[Run], parts: list[tuple[Block, list[Ints]]]
) -> dict[Column, float]:
    """The columns that could index what this word counts, and the odds that they do."""
    size, odds = int(page.values[count]), {}
    for block, types in parts:
        fit = [w for w in types if 0 <= page.values[w].min() <= page.values[w].max() <= size]
        if fit and fit[0][0] > count:
            words = np.sort(np.concatenate(fit))
            column = Column(
                block, words, *(int(end(page.values[words])) for end in (np.min, np.max))
            )
            # The greatest of several indexes is seldom far below the count.
            odds[column] = 50 * (column.highest / size) ** min(len(words), 3)
            if len(words) == 1 and any(column.highest == run.size > HEADER for run in runs):
                odds[column] = 0.9
    return odds


def _counted(page: Page, count: int, runs: tuple[Run, ...], odds: dict[Column, float]) -> Guesses:
    """The axis of these runs, alone and with each likely choice of its indexes."""
    size = int(page.values[count])
    axis = Axis(page, size, count, runs)
    if runs:
        is_list = len(runs) == 1 and runs[0].block.stop - runs[0].block.start == size
        yield 0.1 if is_list else 0.2, axis
    if len(runs) > 1:  # What matters of a square may lie off its diagonal.
        yield 0.8, replace(axis, runs=(*runs[:-1], replace(runs[-1], items=runs[-1].items[::-1])))
    for (doubt, chosen), base in product(_choices(odds), (1, 0)):
        if any(column.lowest == 0 for column in chosen):
            doubt += 0.9 * base
        elif base == 0:
            sure = any(column.highest == size or len(column.words) > size for column in chosen)
            doubt += 0.9 if sure else 0.2
        if chosen:
            ways = _followed(replace(axis, indexes=chosen, base=base))
            yield from ((doubt + more, way) for more, way in ways)


def _followed(axis: Axis) -> Guesses:
    """The ways for the axis's indexes to follow its items."""
    # Lines seldom refer to each other, and vertices seldom merge without harm.
    own = {run.block for run in axis.runs if run.kind == "lines"}
    yield 0.1 if axis.runs and all(c.block not in own for c in axis.indexes) else 0.35, axis
    if any(column.block.count not in (None, axis.count) for column in axis.indexes):
        yield 0.16, replace(axis, drops=True)
    inside = [c for c in axis.indexes if axis.base <= c.lowest <= c.highest < axis.size + axis.base]
    for one, other in pairwise(inside):
        edges = one.block.stop - one.block.start
        if one.block == other.block and len(one.words) == len(other.words) == edges > 1:
            rest = tuple(run for run in axis.runs if run.block != one.block)
            merging = replace(axis, runs=rest, links=(one, other))
            yield 0 if one.block.count == axis.count and edges < axis.size else 0.14, merging
            if edges > 1.1 * axis.size:  # Merging alone would leave the graph ever denser.
                yield 0.13, replace(merging, drops=True)
            break
    for run, column in product(axis.runs[:2], axis.indexes[:3]):
        if run.block == column.block and axis.size - len(column.words) in (0, 1):
            yield 0.05 if len(run.words) < axis.size else 0.4, replace(axis, links=(column,))


def _halves(page: Page, count: int, runs: list[Run]) -> Guesses:
    """Where n counts 2^n, item i is the stretch from 2^i to 2^(i + 1), from either end."""
    size = int(page.values[count])
    if powers := [run for run in runs if run.size == 1 << min(size, 30) > 2]:
        for step in (1, -1):
            halves = (replace(run, items=np.frexp(run.items[::step])[1] - 1) for run in powers)
            yield 0.2 if size > 2 else 0.8, Axis(page, size, count, tuple(halves))
