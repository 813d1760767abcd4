"""Cases as lists of strings, in any language, amid code or prose.

A list is known by what it holds: a board, a walk, or something else. A string on its own counts
only where a walk or an answer is due, so the quotations in a statement's prose are passed over.
"""

import re
from collections.abc import Iterator

from darkgrid.formats.objects import opens_objects, read_objects
from darkgrid.formats.parts import (
    ANSWER_NAMES,
    CELLS,
    FIELD_NAMES,
    MOVES,
    MOVES_NAMES,
    Answer,
    Assembler,
    Board,
    Item,
    Part,
    Problem,
    Walk,
    like_verdict,
    share,
)
from darkgrid.formats.tokens import (
    QUOTES,
    Cursor,
    Token,
    check_idle,
    check_items,
    check_nesting,
    unexpected,
)

_NOTABLE = re.compile(rf"[\[\]{{}}(]|(?<!\w)[{QUOTES}]|(?<!\S)(?://|#\s)|(?<=[;,])//|/\*")
_STRING_NEXT = re.compile(rf"\s*+(?:/\*.{{0,200}}?\*/\s*+)?[{QUOTES}]")
_LINE_ENDS = re.compile(r"\s*+(?:$|//|#\s)")
_COMMA_NEXT = re.compile(r"\s*+,")
_AFTER_WORD = re.compile(r"\w\s*$")
_CLOSERS = {"{": "}", "[": "]", "(": ")"}


def _label(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the text before a value that it names, as in `moves = new String[] `."""
    return re.compile(rf"(?:{'|'.join(names)})\w*(?:\[\])?\s*[:=][^{QUOTES},;]*$", re.IGNORECASE)


_FIELD, _MOVES, _ANSWER = _label(FIELD_NAMES), _label(MOVES_NAMES), _label(ANSWER_NAMES)


class Literals:
    """Finds the parts of cases in the lines that it is shown."""

    def __init__(self, cursor: Cursor, assembler: Assembler) -> None:
        self._cursor, self._assembler = cursor, assembler
        self._open: list[Token | None] = []  # Each open bracket; None if it may be prose.
        self._idle = 0

    def scan(self) -> Iterator[Part]:
        """The parts that begin on the current line. The cursor ends on the line where they end."""
        cursor = self._cursor
        while found := _NOTABLE.search(cursor.text, cursor.at):
            mark, at = found[0], found.start()
            before, cursor.at = cursor.text[max(0, at - 80) : at], found.end()
            self._idle += 1
            check_idle(self._idle, cursor.line)
            for part in self._parts_at(mark, at, before):
                self._idle = 0
                yield part

    def finish(self) -> None:
        for bracket in filter(None, self._open):
            raise unexpected(Token("end", "", 0), "]", bracket)

    def _parts_at(self, mark: str, at: int, before: str) -> Iterator[Part]:
        cursor = self._cursor
        if mark == "/*":
            if not before or "*/" in cursor.text[at : at + 1000]:
                cursor.skip_block_comment()
        elif mark[0] in "/#":
            cursor.at = len(cursor.text)
        elif mark in "]}":
            del self._open[-1:]
        elif mark in QUOTES:
            cursor.at = at
            yield from self._lone_string(cursor.token(), before)
        elif mark != "(" and opens_objects(cursor, at):
            cursor.at = at
            yield from read_objects(cursor)
        else:
            opener = Token(mark, mark, cursor.line)
            if mark != "(":
                self._open.append(opener if mark == "[" and not before else None)
                check_nesting(len(self._open), cursor.line)
            if self._string_follows():
                yield from self._list(opener, before)

    def _string_follows(self) -> bool:
        cursor = self._cursor
        if not _LINE_ENDS.match(cursor.text, cursor.at):
            return bool(_STRING_NEXT.match(cursor.text, cursor.at))
        coming = (text for text in cursor.coming(20) if not _LINE_ENDS.match(text))
        return bool(_STRING_NEXT.match(next(coming, "")))

    def _list(self, opener: Token, before: str) -> Iterator[Part]:
        cursor, closer = self._cursor, _CLOSERS[opener.kind]
        token = cursor.token()
        first = Item(token.text, token.line)
        if token.kind == "string" and like_verdict(first.text):
            leading = bool(_COMMA_NEXT.match(cursor.text, cursor.at))
            yield Answer(first, leading=leading and not self._assembler.walk_due, in_code=True)
            return
        named_board, named_walk = _FIELD.search(before), _MOVES.search(before)
        in_doubt = opener.kind == "(" or (before[-1:].isalnum() and opener.kind == "[")
        if not (
            self._assembler.walk_due
            or (token.kind != "string" and not in_doubt)
            or share(first.text, CELLS) >= 0.5
            or (share(first.text, MOVES) > 0.5 and (named_walk or not in_doubt))
            or (not in_doubt and (named_board or named_walk or " " not in first.text))
        ):
            return  # Some other list, or a call with a string.

        items: list[Item] = []
        while token.kind == "string":
            items.append(Item(token.text, token.line))
            check_items(items)
            if (token := cursor.token()).kind == ",":
                token = cursor.token()
            elif token.kind == "string":
                raise unexpected(token, f"a comma or {closer}", opener)
        text = "".join(item.text for item in items)
        is_board = share(text, CELLS) > 0.5 and (not in_doubt or {"A", "B"} <= set(text.upper()))
        is_walk = self._assembler.walk_due or (
            share(text, MOVES) > 0.5 and (named_walk or not in_doubt)
        )
        if token.kind != closer:
            if is_board or is_walk or not (items or in_doubt):
                raise unexpected(token, f"a string or {closer}", opener)
            cursor.at -= len(token.text) * (token.kind in _CLOSERS)
            return
        if opener.kind != "(":
            self._open.pop()
        if is_board or (named_board and not is_walk and not in_doubt):
            yield Board(items)
        elif is_walk:
            yield Walk(items, named=bool(named_walk))

    def _lone_string(self, token: Token, before: str) -> Iterator[Part]:
        if token.kind != "string":
            return
        item = Item(token.text, token.line)
        if like_verdict(item.text):
            if _ANSWER.search(before):
                yield Answer(item, named=self._assembler.walk_due, in_code=True)
            elif not _AFTER_WORD.search(before):
                yield Answer(item, in_code=True)
        elif share(item.text, MOVES) > 0.5 and (self._assembler.walk_due or _MOVES.search(before)):
            if _COMMA_NEXT.match(self._cursor.text, self._cursor.at) and not before:
                raise Problem(item.line, "these chunks need brackets around them")
            yield Walk([item], named=bool(_MOVES.search(before)))
        elif {"A", "B"} <= set(item.text) <= set(CELLS):
            if self._assembler.answer_due or not _AFTER_WORD.search(before):
                raise Problem(item.line, "a board must be a list of strings, in brackets")
