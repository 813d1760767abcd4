"""Guesses at how an input of an unknown format falls into tests, blocks of lines and columns.

A guess has a `doubt`, by which guesses are tried, lowest first. A wrong one only wastes attempts.
"""

import heapq
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, cycle, islice, product

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Words = NDArray[np.object_]

NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,19})(\.[0-9]+)?")
HEADER = 6  # The most words on a line of counts.
EXTRA_LINES = {0: 0.5, -1: 0.7, 1: 1.2}  # The doubt that n counts n + this many lines.
TYPES = 6  # The most types of query.


class Page:
    """A text as one array of words, so that a megabyte is edited without a loop in Python.

    A word is known by its place in that array. A blank line holds one empty word.
    """

    def __init__(self, text: str) -> None:
        self._newline = "\r\n" if "\r\n" in text else "\n"
        body = text.removesuffix(self._newline)
        self._ending = text[len(body) :]
        words = body.replace(self._newline, " ").split(" ")
        self.words: Words = np.array(words, dtype=object)
        self.widths = np.array([line.count(" ") + 1 for line in body.split(self._newline)])
        self.starts = np.append(0, self.widths.cumsum())
        self.lines = np.arange(len(self.widths)).repeat(self.widths)
        # -1 stands for a word that can be neither a count nor an index.
        self.values = np.array([int(w) if len(w) < 9 and w.isdecimal() else -1 for w in words])

    def span(self, start: int, stop: int) -> Ints:
        """The words of these lines."""
        return np.arange(self.starts[start], self.starts[stop])

    def write(self, words: Words, alive: Mask | slice = slice(None)) -> str:
        lines = self.lines[alive]
        parts = [" "] * (2 * len(lines) - 1)
        parts[::2] = words[alive].tolist()
        gaps = np.array([" ", self._newline], dtype=object)
        parts[1::2] = gaps[np.sign(np.diff(lines))].tolist()
        return "".join(parts) + self._ending


@dataclass(frozen=True)
class Block:
    """Lines of one kind, and the word that counts them. Most other lines are blocks of one."""

    start: int
    stop: int
    count: int | None = None

    @property
    def is_line(self) -> bool:
        return self.count is None and self.stop - self.start == 1


def layouts(page: Page, start: int, stop: int) -> list[tuple[float, tuple[Block, ...]]]:
    """The likeliest ways to divide these lines into blocks: few, even, and each with its count."""
    starts = page.starts
    changes = np.append(0, np.diff(page.widths) != 0).cumsum()

    def steps(at: int, blocks: tuple[Block, ...]) -> Iterator[tuple[float, Block]]:
        for end in {stop, min(stop, int(changes.searchsorted(changes[at], "right")))} - {at + 1}:
            yield 5, Block(at, end)
        lines = [b.start for b in blocks if b.is_line and page.widths[b.start] <= HEADER]
        words = [w for line in lines[:2] + lines[2:][-1:] for w in range(*starts[line : line + 2])]
        counts = {word: int(page.values[word]) for word in words}
        is_array = page.widths[at] > 2 and {page.widths[at], page.widths[at] + 1} & {
            *counts.values()
        }
        yield 0.4 if is_array else 1, Block(at, at + 1)
        is_list = 1 < page.widths[at] <= HEADER  # In `n m` with n = m, it is m that counts those.
        latest = max((b.count for b in blocks if b.count is not None), default=-1)
        for (count, size), (extra, doubt) in product(counts.items(), EXTRA_LINES.items()):
            if at < at + size + extra <= stop:
                doubt += 0.4 * (count <= latest) + 0.15 * (
                    is_list and counts.get(count + 1) == size
                )
                yield doubt, Block(at, at + size + extra, count)

    found = []
    queue: list[tuple[float, int, int, tuple[Block, ...]]] = [(0, 0, start, ())]
    for turn in range(200):
        if not queue:
            break
        doubt, _, at, blocks = heapq.heappop(queue)
        for number, (more, block) in enumerate(steps(at, blocks)):
            more += doubt + 0.7 * (changes[at] != changes[block.stop - 1])
            if block.stop == stop:
                found.append((more, (*blocks, block)))
            else:
                heapq.heappush(queue, (more, 100 * turn + number, block.stop, (*blocks, block)))
    found.sort(key=lambda layout: layout[0])
    return [layout for layout in found[:4] if layout[0] < found[0][0] + 1.1]


def columns(page: Page, block: Block) -> list[list[Ints]]:
    """The words that mean the same, by their position on the line and then by type of query."""
    words = page.span(block.start, block.stop)
    if block.is_line:
        return [[word] for word in words[:, None]] if len(words) <= HEADER else [[words]]
    if page.widths[block.start : block.stop].min() > HEADER:
        return [[words]]
    firsts = page.starts[page.lines[words]]
    positions = np.minimum(words - firsts, HEADER)
    types = sorted(set(page.words[page.starts[block.start : block.stop]].tolist()))
    masks = [page.words[firsts] == name for name in types] if len(types) <= TYPES else [True]
    return [
        [part for mask in masks if len(part := words[mask & (positions == position)])]
        for position in range(positions.max() + 1)
    ]


def splits(page: Page) -> Iterator[tuple[float, int | None, list[int]]]:
    """Ways to divide the text into tests: the word that counts them, and their bounds in lines.

    A test is one or two parts, each as long as a constant plus some numbers of its first line.
    """
    widths, starts, lines = page.widths.tolist(), page.starts.tolist(), len(page.widths)
    sums = [terms for size in range(3) for terms in combinations(range(3), size)]
    rules = [(terms, extra) for terms in sums for extra in range(not terms, 6)]
    steps = lines // 2 + 20_000  # Shared by all walks, which keeps the search linear.

    def walk(at: int, stop: int, most: int, *parts: tuple[tuple[int, ...], int]) -> list[int]:
        """The bounds of at most `most` tests that fill these lines, if there are such."""
        nonlocal steps
        if len(parts) == 1 and not parts[0][0]:
            even = (stop - at) % parts[0][1] == 0 and len({*widths[at : stop : parts[0][1]]}) == 1
            return list(range(at, stop + 1, parts[0][1])) if even else []
        heads: list[int] = []
        for terms, extra in islice(cycle(parts), min(steps, most * len(parts))):
            steps -= 1
            sizes = [int(page.values[starts[at] + t]) if t < widths[at] else -1 for t in terms]
            if -1 in sizes or (
                len(heads) >= len(parts) and widths[at] != widths[heads[-len(parts)]]
            ):
                break
            heads.append(at)
            if not heads[-1] < (at := at + sum(sizes) + extra) < stop:
                break
        return [*heads[:: len(parts)], at] if at == stop and len(heads) % len(parts) == 0 else []

    if widths[0] == 1 and 0 < (tests := int(page.values[0])) < lines - 1:
        for parts in [*product(rules), *product(rules, rules)]:
            if len(bounds := walk(1, lines, tests, *parts)) == tests + 1:
                yield 1, 0, bounds
                return
    is_closed = set(page.words[starts[-2] :]) <= {"0", "-1", "END", "#", "*"}
    for stop, rule in product({lines - is_closed, lines} - {0}, rules[:0:-1]):
        if len(bounds := walk(0, stop, lines, rule)) > 2:
            yield 3, None, bounds
