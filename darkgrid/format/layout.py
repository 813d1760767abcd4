"""The layout of an input: its lines, lists and alternatives, and the type of each name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from darkgrid.format.columns import Scope
from darkgrid.format.expressions import Expression, Name


@dataclass(frozen=True)
class Array:
    """Values of one name, side by side on a line."""

    name: str
    size: str


# A plain string is a word that stands for itself.
Item = Name | Array | str


@dataclass(frozen=True)
class Line:
    items: tuple[Item, ...]
    text: str

    def __str__(self) -> str:
        return self.text

    def fixed_start(self) -> list[Name | str]:
        """Return the items before the first array. Each is at a known place on the line."""
        start = []
        for item in self.items:
            if isinstance(item, Array):
                break
            start.append(item)
        return start

    def may_be(self, words: Sequence[str]) -> bool:
        """Return whether `words` have the fixed words of this line, and can have its width."""
        start = self.fixed_start()
        if len(words) < len(start) or len(start) == len(self.items) < len(words):
            return False
        pairs = zip(start, words, strict=False)
        return all(isinstance(item, Name) or item == word for item, word in pairs)


@dataclass(frozen=True)
class Choice:
    """One of several lines. The column `name` has the index of the line that each row takes."""

    name: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Repeat:
    """Rows of lines. Without a count, they end at the `marker` line or at the end of the input."""

    scope: Scope
    body: "Block"
    marker: tuple[str, ...] = ()


Block = tuple[Line | Choice | Repeat, ...]


@dataclass
class Layout:
    """The lines of an input, and what is known about each column. Only the parser changes it."""

    body: Block = ()
    # Every column, in the order of the input.
    names: dict[str, Name] = field(default_factory=dict)
    # The size column of each list, with its count, or None if the input does not give one.
    lists: dict[str, Expression | None] = field(default_factory=dict)
    # The names that are arrays.
    arrays: set[str] = field(default_factory=set)
    # The column of each choice, with its number of alternatives.
    choices: dict[str, int] = field(default_factory=dict)
    # A name is an integer unless one of these three has it.
    decimals: dict[str, int] = field(default_factory=dict)
    alphabets: dict[str, str] = field(default_factory=dict)
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def is_text(self, name: str) -> bool:
        """Return whether the values of `name` are strings."""
        return name in self.alphabets or name in self.words

    def is_length(self, name: str) -> bool:
        """Return whether `name` is the length of a list or of a string."""
        return name in self.lists or name.startswith("|")

    def count_of(self, size: str) -> Expression:
        """Return the length of a list: its count, or its size column if it has no count."""
        return self.lists[size] or self.names[size]


def length_column(name: str) -> str:
    """Return the name of the column with the lengths of the string `name`."""
    return f"|{name}|"


def spell_real(units: int, decimals: int) -> str:
    """Return the text of a real that is held in units of its last decimal."""
    whole, fraction = divmod(abs(units), 10**decimals)
    sign = "-" if units < 0 else ""
    return f"{sign}{whole}.{fraction:0{decimals}}"
