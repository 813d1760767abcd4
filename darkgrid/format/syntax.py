"""Parse the notation into a syntax tree, and say what is wrong when that fails."""

import re
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from darkgrid.format.errors import Mistake
from darkgrid.text import printable

Node = Tree[Token]

MOST_CHARACTERS = 10_000
MOST_NESTING = 60  # The depth of the syntax tree, which is walked recursively.


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("notation.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", propagate_positions=True)


def parse_tree(text: str) -> Node:
    """Return the syntax tree of a format, or raise `Mistake`."""
    if len(text) > MOST_CHARACTERS:
        raise Mistake(0, f"a format may have at most {MOST_CHARACTERS:,} characters")
    try:
        tree = _parser().parse(text)
    except UnexpectedCharacters as error:
        raise _explain(text, error.pos_in_stream or 0, error.allowed) from None
    except UnexpectedToken as error:
        offset = len(text.rstrip()) if error.token.type == "$END" else error.token.start_pos
        raise _explain(text, offset or 0, set(error.accepts or error.expected)) from None
    depths: dict[int, int] = {}
    for node in tree.iter_subtrees():
        depths[id(node)] = 1 + max((depths[id(child)] for child in subtrees(node)), default=0)
        if depths[id(node)] > MOST_NESTING:
            raise Mistake(offset_of(node), "this is nested too deeply; write it more simply")
    return tree


def subtrees(node: Node) -> list[Node]:
    """Return the children of `node` that are not tokens."""
    return [child for child in node.children if isinstance(child, Tree)]


def tokens(node: Node) -> list[Token]:
    """Return the children of `node` that are tokens."""
    return [child for child in node.children if isinstance(child, Token)]


def offset_of(node: Node | Token) -> int:
    """Return where `node` starts in the format's text."""
    if isinstance(node, Token):
        return node.start_pos or 0
    return 0 if node.meta.empty else node.meta.start_pos


def text_of(node: Node, text: str) -> str:
    """Return the part of the format's text that `node` came from, with single spaces."""
    return " ".join(text[node.meta.start_pos : node.meta.end_pos].split())


def _explain(text: str, offset: int, expected: set[str]) -> Mistake:
    """Return the likeliest mistake, given where the parser stopped and what it expected there."""
    before, rest = text[:offset], text[offset:]
    word = re.match(r"\\?\w+|\.\.\.|\S", rest)
    if word:
        found = f"`{printable(word[0])}` is not expected here"
    else:
        found = "the line ends too early" if rest.strip() else "the format ends too early"
    in_rules = re.search(r"\bwhere\b", before) is not None

    if re.match(r"\.\.|…|\\[lc]?dots", rest) or (before.endswith(".") and rest.startswith(".")):
        mend = "write a list as `a[n]`, and its rules as `1 <= a_i <= 9` or `increasing(a)`"
    elif not in_rules and re.match(r"[<>=≤≥]|\\le", rest):
        mend = "put `where` between the layout and the rules"
    elif not in_rules and rest.startswith("[") and before.endswith("]"):
        mend = "write a matrix as `repeat n { a[m] }`"
    elif not in_rules and rest.startswith(","):
        mend = "separate names with spaces, and lines with `;`"
    elif "LETTERS" in expected:
        mend = "give letters as in `s in [a-z]`, or options as in `x in {1, 2}`"
    elif closing := [c for name, c in _CLOSING.items() if name in expected]:
        mend = f"is a `{closing[0]}` missing?"
    elif "LBRACE" in expected:
        mend = "write a repeat as `repeat n { ... }`, with its `{` on the same line"
    elif "NUMBER" in expected:
        mend = "a number or a name must come first"
    elif in_rules:
        mend = "a rule looks like `1 <= n <= 100`, and `;` separates rules"
    else:
        mend = 'a layout has names, arrays such as `a[n]` and quoted words such as "add"'
    return Mistake(offset, f"{found}; {mend}")


_CLOSING = {"RSQB": "]", "RPAR": ")", "RBRACE": "}"}
