"""As much of an input or an output as a report has room for."""

from darkgrid.text import counted, printable

WIDTH = 100
AROUND = 4  # Lines on either side of a difference.

Span = tuple[int, int]


def excerpt(text: str, most: int = 2 * AROUND + 1, span: Span | None = None) -> str:
    """Return its first lines; or those around `span`, which is underlined."""
    lines = text.removesuffix("\n").split("\n")
    start, stop = span or (0, 0)
    at = text.count("\n", 0, start)
    if span and at == len(lines):
        lines.append("")
    first = max(0, min(at - AROUND, len(lines) - most))
    shown = [f"… {counted(first, 'line')}"] if first else []
    for number, line in enumerate(lines[first : first + most], first):
        if span and number == at:
            shown += _underlined(line, start - text.rfind("\n", 0, start) - 1, stop - start)
        else:
            shown.append(_cut(line))
    if (rest := len(lines) - first - most) > 0:
        shown.append(f"… {counted(rest, 'line')} more")
    return "\n".join(shown)


def _underlined(line: str, column: int, length: int) -> list[str]:
    if len(line) > WIDTH and (skipped := column - WIDTH // 2) > 0:
        line, column = f"…{line[skipped:]}", column - skipped + 1
    margin = "".join(c if c == "\t" else " " for c in printable(line[:column], keep="\t"))
    return [_cut(line), margin + "^" * max(1, min(length, WIDTH // 2))]


def _cut(line: str) -> str:
    line = line[: WIDTH + 2].removesuffix("\r")
    return printable(f"{line[:WIDTH]}…" if len(line) > WIDTH else line, keep="\t")


def contrasted(
    expected: str, got: str | None, in_expected: Span | None = None, in_got: Span | None = None
) -> tuple[str, str]:
    """Return an excerpt of each, around the spans in which they first differ."""
    if got is not None:
        got = excerpt(got, span=in_got) if got.strip() else "(nothing)"
    return excerpt(expected, span=in_expected), got or ""


def first_error(printed: str) -> str | None:
    """The line of a compiler's or a linker's output that says most."""
    return next((s for s in printed.splitlines() if "rror" in s or "undefined" in s), None)
