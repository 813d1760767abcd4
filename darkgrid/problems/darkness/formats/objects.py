"""Cases as JSON objects or Python dicts, alone, in lists, or inside other objects.

The `json` module cannot say on which line a value stands, and refuses what people type: trailing
commas, comments and other quotes. So objects are parsed here.
"""

import difflib
from collections.abc import Iterator, Mapping
from itertools import count

from darkgrid.problems.darkness.formats import limits, looks
from darkgrid.problems.darkness.formats.looks import FIELD_NAMES, MOVES_NAMES, Item, Problem, check
from darkgrid.problems.darkness.formats.parts import Assembler, RawCase
from darkgrid.problems.darkness.formats.tokens import CLOSERS, Cursor, Token, unexpected

VERSION = 1  # The newest layout of findings and corpus files that this reader knows.
NO_CASE = 'expected a case here: an object with "field" and "moves"'

_CASE_KEYS = frozenset((*FIELD_NAMES, *MOVES_NAMES))
_BARE_KEYS = _CASE_KEYS | {*looks.ANSWER_NAMES, "name", "input", "cases", "tests"}
_COUNT_KEYS = ("count", "total", "num_cases", "num_tests", "case_count")


class OtherGame(Problem):
    """A file of ours, but not of Darkness cases."""


def opens_object(ahead: Cursor, opener: str) -> bool:
    """Whether the bracket just read opens an object or a list of them, and no table of moves."""
    if opener != "{" and (opener != "[" or ahead.token().kind != "{"):
        return False
    kind, key, *_ = ahead.token()
    is_key = looks.kind_of(key) != "chunk" if kind == "string" else key.lower() in _BARE_KEYS
    return is_key and ahead.token().kind == ":"


def read_objects(cursor: Cursor, opener: Token, cases: Assembler) -> Iterator[None]:
    """Adds the cases in an object or a list. It pauses after each element of a list."""
    in_code = cursor.at > 1  # A solution may have a dict of its own.
    for first in _elements(cursor, opener) if opener.kind == "[" else [opener]:
        value = _value(cursor, first, opener, 1 if first is opener else 2, count())
        if not (in_code := in_code and not _holds_cases(value)):
            cases.close()
            cases.parts += 1
            cases.done.extend(_cases_in(value, cases.stated))
            yield


def _elements(cursor: Cursor, opener: Token) -> Iterator[Token]:
    """The first token of each element. The caller reads the rest of it."""
    closer = CLOSERS[opener.kind]
    while (token := cursor.token()).kind != closer:
        cursor.idle = 0
        yield token
        if (token := cursor.token()).kind == closer:
            return
        if token.kind != ",":
            raise unexpected(token, f"a comma or {closer}", opener)


def _value(cursor: Cursor, token: Token, inside: Token, depth: int, values: Iterator[int]) -> Token:
    check(next(values), limits.MAX_VALUES, token.line, "values in one object")
    if token.kind in ("string", "word"):
        return token
    if token.kind not in CLOSERS:
        raise unexpected(token, "a value", inside)
    check(depth, limits.MAX_NESTING, token.line, "nested brackets")
    members: dict[str, Token] = {}
    for index, first in enumerate(_elements(cursor, token)):
        key = first.text.strip().lower() if token.kind == "{" else str(index)
        if token.kind == "{":
            colon = cursor.token() if first.kind in ("string", "word") else first
            if colon.kind != ":" or colon is first:
                raise unexpected(colon, "a key and a colon", token)
            if key in members:
                raise Problem(first.line, f"the key {looks.excerpt(key)} comes twice; keep one")
            first = cursor.token()
        members[key] = _value(cursor, first, token, depth + 1, values)
    return Token(token.kind, "", token.line, members)


def _cases_in(value: Token, stated: list[Item]) -> Iterator[RawCase]:
    """`value` stands where a case should."""
    members, is_list = value.members, value.kind in ("[", "(")
    _check_header(members)
    if arguments := _arguments(members):
        rows, chunks = (_strings(arguments, n, value.line) for n in (FIELD_NAMES, MOVES_NAMES))
        yield RawCase(value.line, rows, chunks, _answer({**members, **arguments}))
        return
    if not is_list and not _holds_cases(value):
        raise Problem(value.line, NO_CASE)
    for key, member in members.items():
        if key in _COUNT_KEYS and looks.kind_of(member.text) == "number":
            stated.append(Item(member.text, member.line))
        elif is_list or key in ("cases", "input") or _holds_cases(member):
            yield from _cases_in(member, stated)


def _holds_cases(value: Token) -> bool:
    """A board counts under any key: a case with mistyped keys must not pass for other data."""
    members = value.members
    text = "".join(member.text for member in members.values())
    is_board = {"A", "B"} <= set(text) <= set(looks.CELLS) and len(text) > len(members)
    is_input = "input" in members and looks.holds_case(members["input"].text)
    is_case = is_board or is_input or _arguments(members) or "cases" in members
    return bool(is_case) or any(map(_holds_cases, members.values()))


def _arguments(members: Mapping[str, Token]) -> Mapping[str, Token]:
    """The members with the field and the moves: an object's own, or its "input" or "args"."""
    given = members.get("input", members.get("args"))
    if not _CASE_KEYS.isdisjoint(members):
        return members
    if given and given.kind != "{" and len(given.members) == 2:
        return {"field": given.members["0"], "moves": given.members["1"]}
    return given.members if given and given.kind == "{" else {}


def _check_header(members: Mapping[str, Token]) -> None:
    """Files that we store name their game and their version. Other people's versions are theirs."""
    game, version = members.get("game"), members.get("version")
    if game and game.text and "darkness" not in game.text.lower():
        raise OtherGame(game.line, f"this is for the game {looks.excerpt(game.text)}, not Darkness")
    if game and game.text == "darkness" and version and version.text != str(VERSION):
        cause = f"version {ascii(version.text[:30])[1:-1]} is not the known version {VERSION}"
        raise Problem(version.line, f"{cause}; upgrade darkgrid to read it")


def _strings(members: Mapping[str, Token], names: tuple[str, ...], line: int) -> list[Item]:
    name, value = names[0], next((members[name] for name in names if name in members), None)
    if value is None:
        raise Problem(line, f'the case has no "{name}"')
    if name == "moves" and value.kind == "string":
        return [Item(value.text, value.line)]
    if value.kind not in ("[", "("):
        raise Problem(value.line, f'"{name}" must be a list of strings')
    for index, element in value.members.items():
        if element.kind != "string":
            raise Problem(element.line, f"{name}[{index}] must be a string")
    return [Item(element.text, element.line) for element in value.members.values()]


def _answer(members: Mapping[str, Token]) -> Item | None:
    """Beside an "expected_output", an "output" is what some solution gave."""
    names = [name for name in looks.ANSWER_NAMES if name in members]
    for key in sorted(members.keys() - _CASE_KEYS - {*names}):
        if looks.role_of(key) in ("expected", "answer") and looks.like_verdict(members[key].text):
            names.append(key)
        elif not names and difflib.get_close_matches(key[:30], ["expected"], cutoff=0.8):
            raise Problem(members[key].line, f'the key {looks.excerpt(key)} should be "expected"')
    if not names:
        return None
    name = names[0] if len(names) == 1 else max(names, key=lambda n: looks.role_of(n) == "expected")
    kind, text, line, _ = members[name]
    if kind in CLOSERS:
        raise Problem(line, f'"{name}" must be a string, such as "Bob wins"')
    unknown = text in ("null", "None") if kind == "word" else not text.strip()
    return None if unknown else Item(text, line)
