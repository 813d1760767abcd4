"""A cursor over lines, and the tokens that JSON, C++, Java and Python literals have in common."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import tee
from types import MappingProxyType
from typing import NamedTuple

from darkgrid.problems.darkness.formats import limits, looks
from darkgrid.problems.darkness.formats.looks import QUOTES, Item, Line, Problem

CLOSERS = {"{": "}", "[": "]", "(": ")"}

# Word processors curl quotes, and not always both of a pair. But a string in straight quotes may
# also hold curly ones, so those end it only where a string could end.
_STRING = "|".join(
    rf"[{quotes}][^{quotes}\\]*+[{quotes}](?=\s*(?:[,:;\]}})]|$))"
    rf"|{quotes[0]}(?:[^{quotes[0]}\\]++|\\.)*+{quotes[0]}"
    rf"|[{quotes[1:]}](?:[^{quotes}\\]++|\\.)*+[{quotes}]"
    for quotes in (looks.DOUBLE_QUOTES, looks.SINGLE_QUOTES)
)
_TOKEN = re.compile(
    rf"\s*+(?:(?P<string>{_STRING})|(?P<comment>//|#(?![.#]*+[AB]?[.#]*+[{QUOTES}])|$)"
    rf"|(?P<block>/\*)|(?P<word>[\w.+-]++(?:[{looks.SINGLE_QUOTES}]\w+)?)|(?P<mark>.))"
)


class Token(NamedTuple):
    kind: str  # "string", "word", "end", or the punctuation mark itself.
    text: str
    line: int
    members: "Mapping[str, Token]" = MappingProxyType({})  # A parsed bracket's, by key or index.


class Cursor:
    """A place in a file: `text` is the current line, and `at` how much of it has been read."""

    def __init__(self, lines: Iterator[Line]) -> None:
        self._lines = lines
        self.text = self.with_margins = ""
        self.line = self.at = 0
        self.idle = 0  # Steps since the last part of a case.

    @property
    def rest(self) -> str:
        """What is unread on this line, or the start of it: a line may hold a whole file."""
        return self.text[self.at : self.at + 200]

    def next_line(self) -> bool:
        item = next(self._lines, None)
        self.with_margins, self.line = item or ("", self.line)
        self.text, self.at = self.with_margins.strip(), 0
        self.step()
        return item is not None

    def step(self) -> None:
        self.idle += 1
        looks.check(self.idle, limits.MAX_IDLE, self.line, "lines and brackets without a case")

    def ahead(self) -> "Cursor":
        """A cursor at the same place, which may read on without moving this one."""
        self._lines, lines = tee(self._lines)
        other = Cursor(lines)
        other.move_to(self, lines)
        return other

    def move_to(self, other: "Cursor", lines: Iterator[Line] | None = None) -> None:
        self._lines, self.with_margins = lines or other._lines, other.with_margins
        self.text, self.line, self.at = other.text, other.line, other.at

    def token(self) -> Token:
        """The next token, on this line or a later one."""
        while True:
            while self.at == len(self.text):
                if not self.next_line():
                    return Token("end", "", self.line)
            match = _TOKEN.match(self.text, self.at)
            assert match  # The pattern matches everywhere.
            self.at, kind = match.end(), match.lastgroup
            if kind == "string":
                return Token(kind, _unescaped(match[kind][1:-1]), self.line)
            if kind == "word" or kind == "mark":
                return Token(kind if kind == "word" else match[kind], match[kind], self.line)
            if kind == "block":
                self.skip_block_comment()
            else:
                self.at = len(self.text)

    def strings(self) -> tuple[list[Item], Token]:
        """The strings that come next, with commas between, and the token that ends them."""
        items = []
        while (token := self.token()).kind == "string":
            items.append(Item(token.text, token.line))
            looks.check(len(items), limits.MAX_ITEMS, token.line, "strings in a list")
            if self.text.startswith(",", self.at):  # As below, but quicker.
                self.at += 1
            elif (token := self.token()).kind != ",":
                break
        return items, token

    def skip_block_comment(self) -> None:
        start = self.line
        self.step()
        while (end := self.text.find("*/", self.at)) < 0:
            if not self.next_line():
                raise Problem(start, "this /* comment is never closed")
        self.at = end + 2


def unexpected(token: Token, wanted: str, opened: Token) -> Problem:
    """The error for `token` standing inside the bracket `opened`, where `wanted` should."""
    if token.kind == "end":
        return Problem(opened.line, f"this {opened.text} is never closed; is the file cut short?")
    if token.kind in QUOTES:
        return Problem(token.line, "a string is not closed on this line")
    inside = f" (in the {opened.text} from line {opened.line})" if opened.line != token.line else ""
    return Problem(token.line, f"expected {wanted}, not {token.text[:30]!r}{inside}")


def _unescaped(text: str) -> str:
    if "\\" in text:
        with suppress(ValueError):
            return str(json.loads(f'"{text}"'))
    return text
