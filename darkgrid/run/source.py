"""A program's text, and what to leave out of it. Every edit keeps the lines where they were."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from darkgrid.decoding import decoded
from darkgrid.impls.errors import InputError

MOST_BYTES = 16 * 2**20

_MARK = (
    r"(?://+|/\*+|\#+)[ \t]*"
    r"(?:{0}[ \t]+(?:CUT[ \t]+HERE|KAWIGIEDIT[ \t]+TESTING)|CUT[ \t]+{0}(?![ \t]*\w))"
)
_PLUGIN_BLOCK = re.compile(
    rf"(?:{_MARK.format('BEGIN')}|\$BEGINCUT\$).*?(?:(?:{_MARK.format('END')}|\$ENDCUT\$)[^\n]*|\Z)",
    re.DOTALL | re.IGNORECASE,
)
# Lines that a plug-in failed to fill in, and #line, which would send errors to another file.
_LEFTOVER = re.compile(
    r"^[ \t]*(?:\$[A-Z]+\$|<%:[\w-]+%>|\$\{[^}\n]*\})[ \t]*$|^[ \t]*#[ \t]*line[ \t]+[\d$].*",
    re.MULTILINE,
)
_NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'""", re.DOTALL
)
_JUNIT = r"@(?:Test|Before|After)\w*(?:\s*\([^()]*\))?"
_ENTRY_POINT = re.compile(rf"(?:\b(?:_t|w)?main|{_JUNIT}[\w\s@]+?)\s*\([^(){{}};]*\)[\w\s,.]*\{{")
# The second byte of a Shift-JIS or GBK letter may read as a backslash, which would join two lines.
_HALF_A_LETTER = re.compile(r"(?<=[^\0-\x7f])\\(?=[ \t]*$)", re.MULTILINE)
_CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?)coding(?=[:=])")  # Python's; it no longer holds.
_BINARY = b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90"  # How executables begin.
_ODD_CHARACTERS = str.maketrans({"\xa0": " ", "\u3000": " "} | dict.fromkeys("\ufeff\u200b\x1a"))


@dataclass(frozen=True)
class Source:
    path: Path
    data: bytes  # As it was saved.
    text: str  # Decoded and tidied, for searching it and for when `data` does not compile.
    companions: tuple[Path, ...] = ()  # Further files to compile, if it is one of a folder.


def read_source(path: Path) -> Source:
    data = _read(path, MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path}: it is over {MOST_BYTES >> 20} MB, too big for a source file")
    text = re.sub(r"\r*\n|\r", "\n", decoded(data)).translate(_ODD_CHARACTERS)
    text = _CODING.sub(r"\1", _HALF_A_LETTER.sub("", text))
    if path.suffix not in (".js", ".mjs", ".cjs"):  # There ${name} is code.
        text = _LEFTOVER.sub(_keep_marks, text)
    return Source(path, data, text + "\n")


def is_binary(path: Path) -> bool:
    return path.is_file() and _read(path, 4).startswith(_BINARY)


def without_plugins(text: str) -> str:
    """What an editor plug-in would have submitted: the text without its test harness."""
    return _PLUGIN_BLOCK.sub(lambda block: _blank(block[0]), text)


def readings(text: str) -> list[str]:
    """The ways to read a C++ or Java file, likeliest first. The first that compiles is right."""
    submitted = without_plugins(text)
    if _depth(submitted) != 0:
        submitted = _PLUGIN_BLOCK.sub(lambda block: _only_closers(block[0]), text)
    return list(dict.fromkeys([submitted, _without_callers(submitted), text]))


def code_of(text: str) -> str:
    """C++ or Java, with spaces in place of its comments and literals."""
    return _NOT_CODE.sub(lambda match: re.sub(r".", " ", match[0]), text)


def closing_brace(text: str, start: int) -> int:
    """Where the block that `start` lies in ends; or `start`, if it never does."""
    return start + next((at for at, depth in _braces(text[start:]) if depth < 0), 0)


def _read(path: Path, count: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error


def _keep_marks(line: re.Match[str]) -> str:
    return line[0] if line[0].strip() in ("$BEGINCUT$", "$ENDCUT$") else ""


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _braces(text: str) -> Iterator[tuple[int, int]]:
    """The place of each brace, and the depth after it."""
    depth = 0
    for brace in re.finditer(r"[{}]", code_of(text)):
        depth += 1 if brace[0] == "{" else -1
        yield brace.start(), depth


def _depth(text: str) -> int:
    code = code_of(text)
    return code.count("{") - code.count("}")


def _only_closers(block: str) -> str:
    """A block that closes the class it began in leaves that brace behind."""
    return "};" * -min([0, *(depth for _, depth in _braces(block))]) + _blank(block)


def _without_callers(text: str) -> str:
    """`main` may call a harness that was in a plug-in's block, and tests may call JUnit."""
    for entry in reversed(list(_ENTRY_POINT.finditer(code_of(text)))):
        start, end = entry.end(), closing_brace(text, entry.end())
        text = text[:start] + _blank(text[start:end]) + text[end:]
    return re.sub(_JUNIT, lambda found: _blank(found[0]), text)
