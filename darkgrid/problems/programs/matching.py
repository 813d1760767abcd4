"""Comparing an output with an answer, as the default output validator of ICPC packages does."""

import math
import re
import string
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from itertools import zip_longest

from darkgrid.excerpts import Span
from darkgrid.impls.errors import InputError
from darkgrid.text import printable

# str.split, str.lower and float() also know Unicode, "1_0", "nan" and "inf". A judge does not.
_SPACES = " \t\n\r\f\v"
_TOKEN = re.compile(f"[^{_SPACES}]+")
_TOKEN_OR_SPACE = re.compile(f"[^{_SPACES}]+|[{_SPACES}]")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)

_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}
_SHOWN = 40  # Characters of a token in a description.


@dataclass(frozen=True)
class Difference:
    """The token's span in each text; it is empty, and at the end, in a text that stops short."""

    output: Span
    answer: Span
    description: str


@dataclass(frozen=True)
class Matching:
    """With a tolerance above 0, each number of the answer is compared as a double."""

    case_sensitive: bool = True
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None

    def __post_init__(self) -> None:
        for tolerance in self.absolute, self.relative:
            if tolerance is not None and not 0 <= tolerance < math.inf:
                raise InputError(f"a tolerance is a number of 0 or more, not {tolerance}")

    @classmethod
    def from_flags(cls, flags: Iterable[str], *, once: bool = False) -> "Matching":
        """A later tolerance replaces an earlier one. With `once`, as since 2023, it is an error."""
        switches, tolerances = set[str](), dict[str, float]()
        words = iter(flags)
        for flag in words:
            if flag in _SWITCHES:
                switches.add(flag)
            elif flag not in _TOLERANCES:
                known = ", ".join([*_SWITCHES, *_TOLERANCES])
                raise InputError(f"the default output validator takes {known}; not {flag!r}")
            elif (value := _number(next(words, ""))) is None:
                raise InputError(f"{flag} needs a number after it, such as 1e-6")
            elif once and tolerances.keys() & _TOLERANCES[flag]:
                raise InputError(f"{flag} sets a tolerance that is set already; give it once")
            else:
                tolerances |= dict.fromkeys(_TOLERANCES[flag], value)
        return cls("case_sensitive" in switches, "space_change_sensitive" in switches, **tolerances)

    def first_difference(self, output: str, answer: str) -> Difference | None:
        if output == answer:
            return None
        pieces = _TOKEN_OR_SPACE if self.space_change_sensitive else _TOKEN
        start = _after_space(output, shared_length(output, answer))
        for got, due in zip_longest(pieces.finditer(output, start), pieces.finditer(answer, start)):
            if not (got and due and (got[0] == due[0] or self._accepts(got[0], due[0]))):
                in_output = got.span() if got else (len(output), len(output))
                in_answer = due.span() if due else (len(answer), len(answer))
                place = _place(output, got.start()) if got else _place(answer, due.start())
                contrast = _contrast(got[0] if got else "", due[0] if due else "")
                return Difference(in_output, in_answer, f"{place}: {contrast}")
        return None

    def _accepts(self, got: str, due: str) -> bool:
        tolerant = self.absolute is not None or self.relative is not None
        if tolerant and (exact := _number(due)) is not None:
            if not self.absolute and not self.relative:  # A double would round a long integer.
                return _number(got) is not None and _exactly(got) == _exactly(due)
            allowed = max(self.absolute or 0, (self.relative or 0) * abs(exact))
            return (value := _number(got)) is not None and abs(value - exact) <= allowed
        return not self.case_sensitive and got.translate(_LOWER) == due.translate(_LOWER)


def _number(token: str) -> float | None:
    """A number too large for a double is text, or else all such numbers would be equal."""
    return value if _NUMBER.fullmatch(token) and math.isfinite(value := float(token)) else None


def _exactly(number: str) -> Decimal | float:
    try:
        return Decimal(number)
    except ArithmeticError:  # Its exponent is too long.
        return float(number)


def shared_length(one: str, other: str) -> int:
    """The length of the common prefix, by bisection: the slices add up to one pass."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if one[low:middle] == other[low:middle] else (low, middle - 1)
    return low


def _after_space(text: str, end: int) -> int:
    return max(text.rfind(space, 0, end) for space in _SPACES) + 1


def _place(text: str, index: int) -> str:
    line = text.count("\n", 0, index) + 1
    before = sum(1 for _ in _TOKEN.finditer(text, text.rfind("\n", 0, index) + 1, index))
    return f"line {line}, token {before + 1}"


def _contrast(got: str, due: str) -> str:
    """Long tokens are cut to the part where they begin to differ."""
    start = max(0, shared_length(got, due) - _SHOWN // 2) if max(len(got), len(due)) > _SHOWN else 0

    def shown(token: str) -> str:
        if token in ("", " "):
            return "a space" if token else "the end of the output"
        before, after = "…" if start else "", "…" if len(token) > start + _SHOWN else ""
        return before + printable(token[start : start + _SHOWN]) + after

    return f"expected {shown(due)}, got {shown(got)}"
