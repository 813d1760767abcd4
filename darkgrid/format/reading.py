"""Read the text of an input into columns. This checks the layout and the types, not the rules."""

import json
import re
from typing import NoReturn

from darkgrid.format.columns import Column, Columns, Scope
from darkgrid.format.errors import IllegalInput
from darkgrid.format.expressions import MOST_DIGITS, Leaf, Name, evaluate_once
from darkgrid.format.layout import Array, Block, Choice, Layout, Line, Repeat, length_column
from darkgrid.text import counted, printable

# For each column, the line that each of its values is on.
LineNumbers = dict[str, list[int]]

INTEGER = re.compile(rf"0|-?[1-9][0-9]{{0,{MOST_DIGITS}}}")
REAL = re.compile(rf"(-?(?:0|[1-9][0-9]{{0,{MOST_DIGITS}}}))(?:\.([0-9]+))?")
MISSING_BLANK_LINES = 8  # An editor may strip the empty lines of empty arrays from a file's end.


def read_text(layout: Layout, text: str) -> tuple[Columns, LineNumbers]:
    """Return the columns of `text` and the lines of their values, or raise `IllegalInput`."""
    reader = _Reader(layout, text)
    reader.read_block(layout.body)
    for number in range(reader.line, reader.end):
        if extra := reader.lines[number].strip():
            raise IllegalInput(f"line {number + 1}: expected the end, but found {excerpt(extra)}")
    return reader.columns, reader.line_numbers


def excerpt(text: str) -> str:
    """Return the start of `text` in quotes, fit for a message."""
    return '"' + printable(text if len(text) <= 30 else text[:27] + "...") + '"'


class _Reader:
    def __init__(self, layout: Layout, text: str) -> None:
        self.layout = layout
        self.lines = text.removeprefix("\ufeff").split("\n")
        self.end = len(self.lines)  # Only blank lines come from here on.
        while self.end and not self.lines[self.end - 1].strip():
            self.end -= 1
        self.lines += [""] * MISSING_BLANK_LINES
        self.line = 0  # The number of lines read, and so the number of the current line.
        self.columns: Columns = {name: [] for name in layout.names}
        self.line_numbers: LineNumbers = {name: [] for name in layout.names}
        self.row: dict[Scope, int] = {(): 0}  # The current row of each scope that is being read.
        self.starts = {size: [0] for size in layout.lists}  # The first row of each list.

    def fail(self, message: str) -> NoReturn:
        raise IllegalInput(f"line {self.line}: {message}")

    def read_block(self, block: Block) -> None:
        for part in block:
            if isinstance(part, Repeat):
                self.read_repeat(part)
                continue
            self.line += 1
            if self.line > len(self.lines):
                raise IllegalInput(f"line {self.end + 1}: the input ends too early")
            text = self.lines[self.line - 1]
            if isinstance(part, Choice):
                self.read_choice(part, text.split())
            elif len(text) < 100 or not self.read_long_array(part, text):
                self.read_line(part, text.split())

    def read_long_array(self, line: Line, text: str) -> bool:
        """Read a line that is one array of integers without splitting it. Return whether it did."""
        array = line.items[0]
        if len(line.items) > 1 or not isinstance(array, Array):
            return False
        if self.layout.is_text(array.name) or array.name in self.layout.decimals:
            return False
        values = _quick_integers(text.rstrip())
        if values is None or self.count(array.size) not in (None, len(values)):
            return False
        self.columns[array.name] += values
        self.line_numbers[array.name] += [self.line] * len(values)
        self.store_size(array.size, len(values), self.line)
        return True

    def read_repeat(self, repeat: Repeat) -> None:
        scope, size = repeat.scope, repeat.scope[-1]
        count, first_line = self.count(size), self.line + 1
        if count is None or not self.read_table(repeat, count):
            start, done = self.first_row(scope), 0
            while done != count and (count is not None or not self.read_ending(repeat)):
                self.row[scope] = start + done
                self.read_block(repeat.body)
                done += 1
            count = done
        self.store_size(size, count, first_line)

    def read_table(self, repeat: Repeat, count: int) -> bool:
        """Read all rows at once, if each is one line of plain names. Return whether it did."""
        if count < 8 or len(repeat.body) > 1 or not isinstance(repeat.body[0], Line):
            return False
        items = repeat.body[0].items
        names = [item.name for item in items if isinstance(item, Name)]
        lines = self.lines[self.line : self.line + count]
        if len(names) < len(items) or len(lines) < count:
            return False
        if set(map(len, map(str.split, lines))) != {len(names)}:
            return False
        words = " ".join(lines).split()
        numbers = list(range(self.line + 1, self.line + count + 1))
        for offset, name in enumerate(names):
            self.store(name, words[offset :: len(names)], numbers)
        self.line += count
        return True

    def read_ending(self, repeat: Repeat) -> bool:
        """Return whether a repeat without a count ends here, and step over its marker if so."""
        if not repeat.marker:
            return self.line >= self.end
        if self.line >= self.end:
            self.line += 1
            self.fail(f"the input ends without the line {excerpt(' '.join(repeat.marker))}")
        if tuple(self.lines[self.line].split()) != repeat.marker:
            return False
        self.line += 1
        return True

    def read_choice(self, choice: Choice, words: list[str]) -> None:
        fitting = [index for index, line in enumerate(choice.lines) if line.may_be(words)]
        if not fitting:
            expected = " or ".join(f"`{line}`" for line in choice.lines)
            self.fail(f"expected {expected}, but {self.describe(words)}")
        self.append(choice.name, fitting[0])
        self.read_line(choice.lines[fitting[0]], words)
        for name in self.layout.names.values():
            if name.choice == choice.name and fitting[0] not in name.alternatives:
                if name.name in self.layout.lists:
                    self.store_size(name.name, 0, self.line)
                else:
                    self.append(name.name, "" if self.layout.is_text(name.name) else 0)

    def read_line(self, line: Line, words: list[str]) -> None:
        if not words and len(line.items) == 1:
            only = line.items[0]
            if only == "" or (isinstance(only, Name) and only.name in self.layout.alphabets):
                words = [""]
        at = 0
        for index, item in enumerate(line.items):
            if isinstance(item, Array):
                count = self.count(item.size)
                if count is None:
                    count = max(0, len(words) - at - len(line.items[index + 1 :]))
                if at + count > len(words):
                    found = f"found {len(words) - at:,}" if words else self.describe(words)
                    self.fail(f"expected {counted(count, 'value')} of {item.name}, but {found}")
                self.store(item.name, words[at : at + count], [self.line] * count)
                self.store_size(item.size, count, self.line)
                at += count
                continue
            if at == len(words) or (isinstance(item, str) and words[at] != item):
                self.fail(f"expected `{line}`, but {self.describe(words)}")
            if isinstance(item, Name):
                self.store(item.name, [words[at]], [self.line])
            at += 1
        if at < len(words):
            self.fail(f"expected {counted(at, 'value')} for `{line}`, but found {len(words):,}")

    def describe(self, words: list[str]) -> str:
        """Say what the current line has, for a message."""
        if words:
            return f"found {excerpt(' '.join(words))}"
        return "the input has ended" if self.line > self.end else "the line is empty"

    def count(self, size: str) -> int | None:
        """Return the length that the input has given for the next list, if it gives one."""
        expression = self.layout.lists[size]
        if expression is None:
            return None
        count = int(evaluate_once(expression, self.lookup))
        if count < 0:
            self.fail("a count is negative")
        return min(count, 10**18)

    def lookup(self, leaf: Leaf) -> int:
        row = self.row[leaf.scope]
        if isinstance(leaf, Name):
            return int(self.columns[leaf.name][row])
        return row - self.first_row(leaf.scope) + 1

    def first_row(self, scope: Scope) -> int:
        """Return the first row of the current list of `scope`."""
        return self.starts[scope[-1]][self.row[scope[:-1]]]

    def store_size(self, size: str, count: int, line: int) -> None:
        """Record a list's length, unless an earlier list with the same count has done so."""
        if len(self.columns[size]) == self.row[self.layout.names[size].scope]:
            self.columns[size].append(count)
            self.line_numbers[size].append(line)
            self.starts[size].append(self.starts[size][-1] + count)

    def append(self, name: str, value: int | str) -> None:
        self.columns[name].append(value)
        self.line_numbers[name].append(self.line)

    def store(self, name: str, words: list[str], numbers: list[int]) -> None:
        """Add `words`, which are on the lines `numbers`, to the column `name`."""
        self.line_numbers[name] += numbers
        if name in self.layout.alphabets:
            self.columns[length_column(name)] += map(len, words)
            self.line_numbers[length_column(name)] += numbers
        if self.layout.is_text(name):
            self.columns[name] += words
        elif name in self.layout.decimals:
            self.columns[name] += _reals(name, words, numbers, self.layout.decimals[name])
        else:
            self.columns[name] += _integers(name, words, numbers)


def _quick_integers(text: str) -> list[int] | None:
    """Return the integers that single spaces separate in `text`, or None if it has anything else.

    JSON spells integers as strictly as testlib does, but for -0, and is read faster than by `int`.
    """
    if text.encode(errors="replace").translate(None, b"0123456789 -") or "-0" in text:
        return None
    try:
        integers: list[int] = json.loads(f"[{text.replace(' ', ',')}]")
    except ValueError:
        return None
    return integers


def _integers(name: str, words: list[str], numbers: list[int]) -> Column:
    if len(words) > 8 and (integers := _quick_integers(" ".join(words))):
        return integers
    for word, number in zip(words, numbers, strict=True):
        if not INTEGER.fullmatch(word):
            raise IllegalInput(f"line {number}: {name} must be an integer, not {excerpt(word)}")
    return list(map(int, words))


def _reals(name: str, words: list[str], numbers: list[int], decimals: int) -> Column:
    units = []
    for word, number in zip(words, numbers, strict=True):
        match = REAL.fullmatch(word)
        if not match or len(match[2] or "") > decimals:
            raise IllegalInput(
                f"line {number}: {name} must be a number with at most "
                f"{counted(decimals, 'decimal')}, not {excerpt(word)}"
            )
        units.append(int(match[1] + (match[2] or "").ljust(decimals, "0")))
    return units
