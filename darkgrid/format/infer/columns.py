"""Gather the values that each field of a layout takes in the samples, and decide their kind."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import chain

from darkgrid.format.infer.layout import (
    INTEGER,
    Count,
    Layout,
    Line,
    Reader,
    Repeat,
    Sample,
    Scope,
    is_table,
    walk,
)

REAL = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,18})?")


class Kind(Enum):
    INTEGER = auto()
    REAL = auto()
    STRING = auto()
    WORD = auto()  # One of a few fixed words, such as "Alice" and "Bob".


@dataclass
class Column:
    """What the samples have in one field.

    A *group* is one array, or one column of a table, or else a single token.
    """

    key: str
    line: Line
    index: int  # Among the fields of the line.
    around: tuple[Repeat, ...]
    groups: list[list[str]] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)  # One for each group.
    kind: Kind = Kind.INTEGER

    @property
    def is_array(self) -> bool:
        """Whether the field is an array."""
        return self.line.fields[self.index].count is not None

    @property
    def in_table(self) -> bool:
        """Whether the field's line is the row of a table."""
        return bool(self.around) and is_table(self.around[-1])

    @property
    def count(self) -> Count | None:
        """The length of each group, or None if a group is a single token."""
        if self.is_array:
            return self.line.count
        return self.around[-1].count if self.in_table else None

    def pairs_with(self, other: "Column") -> bool:
        """Return whether the values of the two columns go together one to one."""
        if self.line == other.line and not (self.is_array or other.is_array):
            return True
        if self.line.tag or other.line.tag or self.around != other.around:
            return False
        if self.is_array != other.is_array or self.count != other.count:
            return False
        return self.count is None or self.count.key is not None

    @cached_property
    def tokens(self) -> list[str]:
        """The tokens of all the groups."""
        return list(chain.from_iterable(self.groups))

    @cached_property
    def letters(self) -> str:
        """The different letters of the tokens, in order."""
        return "".join(sorted(set("".join(self.tokens))))

    @cached_property
    def decimals(self) -> int:
        """The most decimals that a real has, or 0 for another kind."""
        if self.kind != Kind.REAL:
            return 0
        return max(len(token.partition(".")[2]) for token in self.tokens)

    @cached_property
    def numbers(self) -> list[list[int]]:
        """The groups as integers: a real is in units of its last decimal, a string its length."""
        if self.kind == Kind.INTEGER:
            return [list(map(int, group)) for group in self.groups]
        if self.kind == Kind.REAL:
            return [[_units(token, self.decimals) for token in group] for group in self.groups]
        return [list(map(len, group)) for group in self.groups]

    @cached_property
    def values(self) -> list[int]:
        """The numbers of all the groups."""
        return list(chain.from_iterable(self.numbers))

    @cached_property
    def has_syntax(self) -> bool:
        """Whether the strings have a form that random letters would break, as 10:45 or Alice."""
        if self.kind != Kind.STRING:
            return False
        if max(self.values) > 2 and _has_counted_length(self):  # A 2 is often there by chance.
            return False
        if any(letter.isdigit() for letter in self.letters):
            return not self.letters.isdigit()
        if re.search(r"[(\[]", self.letters) and any(map(str.isalpha, self.letters)):
            return True
        return len(self.tokens) > 1 and all(re.fullmatch("[A-Z][a-z]+", t) for t in self.tokens)

    @cached_property
    def is_symmetric(self) -> bool:
        """Whether the groups are the rows of symmetric matrices, such as tables of distances."""
        if not self.in_table:
            return False
        if self.is_array:
            if self.count != self.around[-1].count:
                return False
            matrices: list[Sequence[Sequence[str]]] = []
            at = 0
            while at < len(self.groups):
                side = len(self.groups[at])
                matrices.append(self.groups[at : at + side])
                at += side
        elif self.kind == Kind.STRING:
            matrices = list(self.groups)
        else:
            return False
        return max(map(len, matrices)) >= 3 and all(map(_is_symmetric, matrices))

    @cached_property
    def outer(self) -> dict[str, list[int]]:
        """Each earlier integer that is in scope, with its value for each group."""
        return {
            key: [scope[key] for scope in self.scopes]
            for key in self.scopes[0]
            if key != self.key and all(key in scope for scope in self.scopes)
        }


Columns = dict[str, Column]


def read_columns(layout: Layout, samples: Sequence[Sample]) -> Columns | None:
    """Return the columns by key, or None if a sample does not fit or some field is never seen."""
    columns = {
        field.key: Column(field.key, line, index, around)
        for line, around in walk(layout)
        for index, field in enumerate(line.fields)
    }
    for sample in samples:
        reader = Reader(sample)
        if not reader.read(layout) or reader.left:
            return None
        for visit in reader.visits:
            rows = sample.rows[visit.rows.start : visit.rows.stop]
            stop = None if visit.line.marker is None else -1
            for at, each in enumerate(visit.line.fields, visit.line.start):
                if each.count is None:
                    groups = [[row[at] for row in rows]]
                else:
                    groups = [group for row in rows if (group := list(row[at:stop]))]
                columns[each.key].groups += groups
                columns[each.key].scopes += [visit.scope] * len(groups)
    if not all(column.groups for column in columns.values()):
        return None
    counts = count_keys(layout)
    for column in columns.values():
        if column.key not in counts:
            column.kind = _kind(column)
    return columns


def counts_of(layout: Layout) -> list[Count]:
    """Return the counts of the layout's repeats and arrays, in the order of the input."""
    counts = []
    for line, around in walk(layout):
        counts += [repeat.count for repeat in around if repeat.count]
        if line.count:
            counts.append(line.count)
    return list(dict.fromkeys(counts))


def count_keys(layout: Layout) -> list[str]:
    """Return the keys of the fields that count something."""
    return list(dict.fromkeys(count.key for count in counts_of(layout) if count.key))


def _kind(column: Column) -> Kind:
    if column.line.fields[column.index].is_text:
        return Kind.STRING
    different = set(column.tokens)
    if all(map(INTEGER.fullmatch, different)):
        return Kind.STRING if _is_digit_string(column, different) else Kind.INTEGER
    if all(map(REAL.fullmatch, different)) and "." in column.letters:
        return Kind.REAL
    is_repeated = len(different) <= 8 and len(column.tokens) >= max(4, 2 * len(different))
    if column.index == 0 and len(column.line.fields) > 1 and column.around:  # A command's name.
        is_repeated = is_repeated or len(different) < min(len(column.tokens), 4)
    are_words = all(len(token) > 1 and token.isalnum() for token in different)
    if is_repeated and are_words and not _has_counted_length(column):
        return Kind.WORD
    return Kind.STRING


def _is_digit_string(column: Column, different: set[str]) -> bool:
    """Return whether tokens that could be integers are more likely to be strings of digits."""
    longest = max(map(len, different))
    if longest == 1 or "-" in column.letters:
        return False
    is_binary = column.letters in ("01", "1") and any(t.count("1") > 1 for t in different)
    if _has_counted_length(column):
        return longest >= 3 or is_binary
    return is_binary and longest >= 4


def _has_counted_length(column: Column) -> bool:
    return any(
        all(set(map(len, group)) == {n} for group, n in zip(column.groups, values, strict=True))
        for values in column.outer.values()
    )


def _is_symmetric(matrix: Sequence[Sequence[str]]) -> bool:
    rows = list(map(tuple, matrix))
    return rows == list(zip(*rows, strict=False))


def _units(token: str, decimals: int) -> int:
    whole, _, fraction = token.partition(".")
    return int(whole + fraction.ljust(decimals, "0"))
