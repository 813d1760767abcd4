"""Small changes to a right solution, like the mistakes that contestants make.

A Pygments lexer tells code from comments and strings, which are blanked out. Patterns then find
the places to change. They know no types, so a few changes do not compile.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from darkgrid.testsets.mistakes import C_FAMILY, NO_STATEMENT, OPPOSITES, RULES, WIDE_TYPES

HIDDEN = "`"  # Stands for a letter of a string, or for a bracket around type arguments.
CONTEXT = 24  # The most letters that a description shows on each side of a change.
LONGEST_SHOWN = 60


@dataclass(frozen=True)
class Mutation:
    start: int
    stop: int
    new: str
    line: int
    column: int
    change: str  # Such as "`i < n` becomes `i <= n`".

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.stop :]


class Edit(NamedTuple):
    kind: str
    start: int
    stop: int
    new: str
    change: str = ""  # If the code around it would not describe it well.


_TYPE_ARGUMENTS = re.compile(
    r"(?<=[\w:]) ?(<)(?:[\w :,.*?`\[\]]|&(?!&)|\([\w ,&:*`]*\))*(>)(?!=)",
)
_DEFINE = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\([^()]*\))?(.*)")
_NUMBER = re.compile(r"(?<![\w.'])(?:([1-9]\d{0,20})|(\d)e(\d\d?))(?=[lL]{0,2}(?![\w.']))")
_STATEMENT = re.compile(
    r"(?:break|continue|return)\b|(?:\+\+|--)\w"
    r"|(?!(?:if|elif|else|for|while|switch|when|match|catch|import|var|const|assert)\b)"
    r"\*?(?P<name>[A-Za-z_][\w:]*)"
    r"(?:[.\[(]|->|\+\+|--|(?P<assigns> *=(?!=))| *(?:[-+*/%&|^]|<<|>>|//)=)"
)
_GUARD = re.compile(r"\bif\b[^\n;]*\s*\{?\s*\Z")
# Nobody forgets to read the input or to print the answer.
_PLUMBING = re.compile(
    r"(?i)scan|print|puts|putchar|gets|getchar|getline|input|read|write|flush|console|\bcin\b"
    r"|\bcout\b|sync_with_stdio|\.tie\b|\bmain\b|\bnext(?:int|long|line)?\(|\bstd(?:in|out)\b"
)


def mutations(text: str, language: str, seed: int = 0) -> list[Mutation]:
    """Return the changes to `text`. The kinds take turns, so that any first few are a fair mix."""
    code = _code_of(text, language)
    found = chain(
        _by_rules(text, code, language),
        _opposites(code),
        _constants(code),
        _narrowed_everywhere(text, code, language),
        _dropped_statements(text, code, language),
    )
    distinct = {(edit.start, edit.stop, edit.new): edit for edit in found}
    by_kind = defaultdict[str, list[Mutation]](list)
    for edit in distinct.values():
        by_kind[edit.kind].append(_described(edit, text, code))
    for kind, group in by_kind.items():
        Random(f"{seed}/{kind}").shuffle(group)
    return [each for turn in zip_longest(*by_kind.values()) for each in turn if each]


def _code_of(text: str, language: str) -> str:
    """Return `text` at its own length, without what no pattern should find."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, String, is_token_subtype

    pieces = []
    for _, kind, piece in get_lexer_by_name(language.lower()).get_tokens_unprocessed(text):
        if is_token_subtype(kind, Comment) or is_token_subtype(kind, String.Doc):
            piece = re.sub(".", " ", piece)
        elif is_token_subtype(kind, String):
            piece = re.sub(".", HIDDEN, piece)
        pieces.append(piece)
    code = "".join(pieces)
    if language in C_FAMILY:
        code = _with_macros(text, code, language)
    if language in ("C++", "Java", "Rust", "Kotlin"):
        while (hidden := _TYPE_ARGUMENTS.sub(_without_brackets, code)) != code:
            code = hidden
    return code


def _with_macros(text: str, code: str, language: str) -> str:
    """Put back the body of each macro that is used. The lexer takes them for comments."""
    for macro in _DEFINE.finditer(text):
        if re.search(rf"\b{macro[1]}\b", code):
            body = _code_of(f"{macro[2]}\n", language)[:-1]
            code = code[: macro.start(2)] + body + code[macro.end(2) :]
    return code


def _without_brackets(found: re.Match[str]) -> str:
    return found[0].replace("<", HIDDEN).replace(">", HIDDEN)


def _by_rules(text: str, code: str, language: str) -> Iterator[Edit]:
    for rule in RULES:
        if rule.languages and language not in rule.languages:
            continue
        for found in re.finditer(rule.pattern, code):
            for replacement in rule.replacements:
                new = _expanded(replacement, found, text)
                yield Edit(rule.kind, found.start(), found.end(), new)


def _expanded(replacement: str, found: re.Match[str], text: str) -> str:
    """Like `found.expand`, but the groups come from `text`, where nothing is blanked out."""

    def group(reference: re.Match[str]) -> str:
        return text[slice(*found.span(int(reference[1])))]

    return re.sub(r"\\(?:g<)?(\d)>?", group, replacement)


def _opposites(code: str) -> Iterator[Edit]:
    opposite = dict(OPPOSITES) | {second: first for first, second in OPPOSITES}
    for word in re.finditer(r"\w+", code):
        is_used = word[0].lower() in ("true", "false") or code.startswith("(", word.end())
        line = code[code.rfind("\n", 0, word.start()) + 1 : word.start()]
        if word[0] in opposite and is_used and "sync_with_stdio" not in line:
            yield Edit("opposite", word.start(), word.end(), opposite[word[0]])


def _constants(code: str) -> Iterator[Edit]:
    """Move a small number by one. Make a large one, such as a size or an infinity, too small."""
    for number in _NUMBER.finditer(code):
        value = int(number[1]) if number[1] else int(number[2]) * 10 ** int(number[3])
        if value > 2**31:
            others = [10**9]
        elif value >= 100:
            others = [value // 2]
        else:
            others = [value - 1, value + 1] if value > 1 else []
        for other in others:
            yield Edit("constant", number.start(), number.end(), str(other))


def _narrowed_everywhere(text: str, code: str, language: str) -> Iterator[Edit]:
    for wide, narrow in WIDE_TYPES.get(language, {}).items():
        if places := [each.span() for each in re.finditer(rf"(?<![A-Za-z]){wide}\b", code)]:
            start, stop = places[0][0], places[-1][1]
            new = text[start:stop]
            for first, last in reversed(places):
                new = new[: first - start] + narrow + new[last - start :]
            change = f"every `{wide}` becomes `{narrow}`"
            yield Edit("narrower type", start, stop, new, change)


def _dropped_statements(text: str, code: str, language: str) -> Iterator[Edit]:
    for start in _statement_starts(code, language):
        found = _STATEMENT.match(code, start)
        if not found or not (stop := _statement_end(code, start, language)):
            continue
        if _PLUMBING.search(code, start, stop):
            continue
        if found[0] == "return" and not _GUARD.search(code, max(start - 200, 0), start):
            continue
        if found["assigns"] and not re.search(rf"\b{found['name']}\b", code[:start]):
            continue  # It defines the name.
        new = NO_STATEMENT.get(language, "") + "\n" * text.count("\n", start, stop)
        change = f"`{_shortened(text[start:stop])}` is dropped"
        yield Edit("dropped statement", start, stop, new, change)


def _statement_starts(code: str, language: str) -> Iterator[int]:
    """Yield the places after which a statement can start, outside round and square brackets."""
    breaks = {";", "{", "}", "else"} | ({"\n"} if language in NO_STATEMENT else set())
    if language == "Python":
        breaks = {";", "\n", ":"}
    opened: list[str] = []  # Each open bracket, with the word before it.
    may_start = True
    for token in re.finditer(r"\w+ *\(|\w+|\S|\n", code):
        word = token[0]
        in_a_block = not opened or (opened[-1] == "{" and language != "Python")
        if may_start and in_a_block and word != "\n":
            yield token.start()
        may_start = word in breaks or (may_start and word == "\n")
        if word[-1] in "([{":
            opened.append(word)
        elif word in ")]}" and opened:
            may_start |= opened.pop().rstrip(" (") in ("if", "for", "while")


def _statement_end(code: str, start: int, language: str) -> int | None:
    """Return where a simple statement ends, or None if it is the head of a block."""
    depth = 0
    for at in range(start, len(code)):
        letter = code[at]
        if not depth and (letter in ";}" or (letter == "\n" and language in NO_STATEMENT)):
            if letter == "}" and language not in NO_STATEMENT:
                return None  # It is the value of a block, or an item of an initializer.
            return start + len(code[start:at].rstrip())
        if not depth and letter == "{" and language != "Python":
            return None
        if letter in "([{":
            depth += 1
        elif letter in ")]}":
            depth -= 1
    return None


def _described(edit: Edit, text: str, code: str) -> Mutation:
    _, start, stop, new, change = edit
    line_start = text.rfind("\n", 0, start) + 1
    if not change:
        first, last = _clause_around(code, start, stop)
        before = ("..." if start - first > CONTEXT else "") + text[first:start][-CONTEXT:]
        after = text[stop:last][:CONTEXT] + ("..." if last - stop > CONTEXT else "")
        old, now = (f"{before}{_shortened(each)}{after}" for each in (text[start:stop], new))
        change = f"`{old.strip()}` becomes `{now.strip()}`"
    line, column = text.count("\n", 0, start) + 1, start - line_start + 1
    return Mutation(start, stop, new, line, column, change)


def _clause_around(code: str, start: int, stop: int) -> tuple[int, int]:
    """Return the span of the clause that holds a change, or of the call if it is all the clause."""
    first, last = _reach(code, start, -1, ";,"), _reach(code, stop, 1, ";,")
    if code[first:last].strip() == code[start:stop].strip():
        first, last = _reach(code, start, -1, ";"), _reach(code, stop, 1, ";")
        if code[first - 1 : first] in ("(", "[") and code[last : last + 1] in (")", "]"):
            callee = re.findall(r"[\w.]*\Z", code[max(first - CONTEXT, 0) : first - 1])[0]
            first, last = first - 1 - len(callee), last + 1
    return last - len(code[first:last].lstrip()), first + len(code[first:last].rstrip())


def _reach(code: str, at: int, step: int, ends: str) -> int:
    """Go left or right from `at`, to one of `ends`, to a bracket around it or to the line's end."""
    entering, leaving = ("([", ")]") if step > 0 else (")]", "([")
    depth = 0
    while letter := code[at : at + 1] if step > 0 else code[max(at - 1, 0) : at]:
        if letter in "{}\n" or (not depth and letter in ends + leaving):
            break
        if letter in entering:
            depth += 1
        elif letter in leaving:
            depth -= 1
        at += step
    return at


def _shortened(code: str) -> str:
    code = re.sub(r"\s+", " ", code)
    return code if len(code) <= LONGEST_SHOWN else f"{code[: LONGEST_SHOWN - 3]}..."
