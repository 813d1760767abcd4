"""Bytes to lines, undoing what editors, browsers and Markdown do to a text."""

import html
import io
import re
import warnings
from collections.abc import Iterator
from itertools import chain

from darkgrid.decoding import decoded, marked_encoding
from darkgrid.problems.darkness.formats import limits
from darkgrid.problems.darkness.formats.looks import Line, Problem, check

_TYPOGRAPHY = str.maketrans(
    {"\N{HORIZONTAL ELLIPSIS}": "..."}
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad", "")  # Invisible.
    | dict.fromkeys("\xa0\u2007\u2009\u202f\u3000", " ")
    | {chr(ord(c) + 0xFEE0): c for c in map(chr, range(0x21, 0x7F))}  # Full-width forms.
)
# In UTF-16 without a mark, curly quotes and the ellipsis are the byte of a space and one of these.
_HALVES = {"\x18": "'", "\x19": "'", "\x1c": '"', "\x1d": '"', "&": "..."}
_PAIR = re.compile("([\x18\x19\x1c\x1d&]) | ([\x18\x19\x1c\x1d&])")
_MARKDOWN = re.compile(  # A fence, the margin of a quotation, or a tag around code.
    r"^[ \t]*+(?:> ?)*+(?:(?:`{3,}+|~{3,}+) ?(?:[a-z][\w+#-]*+)?\s*+$|(?<=> ))|</?(?:pre|code)>"
)
_ANY_TAG = re.compile(r"[\s\ufeff]*+<(?:[!?]|/?[a-z][a-z\d-]*+(?:[\s/>]|$))", re.I)
# Only words may come before it, so it is in no string or comment of a program. A <br> within a line
# does not count, since that is how a Markdown table parts the rows of a board.
_LAYOUT_TAG = re.compile(
    r"[\w\s.,:)]*+</?(?:(?:html|body|div|table|t[dhr]|[uo]l|li|p|h\d)(?:[\s/>]|$)|br ?/?>$)", re.I
)
_LESS_THAN = re.compile(r"<(?=\w++[^\s/>:-])")  # As in `i<n;`, which opens no tag.
_BLOCKS = re.compile(r"br|p|div|pre|li|t[dhr]|d[dt]|h\d|textarea|title")


def lines_of(file: io.BufferedReader) -> Iterator[Line]:
    """Yield each line, read only when it is asked for. `file` stays open."""
    for text, number in _without_html(_decoded_lines(file)):
        if "&" in text and '"' not in text:  # A page's text may still have its &quot;.
            text = html.unescape(text)
        if not text.isascii():
            text = text.translate(_TYPOGRAPHY)
        if "`" in text or ">" in text or "~" in text:
            text = _MARKDOWN.sub("", text).replace("`", "")
        yield text.rstrip("\x1a"), number


def _without_html(lines: Iterator[Line]) -> Iterator[Line]:
    """Yield the lines up to where HTML begins, and then the text that a browser shows of the rest.

    A fragment of a page may begin with any tag, or with some text.
    """
    is_first = True
    for text, number in lines:
        if "<" in text and (_LAYOUT_TAG.match(text) or (is_first and _ANY_TAG.match(text))):
            yield from _page_lines(chain([(text, number)], lines), number)
            return
        if text.strip():
            is_first = False
        if not is_first:
            yield text, number


def _decoded_lines(file: io.BufferedReader) -> Iterator[Line]:
    """Without a byte-order mark, Latin-1 carries the bytes of each line to `decoded` unchanged."""
    start = file.peek(4)[:4].ljust(4)
    marked = None if start.isascii() else marked_encoding(start)
    stream = io.TextIOWrapper(file, marked or "latin-1", "replace", newline="")
    number, size, previous = 0, 0, ""
    try:
        while text := stream.readline(limits.MAX_LINE_CHARACTERS + 1):
            number, size = number + 1, size + len(text)
            if "\0\0\0" in text:
                raise Problem(number, "this is not text; unpack it, or save it as plain text")
            check(len(text), limits.MAX_LINE_CHARACTERS, number, "characters in a line")
            check(size, limits.MAX_FILE_BYTES, number, "bytes in a file")
            if previous + text == "\r\0\n":  # One line end, which a NUL has parted.
                number -= 1
            elif marked or (text.isascii() and "\0" not in text):
                yield text.rstrip("\r\n"), number
            else:
                whole = _PAIR.sub(lambda m: _HALVES[m[1] or m[2]], text) if "\0" in text else text
                yield decoded(whole.encode("latin-1")).rstrip("\r\n"), number
            previous = text[-1]
    finally:
        if not file.closed:
            stream.detach()


def _page_lines(lines: Iterator[Line], first: int) -> Iterator[Line]:
    """The text that a browser shows, each line with the number that it has in the source."""
    import bs4  # It is slow to import.

    source = io.StringIO()
    for text, number in lines:
        source.write(_LESS_THAN.sub("&lt;", text) + "\n")
        check(source.tell(), limits.MAX_PAGE_CHARACTERS, number, "characters in a page")
    try:
        with warnings.catch_warnings(action="ignore"):
            page = bs4.BeautifulSoup(source.getvalue(), "html.parser")
    except bs4.ParserRejectedMarkup:
        raise Problem(first, "this page is broken; save it as plain text") from None
    shown, number = [""], first
    for node in page.descendants:
        if any(
            _BLOCKS.fullmatch(str(getattr(n, "name", ""))) for n in (node, node.previous_sibling)
        ):
            yield "".join(shown), number
            shown = []
        if isinstance(node, bs4.Tag):
            number = first - 1 + (node.sourceline or 1)
        elif type(node) is bs4.element.NavigableString:  # Comments and scripts are subclasses.
            *ended, rest = node.split("\n")
            for text in ended:
                yield "".join([*shown, text]), number
                shown, number = [], number + 1
            shown.append(rest)
    yield "".join(shown), number
