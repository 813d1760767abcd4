"""The layouts that the search proposes, and how a sample is read with one.

A layout says only which tokens go together. Its fields have no names, kinds or rules yet: each is
known by a key, which is its place in the layout.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

Row = tuple[str, ...]
Scope = dict[str, int]  # The single integers that have been read so far, by key.

INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")


class Sample:
    """A sample input as rows of tokens."""

    def __init__(self, text: str) -> None:
        self.rows = [
            tuple(line.split()) for line in text.removeprefix("\ufeff").rstrip().split("\n")
        ]
        self.tokens = sum(map(len, self.rows))
        self.letters = len(text)
        # How many rows from each one on have its width, so that a table is skipped in one step.
        self.runs = [1] * len(self.rows)
        for at in reversed(range(len(self.rows) - 1)):
            if len(self.rows[at]) == len(self.rows[at + 1]):
                self.runs[at] = self.runs[at + 1] + 1


@dataclass(frozen=True)
class Count:
    """`factor * field + offset`, or just `offset` if there is no `key`."""

    key: str | None
    factor: int = 1
    offset: int = 0

    def value(self, scope: Scope) -> int:
        """Return the count in `scope`, or -1 if its field is not an integer there."""
        if self.key is None:
            return self.offset
        if self.key not in scope:
            return -1
        return self.factor * scope[self.key] + self.offset


OPEN = Count(None, offset=-1)  # The count of an array that runs to the end of its line.


@dataclass(frozen=True)
class Field:
    """One token, or an array of `count` tokens."""

    key: str
    count: Count | None = None
    is_text: bool = False  # Whether it is known to be a string, even where it looks like a number.


@dataclass(frozen=True)
class Line:
    """One line, of which only the last field may be an array.

    A `tag` is a fixed first token, and a `marker` is a fixed last token that ends an open array.
    """

    fields: tuple[Field, ...]
    tag: str | None = None
    marker: str | None = None

    @property
    def start(self) -> int:
        """The position of the first field in a row."""
        return 0 if self.tag is None else 1

    @property
    def count(self) -> Count | None:
        """The count of the line's array, if it has one."""
        return self.fields[-1].count if self.fields else None


@dataclass(frozen=True)
class Choice:
    """One of several lines, which their tags tell apart."""

    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Repeat:
    """`body`, `count` times. Without a count it goes on to the `marker` line, or to the end."""

    count: Count | None
    body: Layout
    marker: Row | None = None


Item = Line | Choice | Repeat
Layout = tuple[Item, ...]


def walk(
    layout: Layout, around: tuple[Repeat, ...] = ()
) -> Iterator[tuple[Line, tuple[Repeat, ...]]]:
    """Yield each line of `layout` with the repeats around it, outermost first."""
    for item in layout:
        if isinstance(item, Repeat):
            yield from walk(item.body, (*around, item))
        elif isinstance(item, Choice):
            for line in item.lines:
                yield line, around
        else:
            yield item, around


@dataclass(frozen=True)
class Visit:
    """The rows that one line of a layout has read: a single row, or all the rows of a table."""

    line: Line
    rows: range
    scope: Scope


def is_table(repeat: Repeat) -> bool:
    """Return whether `repeat` is a counted run of one line whose width cannot change."""
    line = repeat.body[0]
    if repeat.count is None or len(repeat.body) > 1 or not isinstance(line, Line):
        return False
    if line.count is None:
        return bool(line.fields)
    return line.count != OPEN and all(field.key != line.count.key for field in line.fields)


class Reader:
    """A position in a sample. It keeps the visits that it has made, and the integers in scope."""

    def __init__(self, sample: Sample, at: int = 0, scope: Scope | None = None) -> None:
        self.sample = sample
        self.at = at
        self.scope = scope or {}  # Replaced, never changed: visits and other readers share it.
        self.visits: list[Visit] = []
        self.unexplained = 0  # How many of the values or runs read had no count to announce them.

    def copy(self) -> Reader:
        """Return a new reader at the same position."""
        return Reader(self.sample, self.at, self.scope)

    @property
    def left(self) -> int:
        """The number of rows that are still unread."""
        return len(self.sample.rows) - self.at

    @property
    def row(self) -> Row:
        """The next row. After the end it is blank, since a file may lose its last blank lines."""
        return self.sample.rows[self.at] if self.left else ()

    def read(self, layout: Layout) -> bool:
        """Move past `layout`, and return whether the rows fit it."""
        return all(map(self._read_item, layout))

    def _read_item(self, item: Item) -> bool:
        if isinstance(item, Line):
            return self._read_line(item)
        if isinstance(item, Choice):
            return any(self._read_line(line) for line in item.lines if self.row[:1] == (line.tag,))
        if item.count is None:
            return self._read_to_end(item)
        times = item.count.value(self.scope)
        if not 0 <= times <= self.left:
            return False
        if is_table(item):
            assert isinstance(item.body[0], Line)
            return self._read_table(item.body[0], times)
        return all(self._read_once(item.body) for _ in range(times))

    def _read_line(self, line: Line) -> bool:
        row = self.row
        self.scope = self.scope | {
            field.key: int(token)
            for field, token in zip(line.fields, row[line.start :], strict=False)
            if field.count is None and INTEGER.fullmatch(token)
        }
        if not self.left:
            return self._fits(line, row)
        if line.count == OPEN:
            self.unexplained += len(row)
        return self._read_table(line, 1)

    def _fits(self, line: Line, row: Row) -> bool:
        width = line.start + len(line.fields)
        if line.count is None:
            return len(row) == width
        if line.count == OPEN:
            return len(row) >= width and line.marker in (None, row[-1])
        length = line.count.value(self.scope)
        return length >= 0 and len(row) == width - 1 + length

    def _read_table(self, line: Line, times: int) -> bool:
        if times == 0:
            return True
        if self.sample.runs[self.at] < times or not self._fits(line, self.row):
            return False
        self.visits.append(Visit(line, range(self.at, self.at + times), self.scope))
        self.at += times
        return True

    def _read_once(self, body: Layout) -> bool:
        outer, start = self.scope, self.at
        fits = self.read(body)
        self.scope = outer
        return fits and self.at > start

    def _read_to_end(self, repeat: Repeat) -> bool:
        while self.left and self.row != repeat.marker:
            if repeat.marker is None or len(repeat.marker) == 1:  # A lone 0 may be a value.
                self.unexplained += 1
            if not self._read_once(repeat.body):
                return False
        if repeat.marker is None:
            return True
        if not self.left:
            return False
        self.at += 1
        return True
