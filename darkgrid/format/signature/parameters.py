"""One parameter of a method, as lines of an ordinary layout.

A parameter's own name may be a word of the notation, so its columns have made-up names. For the
first parameter, `p0v` has its values, and `p0n0`, `p0n1` the lengths of its lists, outermost first.

    int k              p0v
    int[] nums         p0n0; p0v[p0n0]
    String[] words     p0n0; repeat p0n0 { p0v }
    int[][] lists      p0n0; repeat p0n0 { p0n1; p0v[p0n1] }
    int[][] grid       p0n0 p0n1; repeat p0n0 { p0v[p0n1] }
    int[][] edges      p0n0; repeat p0n0 { p0c0 p0c1 }

A list of characters counts as a string, and a linked list or a tree as a list of integers.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from darkgrid.format.errors import IllegalInput
from darkgrid.format.infer.layout import Count, Field, Layout, Line, Repeat
from darkgrid.format.signature import trees
from darkgrid.method import Kind, Type, as_json

SPACE = "␣"  # Stands for a space, which a string of a format cannot have.
WIDEST_TUPLE = 4

_PYTHON_TYPES = {Kind.DOUBLE: (int, float), Kind.BOOL: (bool,), Kind.STRING: (str,)}
_GRID_NAME = re.compile(r"(?i)grid|mat|board|image|img|map|maze|land|heights")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    key: str  # How the names of its columns begin.
    is_grid: bool = False  # Whether all its rows have one length.
    width: int = 0  # Of its rows, if they are tuples such as edges.

    def fitted_to(self, examples: Sequence[Any]) -> "Parameter":
        """Return it as a grid or as tuples, if the examples of its value suggest that."""
        if (self.depth, self.is_text) not in ((2, False), (1, True)):
            return self
        tables = [self._as_lists(example) for example in examples]
        widths = [set(map(len, table)) for table in tables]
        if any(len(each) > 1 for each in widths):
            return self
        if self.type.kind == Kind.CHAR or _GRID_NAME.search(self.name):
            return replace(self, is_grid=True)
        seen = set().union(*widths)
        if len(seen) == 1 and not self.is_text and 2 <= min(seen) <= WIDEST_TUPLE:
            return replace(self, width=min(seen))
        return replace(self, is_grid=any(len(table) > 1 for table in tables))

    @cached_property
    def is_text(self) -> bool:
        return self.type.kind in (Kind.CHAR, Kind.STRING)

    @cached_property
    def depth(self) -> int:
        """The levels of lists around its numbers or strings."""
        if self.type.kind == Kind.CHAR:
            return max(self.type.depth - 1, 0)
        return self.type.depth + 1 if self.type.has_nodes else self.type.depth

    @property
    def value_names(self) -> list[str]:
        return [f"{self.key}c{at}" for at in range(self.width)] or [f"{self.key}v"]

    def length_name(self, level: int) -> str:
        """Return what a rule calls the length that is `level` subscripts deep."""
        if self.width and level:
            return str(self.width)
        if level < self.depth or self.is_grid:
            return f"{self.key}n{level}"
        return f"|{self.key}v|"

    def layout(self, level: int = 0) -> Layout:
        value = Field(f"{self.key}v", is_text=self.is_text)
        if level == self.depth:
            return (Line((value,)),)
        length = self.length_name(level)
        if self.is_grid:
            width = self.length_name(1)
            row = value if self.is_text else replace(value, count=Count(width))
            return Line((Field(length), Field(width))), Repeat(Count(length), (Line((row,)),))
        if self.width:
            row_line = Line(tuple(map(Field, self.value_names)))
            return Line((Field(length),)), Repeat(Count(length), (row_line,))
        if level + 1 == self.depth and not self.is_text:
            return Line((Field(length),)), Line((replace(value, count=Count(length)),))
        return Line((Field(length),)), Repeat(Count(length), self.layout(level + 1))

    def rules_of_its_type(self) -> list[str]:
        if self.type.kind == Kind.BOOL:
            return [f"0 <= {name} <= 1" for name in self.value_names]
        if self.type == Type(Kind.CHAR):
            return [f"|{self.key}v| = 1"]
        if self.is_grid and self.is_text:
            return [f"|{self.key}v| = {self.length_name(1)}"]
        return []

    def write(self, value: Any) -> list[str]:
        """Return the lines of a JSON value. Raises IllegalInput if it has another type."""
        return list(self._lines(self._as_lists(value), 0))

    def read(self, lines: Iterator[str], level: int = 0) -> Any:
        """Return the JSON value in the next lines. A tree comes as its values alone."""
        if level == self.depth:
            return self._value(next(lines))
        count = int(next(lines).split()[0])
        if level + 1 == self.depth and not self.is_text:
            return list(map(self._value, next(lines).split()))
        if (self.is_grid or self.width) and not self.is_text:
            return [list(map(self._value, next(lines).split())) for _ in range(count)]
        return [self.read(lines, level + 1) for _ in range(count)]

    def _as_lists(self, value: Any) -> Any:
        """Return the value as lists of numbers or strings, and check its type."""

        def convert(part: Any, depth: int) -> Any:
            kind = self.type.kind
            if depth:
                items = [convert(item, depth - 1) for item in self._checked(part, (list,))]
                return "".join(items) if (kind, depth) == (Kind.CHAR, 1) else items
            if self.type.has_nodes:
                items = self._checked(part, (list,))
                if kind == Kind.TREE:
                    items = self._tree(items)[0]
                return [self._checked(item, (int,)) for item in items]
            if kind == Kind.CHAR:
                return self._checked(part, (str,) if len(str(part)) == 1 else ())
            return self._checked(part, _PYTHON_TYPES.get(kind, (int,)))

        return convert(value, self.type.depth)

    def _tree(self, levels: list[Any]) -> tuple[list[int], list[int]]:
        try:
            return trees.from_levels(levels)
        except ValueError as error:
            raise IllegalInput(f"{self.name}: {error}") from None

    def _checked(self, part: Any, types: tuple[Any, ...]) -> Any:
        if type(part) not in types:
            raise IllegalInput(f"{self.name} is {self.type}, so it cannot hold {as_json(part):.40}")
        return part

    def _lines(self, value: Any, level: int) -> Iterator[str]:
        if level == self.depth:
            yield self._word(value)
            return
        if self.is_grid or self.width:
            width = self.width or (len(value[0]) if value else 0)
            if any(len(row) != width for row in value):
                raise IllegalInput(f"the rows of {self.name} do not all have {width} items")
            yield f"{len(value)} {width}" if self.is_grid else str(len(value))
            for row in value:
                yield self._word(row) if self.is_text else " ".join(map(self._word, row))
            return
        yield str(len(value))
        if level + 1 == self.depth and not self.is_text:
            yield " ".join(map(self._word, value))
        else:
            for item in value:
                yield from self._lines(item, level + 1)

    def _word(self, value: Any) -> str:
        if self.is_text:
            return re.sub(r"\s", SPACE, value)
        if self.type.kind == Kind.DOUBLE:
            return f"{Decimal(repr(float(value))):f}"
        return str(int(value))

    def _value(self, word: str) -> Any:
        if self.is_text:
            text = word.replace(SPACE, " ")
            return list(text) if self.type.kind == Kind.CHAR and self.type.depth else text
        if self.type.kind == Kind.DOUBLE:
            return float(word)
        return word != "0" if self.type.kind == Kind.BOOL else int(word)
