"""Reading a problem's examples as LeetCode and TopCoder show them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from darkgrid.impls.errors import InputError
from darkgrid.method import Site
from darkgrid.problems.programs.inputs import as_typed

DEEPEST = 5  # Levels of lists.

_INPUT = re.compile(r"^[ \t*>]*Input\**(?:[ \t]*:\**|\s*\n(?=\s*\w+ *=))", re.MULTILINE)
_OUTPUT = re.compile(r"[\s,*>`]*Output\**[ \t]*:?\**")
_NUMBERED = re.compile(r"^[ \t]*\d+\)", re.MULTILINE)
_RETURNS = re.compile(r"[\s,]*Returns:")
_NAME = re.compile(r"[\s,`]*([A-Za-z_]\w*)\s*=")
_TOKEN = re.compile(
    r"""[\s,`]*(?P<token>[][{}]|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^\\\n])'|true|false|True|False|null
    |-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)""",
    re.VERBOSE,
)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None}
_TYPOGRAPHY = str.maketrans("\xa0\u201c\u201d\u2212", ' ""-', "\u200b")


@dataclass(frozen=True)
class Example:
    place: str
    arguments: tuple[Any, ...]
    names: tuple[str, ...]  # Empty, unless every argument has one.
    result: Any


@dataclass(frozen=True)
class Statement:
    """The examples, and the text around them."""

    examples: tuple[Example, ...] = ()
    site: Site | None = None
    text: str = ""

    def defined(self, label: str) -> str:
        """Return the class or the method that TopCoder's section "Definition" names."""
        found = re.search(rf"^\s*{label}:\s*(\w+)\s*$", self.text, re.MULTILINE)
        return found[1] if found else ""


def read_statement(path: Path) -> Statement | None:
    """Return None if the path is not a file of examples."""
    if not path.is_file() or path.suffix.lower() == ".in":
        return None
    text = as_typed(path).translate(_TYPOGRAPHY)
    if _INPUT.search(text):
        site, start, end = Site.LEETCODE, _INPUT, _OUTPUT
    elif _NUMBERED.search(text) and "Returns:" in text:
        site, start, end = Site.TOPCODER, _NUMBERED, _RETURNS
    else:
        return None
    reader, examples = _Reader(path, text), []
    headings = list(re.finditer(r"^\s*Examples\s*$", text, re.MULTILINE))
    for found in start.finditer(text, headings[0].end() if headings else 0):
        reader.at = found.end()
        # An explanation may hold a numbered list of its own.
        if site == Site.LEETCODE or _TOKEN.match(text, reader.at):
            examples.append(reader.example(end))
    for example in examples:
        if len(example.arguments) != (count := len(examples[0].arguments)):
            raise InputError(
                f"{example.place}: this example has {len(example.arguments)} arguments, "
                f"but the first has {count}"
            )
    return Statement(tuple(examples), site, text)


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self.at = path, text, 0

    def example(self, end: re.Pattern[str]) -> Example:
        place, arguments, names = self._place(), [], []
        while not self._take(end):
            if name := self._take(_NAME):
                names.append(name[1])
            arguments.append(self._value("an argument, or the example's result"))
        if not arguments:
            raise InputError(f"{place}: this example has no argument")
        result = self._value("the example's result")
        named = tuple(names) if len(names) == len(arguments) else ()
        return Example(place, tuple(arguments), named, result)

    def _value(self, wanted: str, depth: int = 0) -> Any:
        start = self.at
        token = found["token"] if (found := self._take(_TOKEN)) else "]"
        if token in _WORDS:
            return _WORDS[token]
        if token in "[{" and depth < DEEPEST:
            items = []
            while not self._take(re.compile(r"[\s,]*[]}]")):
                items.append(self._value("a value, or the end of the list", depth + 1))
            return items
        if token.startswith("'"):
            return token[-2]
        try:
            return json.loads(token, strict=False)
        except ValueError:
            self.at = len(self._text) - len(self._text[start:].lstrip(" \t\n,"))
            seen = self._text[self.at :][:30].partition("\n")[0]
            found_instead = f"`{seen}`" if seen else "the end of the file"
            raise InputError(f"{self._place()}: expected {wanted}; found {found_instead}") from None

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self.at):
            self.at = found.end()
        return found

    def _place(self) -> str:
        line = self._text.count("\n", 0, self.at) + 1
        return f"{self._path}:{line}"
