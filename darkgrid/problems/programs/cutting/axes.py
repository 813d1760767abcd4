"""A text with fewer items along one axis, and its counts and indexes kept in step."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Literal

import numpy as np

from darkgrid.problems.programs.cutting.layout import Block, Ints, Mask, Page


@dataclass(frozen=True, eq=False)
class Run:
    """Words that belong to an axis. `items` has the item of each word, or of each letter."""

    block: Block
    words: Ints
    items: Ints
    kind: Literal["lines", "words", "letters"]

    @cached_property
    def size(self) -> int:
        return int(self.items.max()) + 1


@dataclass(frozen=True, eq=False)
class Column:
    """Words that may be indexes."""

    block: Block
    words: Ints
    lowest: int
    highest: int


@dataclass(frozen=True, eq=False)
class Axis:
    """Items that can go: tests, lines, elements, letters, a grid's columns or a graph's vertices.

    An index of an item that goes moves to the next item. With `links`, which are a column of
    parents or the two ends of edges, it moves to a linked item, so what was connected stays so.
    With `drops` its line goes instead, unless that is an edge that connects.
    """

    page: Page
    size: int
    count: int | None
    runs: tuple[Run, ...]
    indexes: tuple[Column, ...] = ()
    base: int = 1
    drops: bool = False
    links: tuple[Column, ...] = ()
    _texts: dict[bytes, str | None] = field(default_factory=dict, init=False)

    @property
    def share(self) -> float:
        return sum(len(run.words) for run in self.runs) / len(self.page.words)

    def write(self, kept: Mask) -> str | None:
        """The text with only these items. A pass that is run again gets it at no cost."""
        if (key := np.packbits(kept).tobytes()) not in self._texts:
            self._texts[key] = self._write(kept)
        return self._texts[key]

    def _write(self, kept: Mask) -> str | None:
        page, left = self.page, int(kept.sum())
        if not left and self.indexes:
            return None
        kept = np.append(kept, True)  # Item `size` is the end of a half-open range.
        words, alive = page.words.copy(), np.ones(len(page.words), dtype=bool)
        for run in self.runs:
            stays = kept[run.items]
            if not kept[0] and run.items.min() == 1:  # Of n - 1 entries, the first item has none.
                stays &= run.items != kept.argmax()
            if run.kind == "letters":
                mask = stays.tolist()
                words[run.words] = ["".join(compress(word, mask)) for word in words[run.words]]
            else:
                alive[run.words[~stays]] = False
        heirs = self._heirs(kept) if self.links else np.arange(len(kept))
        for block, lines in self._lost_lines(kept, heirs).items():
            alive &= ~lines[page.lines]
            if block.count is not None:
                words[block.count] = str(page.values[block.count] - lines.sum())
        ranks = np.append(np.minimum(kept.cumsum() - kept, left - 1)[heirs[:-1]], [left, -1])
        for column in self.indexes:
            at = column.words[alive[column.words]]
            old = page.values[at] - self.base
            if column in self._permutations:
                new = old.argsort().argsort() + column.lowest
            else:
                new = ranks[old] + self.base
            words[at] = list(map(str, new.tolist()))
        if len(self.links) == 2 and (np.less(*(ends := [*map(self._items, self.links)]))).all():
            # The format may insist that an edge's lower end comes first.
            turned = ranks[ends[0]] > ranks[ends[1]]
            one, other = (column.words[turned] for column in self.links)
            words[one], words[other] = words[other], words[one]
        if self.count is not None:
            words[self.count] = str(page.values[self.count] * left // self.size)
        return page.write(words, alive)

    def _items(self, column: Column) -> Ints:
        return np.asarray(self.page.values[column.words] - self.base)

    def _lost_lines(self, kept: Mask, heirs: Ints) -> dict[Block, Mask]:
        lost: dict[Block, Mask] = defaultdict(lambda: np.zeros(len(self.page.widths), dtype=bool))
        for column in self.indexes if self.drops else ():
            if column.block.count not in (None, self.count):
                lost[column.block][self.page.lines[column.words[~kept[self._items(column)]]]] = True
        if len(self.links) == 2:
            one, other = map(self._items, self.links)
            parents, moved = self._forest[0], ~(kept[one] & kept[other])
            spare = moved & (parents[one] != other) & (parents[other] != one)
            low, high = np.minimum(heirs[one], heirs[other]), np.maximum(heirs[one], heirs[other])
            order = np.lexsort((spare, moved))  # Of equal edges, the first in this order stays.
            first = np.zeros(len(one), dtype=bool)
            first[order[np.unique((low * len(kept) + high)[order], return_index=True)[1]]] = True
            edges = self.links[0].block
            gone = ~first | (low == high) | (spare & self.drops)
            lost[edges][edges.start : edges.stop] = moved & gone
        return lost

    def _heirs(self, kept: Mask) -> Ints:
        """Each item's nearest kept ancestor, or else the highest kept item."""
        parents, order = self._forest
        heirs = np.where(kept, np.arange(len(kept)), parents)
        for _ in range(self.size.bit_length()):
            heirs = heirs[heirs]
        return np.where(kept[heirs], heirs, order[kept[order].argmax()])

    @cached_property
    def _forest(self) -> tuple[Ints, Ints]:
        """Each item's parent, and the items with parents first."""
        parents = np.arange(self.size + 1)
        if len(self.links) == 1:
            parents[-1 - len(self.links[0].words) : -1] = self._items(self.links[0])
            return parents, np.arange(self.size)
        one, other = map(self._items, self.links)
        tails, heads = np.append(one, other), np.append(other, one)
        beside = heads[tails.argsort(kind="stable")].tolist()
        starts = [0, *np.bincount(tails, minlength=self.size).cumsum().tolist()]
        found: dict[int, int] = {}
        for root in range(self.size):
            queue = [] if root in found else [found.setdefault(root, root)]
            for item in queue:
                for child in beside[starts[item] : starts[item + 1]]:
                    if child not in found:
                        found[child] = item
                        queue.append(child)
        parents[list(found)] = list(found.values())
        return parents, np.array(list(found))

    @cached_property
    def _permutations(self) -> list[Column]:
        return [
            column
            for column in self.indexes
            if len(column.words) == self.size == column.highest - column.lowest + 1
            and np.bincount(self.page.values[column.words]).max() == 1
            and column not in self.links
        ]
