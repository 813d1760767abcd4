"""Cases as lists of strings, in any language, amid code or prose.

A list is known by what it holds: a board, a walk, or something else. A string on its own counts
only where it stands with its case, so a solution's own strings are passed over.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from darkgrid.problems.darkness.formats import limits, looks, slips
from darkgrid.problems.darkness.formats.looks import CELLS, MOVES, QUOTES, Item, Problem, share
from darkgrid.problems.darkness.formats.objects import opens_object, read_objects
from darkgrid.problems.darkness.formats.parts import Assembler
from darkgrid.problems.darkness.formats.tokens import CLOSERS, Cursor, Token, unexpected

# Neither "Case # 1" nor "tests/*.in" holds a comment.
_COMMENT = r"(?<![Cc]ase )(?<![Tt]est )(?<![Ee]xample )(?<!\S)#\s|(?<![^\s;,])//|(?<![\w./~*])/\*"
_MARK = re.compile(rf"[\[\]{{}}()]|(?<![\w\\])[{QUOTES}]|(?=[#/])(?:{_COMMENT})|$")
_BLOCK = re.compile(r"(?:def|class|for|while|if|elif|else)\b")
_NEGATED = re.compile(r"(?:NotEquals?|_NE)\s*\(|^assert.*!=", re.I)  # An `if` says != of the right.
# The end of the code before a value.
_NAME = re.compile(
    rf"\b(\w+)[\]\[* \t{QUOTES}]*+(?:(?<!\s):|\+?=)[*\s]*+(?:new |vector )?[\w.:<>\[\]]*+"
    r"[\s(\[{]*$|(?m:^)(\w+)\n$"
)
_KEYWORD = re.compile(r"[(,]\s*\w+\s*=\s*$")
_ARGUMENT = re.compile(r"(?:[(\[{,]|[=!]=|\bassert|should \w+|expect(?:s|ed)?)\s*$|^[^\w?]*$", re.I)
_LOOKUP = re.compile(r"\bchar\b[^;]*=[^;]*$|(?:\bin|\bcase|[=!]=|\w\[)\s*$", re.I)
_OPERATOR = re.compile(
    rf"[\w)\]}}{QUOTES}] *(?:\+|(?<!\D)\*| \*)=?\s*$|(?:\(\s*\d+|(?:string>?\(|[\[{{])\s*\w+),\s*$"
)
_APPENDS = re.compile(r"\.(?:push_back|emplace_back|pb|push|append|add)\s*$")
# The rest of the line after one.
_GOES_ON = re.compile(r"\s*(?:[+:]|(?:if|or|else|when)\b)")
_OPERATOR_NEXT = re.compile(r" *+(?:\+|\*(?!\*)|\.\w+\()")


class Literals:
    def __init__(self, cursor: Cursor, cases: Assembler, interrupt: Callable[[], None]) -> None:
        """`interrupt` is called before a part is judged, so that `cases` has all that is above."""
        self._cursor, self._cases, self._interrupt = cursor, cases, interrupt
        self.before = ""  # The end of the code since the last part, without its comments.
        self._open: list[Token | None] = []  # Each open [ and {; None if it may be prose.
        self._depth = 0  # How many brackets of any kind have opened since the last part.

    def scan(self) -> Iterator[None]:
        """Reads the line, and the others that its lists run into. It pauses after each mark."""
        cursor, cases, mark = self._cursor, self._cases, "start"
        cases.apart |= bool(_BLOCK.match(cursor.text))
        while mark and (found := _MARK.search(cursor.text, cursor.at)):
            mark, between, parts = found[0], cursor.text[cursor.at : found.start()], cases.parts
            slips.refuse_unused(between, cursor.line)
            before = (self.before + between)[-80:]
            self.before, cursor.at = before + (mark or "\n"), found.end()
            if mark in ("[", "{") and opens_object(cursor.ahead(), mark):
                self._interrupt()
                yield from read_objects(cursor, Token(mark, mark, cursor.line), cases)
            elif mark:
                self._read(mark, before)
            if cases.parts > parts:
                self.before, self._depth, cursor.idle = "", 0, 0
            yield

    def finish(self) -> None:
        for bracket in filter(None, self._open):
            raise unexpected(Token("end", "", 0), "", bracket)

    def _read(self, mark: str, before: str) -> None:
        cursor = self._cursor
        cursor.step()
        if mark in CLOSERS:
            self._bracket(Token(mark, mark, cursor.line), before)
        elif mark in "]})":
            self._depth = max(0, self._depth - 1)
            if self._open and mark != ")":
                self._open.pop()
            self._cases.apart |= mark == "}" and before.rstrip().endswith(";")
        elif mark in QUOTES:
            cursor.at -= 1
            if (token := cursor.token()).kind == "string":
                self.before += token.text[-20:] + mark
                self._string(Item(token.text, token.line), before)
        elif mark == "/*":
            cursor.skip_block_comment()
            self.before = before
        else:
            cursor.at, self.before = len(cursor.text), before

    def _bracket(self, opener: Token, before: str) -> None:
        """Reads a list that is a board, a walk or a table. Any other bracket is only entered."""
        cursor, cases, closer = self._cursor, self._cases, CLOSERS[opener.kind]
        items, end = (ahead := cursor.ahead()).strings()
        # A parenthesis may hold a tuple, but also any call's arguments; `names["R"]` is no list.
        sure = opener.kind == "{" or (opener.kind == "[" and not before[-1:].isalnum())
        text = "".join([item.text for item in items])
        appends = not sure and _APPENDS.search(before) and looks.kind_of(text) in ("row", "chunk")
        if appends and (text[1:] or not cases.apart):
            raise Problem(opener.line, "a call is not evaluated; write the whole list out")
        role = _role_of_list(items, text, before, sure, cases.walk_due) if items else None
        if role and end.kind == closer:
            cursor.move_to(ahead)
            if role != "table":
                self._add(role, items, before)
            return
        if (role in ("field", "moves") and text[1:]) or (sure and not items and end.kind in QUOTES):
            raise unexpected(end, f"a string, a comma or {closer}", opener)
        self._depth += 1
        cases.apart |= opener.kind == "{" and not items and not cases.walk_due
        if opener.kind != "(":
            self._open.append(None if cursor.at > 1 else opener)
            looks.check(len(self._open), limits.MAX_NESTING, opener.line, "nested brackets")

    def _string(self, item: Item, before: str) -> None:
        text, cursor, cases = item.text, self._cursor, self._cases
        if looks.like_verdict(text):
            self._verdict(item, before)
        elif _LOOKUP.search(before):
            return
        elif text in ("AB", "BA") or (looks.holds_case(text) and not looks.SPELLING.search(text)):
            raise Problem(item.line, "a board must be a list of strings, in brackets")
        elif share(text, MOVES) > 0.5:
            name, is_table = _name(before), sorted(text) == sorted("UDLR")
            named = looks.role_of(name) == "moves" and (cases.walk_due or not is_table)
            due = cases.walk_due and not cases.apart and not (name and is_table)
            if named or due or (text.isupper() and len(cursor.text) == len(text) + 2 > 3):
                after = (ahead := cursor.ahead()).token()
                after = ahead.token() if after.kind == "," else after
                if after.kind == "string" and looks.kind_of(after.text) == "chunk":
                    raise Problem(item.line, "these chunks need brackets around them")
                self._add("moves", [item], before)

    def _add(self, role: str, items: list[Item], before: str) -> None:
        cursor, cases, ahead = self._cursor, self._cases, self._cursor.ahead()
        goes_on = ahead.token().text == "+" and ahead.token().kind in ("string", "[")
        if goes_on or _OPERATOR_NEXT.match(cursor.rest) or _OPERATOR.search(before):
            raise Problem(cursor.line, "an expression is not evaluated; write its value out")
        self._interrupt()
        if role == "field":
            cases.add_board(items)
            return
        cases.add_walk(items, named=looks.role_of(_name(before)) == "moves")
        if answer := looks.answer_in(re.split(r"(?<=wins)[\t,;|]|//|#", cursor.rest)[0]):
            cases.add_answer(Item(answer, cursor.line))  # As in {"A.B"}, {"R"} -> Bob wins.

    def _verdict(self, item: Item, before: str) -> None:
        """It may be an argument, a variable's value, the solution's own, or a word of prose."""
        cursor, cases, name = self._cursor, self._cases, _name(before)
        statement = re.split(";|(?<![,(])\n", before)[-1].lstrip() + cursor.rest.partition(";")[0]
        role = looks.role_of(name) or ("answer" if name[-1:].isdigit() else None)
        calls, asserts = "check(" in statement, "assert" in statement.lower()
        is_value = bool(role) and not _KEYWORD.search(before)
        is_argument = _ARGUMENT.search(before) and (calls or "print" not in statement)
        goes_on = _GOES_ON.match(cursor.rest) and not calls
        if not (role or is_argument) or role == "received" or goes_on:
            return
        self._interrupt()
        stands = cases.rows and not cases.answer and (calls or asserts or not cases.apart)
        follows = not cases.answers_lead if is_value else not (self._depth or "\n" in before)
        if is_value and (role == "expected" or (name.lower() != "returns" and ":" in before[-4:])):
            cases.add_answer(item, named=True)
        elif not (stands and follows) and _board_follows(cursor, is_value, self._depth):
            cases.add_answer(item, named=is_value, leads=True)
        elif stands or (calls and asserts):
            cases.apart = False
            cases.add_answer(item, named=cases.walk_due)
        else:
            return
        if _NEGATED.search(cursor.text[:6] + statement):
            raise Problem(item.line, "this says what the answer is not; write what it is")


def _role_of_list(items: list[Item], text: str, before: str, sure: bool, due: bool) -> str | None:
    """A "table" lists the directions, the kinds of cell or the verdicts, as solutions do."""
    name = _name(before)
    role, letters = looks.role_of(name), len(text) == len(items) == len({*text[:9]})
    meant = due and (role == "moves" or not name or name[-1].isdigit())
    if verdicts := sum(looks.like_verdict(item.text) for item in items[:2]):
        if verdicts > 1 and (role == "expected" or items[2:]):
            raise Problem(items[0].line, "these answers stand apart; put each with its case")
        return "table" if verdicts > 1 else None
    if letters and _LOOKUP.search(before):
        return "table"
    if share(text, CELLS) > 0.5 and (sure or {"A", "B"} <= set(text.upper())):
        return "field"
    if letters and not meant and (len(text) == 4 or (name and not role and not due)):
        return "table"
    if (sure and meant) or (share(text, MOVES) > 0.5 and (sure or due or role == "moves")):
        return "moves"
    return role if sure and role == "field" else None


def _name(before: str) -> str:
    """The variable, key or label that the code ends in, as in `moves = new String[] `."""
    return match[1] or match[2] if (match := _NAME.search(before)) else ""


def _board_follows(cursor: Cursor, is_value: bool, depth: int) -> bool:
    """Whether one comes in the same call, or after a variable's value with no call between."""
    ahead, last, level = cursor.ahead(), Token("", "", cursor.line), 0
    for token in islice(iter(ahead.token, None), 100):
        if last.kind in CLOSERS and token.kind == "string" and looks.kind_of(token.text) == "row":
            return True
        ends = token.kind == ";" or (token.line > last.line and not (level or depth))
        if token.kind in CLOSERS:  # Its keys are the opening brackets.
            level += 1
        elif token.kind in CLOSERS.values():
            level -= 1
        if level < 0 or (token.text in (")", "return", "def") if is_value else ends):
            break
        last = token
    return False
