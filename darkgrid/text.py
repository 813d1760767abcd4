"""Small things that every report does to text."""

import hashlib
import shlex
from collections.abc import Iterable
from pathlib import Path


def printable(text: str, keep: str = "") -> str:
    """`text` with every control character not in `keep` spelled out, so no terminal obeys it."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)


def quoted(path: Path | str) -> str:
    """A path as one word of a shell command, which no program takes for an option."""
    name = str(path)
    return shlex.quote(f"./{name}" if name.startswith("-") else name)


def command_line(words: Iterable[object]) -> str:
    return shlex.join(map(str, words))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def counted(number: int, noun: str) -> str:
    """Such as "1 move" or "2,500 moves"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun[:-1]}ies" if noun.endswith("cy") else f"{number:,} {noun}s"


def duration(seconds: float) -> str:
    """Such as "17 µs" or "1.25 s"."""
    unit, scale = (
        ("s", 1) if seconds >= 0.9995 else ("ms", 1e3) if seconds >= 9.995e-4 else ("µs", 1e6)
    )
    return (
        f"{seconds * scale:,.0f} {unit}"
        if seconds * scale >= 100
        else f"{seconds * scale:.3g} {unit}"
    )
