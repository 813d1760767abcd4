"""Cases as lists of strings, in any language, amid code or prose.

A list is known by what it holds: a board, a walk, or something else. A string on its own counts
only where a walk or an answer is due, so the quotations in a statement's prose are passed over.
"""

import re
from collections.abc import Iterator

from darkgrid.formats.looks import answer_in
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
    CLOSERS,
    QUOTES,
    Cursor,
    Token,
    check_idle,
    check_items,
    check_nesting,
    never_closed,
    unexpected,
)

_NOTABLE = re.compile(rf"[\[\]{{}}(]|(?<![\w\\])[{QUOTES}]|(?<!\S)(?://|#\s)|(?<=[;,])//|/\*")
_STRING_NEXT = re.compile(rf"\s*+(?:/\*.{{0,200}}?\*/\s*+)?[{QUOTES}]")
_LINE_ENDS = re.compile(r"\s*+(?:$|//|#\s)")
_COMMA_NEXT = re.compile(r"\s*+,")
_OPERATOR_NEXT = re.compile(r"\s*+(?:\+|\*(?!\*)|\.\w+\()")
_OPERATOR_BEFORE = re.compile(rf"[\w)\]}}{QUOTES}]\s*[+*]\s*$")
# As in string(50, 'R') and [first, "RL"], where the string is only a piece of the walk.
_ARGUMENT_BEFORE = re.compile(r"(?:\(\s*\d+|(?:string>?\(|[\[{])\s*\w+)\s*,\s*$")
_EQUALS_NEXT = re.compile(r"\s*+==")
# Rows with a piece that no list of strings holds: {A.B, ...}, or a board in triple quotes.
_UNQUOTED_ROWS = re.compile(
    r"(?:[\[{]|\(?(?:\"{3}|'{3}))[.#,\s]{0,2600}+(?:(?<=[.#])[AB]|[AB]{1,2}[.#])[.#AB]*+\s*+(?:[,\]}\"']|$)"
)
_AFTER_WORD = re.compile(r"\w\s*$")


def _label(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches the text before a value that it names, as in `moves = new String[] `."""
    return re.compile(rf"(?:{'|'.join(names)})\w*(?:\[\])?\s*[:=][^{QUOTES},;]*$", re.IGNORECASE)


_FIELD, _MOVES, _ANSWER = _label(FIELD_NAMES), _label(MOVES_NAMES), _label(ANSWER_NAMES)
_EXPECTED = _label(("expected",))  # Unlike "answer" or "result", never a solution's own variable.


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
            if _UNQUOTED_ROWS.match(cursor.text, at):
                raise Problem(cursor.line, "each row of a list needs quotes of its own")
            before, cursor.at = cursor.text[max(0, at - 80) : at], found.end()
            self._idle += 1
            check_idle(self._idle, cursor.line)
            for part in self._parts_at(mark, at, before):
                self._idle = 0
                yield part
                if isinstance(part, Walk) and (answer := self._unquoted_answer()):
                    yield answer

    def finish(self) -> None:
        for bracket in filter(None, self._open):
            raise never_closed(bracket)

    def _unquoted_answer(self) -> Answer | None:
        """One that ends the line of its walk, as in `{"A.B"}, {"R"} -> Bob wins`."""
        rest = self._cursor.rest
        if set(rest).isdisjoint("#/") and (text := answer_in(rest)):
            return Answer(Item(text, self._cursor.line), in_code=True)
        return None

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
                self._open.append(None if before else opener)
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
        cursor, closer = self._cursor, CLOSERS[opener.kind]
        # A parenthesis may hold a tuple, but also any call's arguments; `names["R"]` is no list.
        sure = opener.kind == "{" or (opener.kind == "[" and not before[-1:].isalnum())
        token = cursor.token()
        if token.kind == "string" and like_verdict(token.text):
            leading = _COMMA_NEXT.match(cursor.text, cursor.at) and not self._assembler.walk_due
            yield Answer(Item(token.text, token.line), leading=bool(leading), in_code=True)
            return
        items: list[Item] = []
        while token.kind == "string":
            items.append(Item(token.text, token.line))
            check_items(items)
            if (token := cursor.token()).kind != ",":
                break
            token = cursor.token()
        part = self._identified(items, before, sure)
        if token.kind == closer:
            if opener.kind != "(":
                self._open.pop()
        elif part or (sure and not items):
            raise unexpected(token, f"a string, a comma or {closer}", opener)
        elif token.kind in "[]{}(":
            cursor.at -= len(token.text)  # It belongs to whatever comes next.
        if part:
            self._refuse_expression(before)
            yield part

    def _identified(self, items: list[Item], before: str, sure: bool) -> Board | Walk | None:
        text = "".join(item.text for item in items)
        named_walk = bool(_MOVES.search(before))
        if share(text, CELLS) > 0.5 and (sure or {"A", "B"} <= set(text.upper())):
            return Board(items)
        if items and (
            (self._assembler.walk_due and sure)
            or (share(text, MOVES) > 0.5 and (sure or named_walk or self._assembler.walk_due))
        ):
            return Walk(items, named_walk)
        return Board(items) if items and sure and _FIELD.search(before) else None

    def _refuse_expression(self, before: str, *, lone: bool = False) -> None:
        if (
            _OPERATOR_NEXT.match(self._cursor.text, self._cursor.at)
            or _OPERATOR_BEFORE.search(before)
            or (lone and _ARGUMENT_BEFORE.search(before))
        ):
            raise Problem(self._cursor.line, "an expression is not evaluated; write its value out")

    def _lone_string(self, token: Token, before: str) -> Iterator[Part]:
        if token.kind != "string":
            return
        item = Item(token.text, token.line)
        if like_verdict(item.text):
            if _ANSWER.search(before):
                named = self._assembler.walk_due or bool(_EXPECTED.search(before))
                yield Answer(item, named=named, in_code=True)
            elif "assert" in before and _EQUALS_NEXT.match(self._cursor.text, self._cursor.at):
                leading = "[" in self._cursor.rest or not self._assembler.answer_due
                yield Answer(item, leading=leading, in_code=True)
            elif not _AFTER_WORD.search(before):
                yield Answer(item, in_code=True)
        elif share(item.text, MOVES) > 0.5 and (self._assembler.walk_due or _MOVES.search(before)):
            if _COMMA_NEXT.match(self._cursor.text, self._cursor.at) and not before:
                raise Problem(item.line, "these chunks need brackets around them")
            self._refuse_expression(before, lone=True)
            yield Walk([item], named=bool(_MOVES.search(before)))
        elif {"A", "B"} <= set(item.text) <= set(CELLS) and not _AFTER_WORD.search(before):
            raise Problem(item.line, "a board must be a list of strings, in brackets")
