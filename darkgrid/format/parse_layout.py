"""Turn the syntax of a layout into lines, lists and columns."""

from dataclasses import replace
from functools import reduce
from itertools import combinations

from lark import Token

from darkgrid.format.columns import Scope, is_within
from darkgrid.format.errors import Mistake
from darkgrid.format.expressions import (
    Constant,
    Expression,
    Name,
    Operation,
    Total,
    combine,
    leaves,
)
from darkgrid.format.layout import Array, Block, Choice, Item, Layout, Line, Repeat, length_column
from darkgrid.format.parse_expressions import ExpressionParser
from darkgrid.format.rules import Comparison, Rule, Source
from darkgrid.format.syntax import Node, offset_of, subtrees, text_of, tokens

MOST_COLUMNS = 200
MOST_DEPTH = 5


def declared_names(block: Node) -> list[str]:
    """Return the names that a layout declares."""
    nodes = block.find_pred(lambda node: node.data in ("line", "array"))
    return [str(token) for node in nodes for token in tokens(node) if token.type == "NAME"]


def spell_block(block: Node, text: str) -> str:
    """Return a layout as one line of notation."""
    parts = []
    for part in subtrees(block):
        if part.data == "repeat":
            *head, body = subtrees(part)
            words = ["repeat", *(text_of(node, text) for node in head)]
            parts.append(" ".join([*words, "{", spell_block(body, text), "}"]))
        else:
            parts.append(text_of(part, text))
    return "; ".join(parts)


class LayoutParser:
    """Fills a `Layout` whose types are known, and collects the rules that it needs to be read."""

    def __init__(self, layout: Layout, text: str) -> None:
        self.layout = layout
        self.text = text
        self.rules: list[Rule] = []
        self._choice = ""  # The choice that is being parsed, and the index of its current line.
        self._alternative = 0
        self._runs_to_end = False

    def block(self, node: Node, scope: Scope) -> Block:
        """Return the parts of a block that is read once for each row of `scope`."""
        parts: list[Line | Choice | Repeat] = []
        for part in subtrees(node):
            if part.data == "repeat":
                is_last = not scope and part is subtrees(node)[-1]
                parts.append(self._repeat(part, scope, is_last))
            elif len(part.children) == 1:
                parts.append(self._line(subtrees(part)[0], scope))
            else:
                parts.append(self._choice_of_lines(part, scope))
        return tuple(parts)

    def _repeat(self, node: Node, scope: Scope, is_last: bool) -> Repeat:
        *heads, body = subtrees(node)
        head = heads[0] if heads else None
        marker: tuple[str, ...] = ()
        if head is not None and head.data == "marker":
            marker = tuple(word for token in tokens(head) if (word := _unquote(token)))
            head = None
        if head is None and not marker:
            if not is_last:
                raise Mistake(
                    offset_of(node),
                    "a repeat without a count runs to the end of the input, so it must come last; "
                    "give it a count, or a marker as in `repeat until 0 { ... }`",
                )
            self._runs_to_end = True
        names = declared_names(body)
        if not subtrees(body) or (head is None and not names):
            raise Mistake(offset_of(node), "this repeat has no name in it")
        inner = (*scope, self._list(node, head, scope, names[0] if names else ""))
        repeat = Repeat(inner, self.block(body, inner), marker)
        if marker:
            self._keep_unlike_marker(repeat, node)
        return repeat

    def _list(self, node: Node, count_node: Node | None, scope: Scope, first_name: str) -> str:
        """Return a list's size column. Lists with the same count share one, so their rows pair."""
        layout = self.layout
        if len(scope) == MOST_DEPTH:
            raise Mistake(offset_of(node), f"lists may be nested at most {MOST_DEPTH} deep")
        if count_node is None:
            size, count = first_name + "[i]" * len(scope) + ".length", None
        else:
            size, count = f"#{len(layout.lists) + 1}", self._count(count_node, scope)
            for other, other_count in layout.lists.items():
                is_optional = self._choice or layout.names[other].choice
                if other_count == count and layout.names[other].scope == scope and not is_optional:
                    return other
        self._declare(size, scope, offset_of(node))
        layout.lists[size] = count
        return size

    def _count(self, node: Node, scope: Scope) -> Expression:
        count = ExpressionParser(self.layout, scope).number(node)
        for leaf in leaves(count):
            if isinstance(leaf, Total) or not is_within(scope, leaf.scope):
                raise Mistake(
                    offset_of(node), "a count can only use names that have a single value here"
                )
            if isinstance(leaf, Name) and leaf.choice and not self._is_on_this_line(leaf):
                raise Mistake(offset_of(node), f"only some lines have a `{leaf.name}`")
        return combine("//", count, Constant(1)) if _may_be_fraction(count) else count

    def _is_on_this_line(self, name: Name) -> bool:
        return name.choice == self._choice and self._alternative in name.alternatives

    def _name(self, name: str, scope: Scope) -> Name:
        if self._choice:
            return Name(name, scope, self._choice, (self._alternative,))
        return Name(name, scope)

    def _declare(self, name: str, scope: Scope, offset: int, in_array: bool = False) -> Name:
        names = self.layout.names
        new = Name(name, scope) if in_array else self._name(name, scope)
        if old := names.get(name):
            is_shared = old.choice and old.choice == new.choice and name not in self.layout.lists
            if not is_shared or self._alternative in old.alternatives:
                shown = name.partition(".length")[0].partition("[")[0]
                raise Mistake(offset, f"the layout has `{shown}` twice; give this one another name")
            new = replace(old, alternatives=(*old.alternatives, self._alternative))
        if len(names) >= MOST_COLUMNS:
            raise Mistake(offset, f"a layout may have at most {MOST_COLUMNS} names and lists")
        names[name] = new
        return new

    def _choice_of_lines(self, node: Node, scope: Scope) -> Choice:
        layout = self.layout
        name = f"or {len(layout.choices) + 1}" if layout.choices else "or"
        self._declare(name, scope, offset_of(node))
        layout.choices[name] = len(node.children)
        lines = []
        for index, line in enumerate(subtrees(node)):
            self._choice, self._alternative = name, index
            lines.append(self._line(line, scope))
        self._choice = ""
        for one, other in combinations(lines, 2):
            if not _can_tell_apart(one, other):
                raise Mistake(
                    offset_of(node),
                    f"`{one}` and `{other}` look alike in an input; "
                    "start each with its own number or quoted word",
                )
        return Choice(name, tuple(lines))

    def _line(self, node: Node, scope: Scope) -> Line:
        items: list[Item] = []
        open_array: Array | None = None
        is_alone = len(node.children) == 1 and not self._choice
        for child in node.children:
            if isinstance(child, Token) and child.type == "NAME":
                items.append(self._value(child, scope, may_be_empty=is_alone))
            elif isinstance(child, Token):
                if not _unquote(child) and not is_alone:
                    raise Mistake(offset_of(child), '"" is an empty line, so it must stand alone')
                if open_array is not None and items[-1] is open_array:
                    self._keep_unlike([self.layout.names[open_array.name]], [_unquote(child)], node)
                items.append(_unquote(child))
            elif open_array is not None:
                raise Mistake(offset_of(child), "no array can follow one without a count")
            else:
                array = self._array(child, scope)
                items.append(array)
                if self.layout.lists[array.size] is None:
                    open_array = array
        if self._runs_to_end and is_alone and isinstance(items[0], Array):
            self._keep_nonempty(self.layout.count_of(items[0].size), items[0].name, offset_of(node))
        return Line(tuple(items), text_of(node, self.text))

    def _array(self, node: Node, scope: Scope) -> Array:
        token = tokens(node)[0]
        size = self._list(node, next(iter(subtrees(node)), None), scope, token)
        self._value(token, (*scope, size), in_array=True)
        self.layout.arrays.add(str(token))
        return Array(str(token), size)

    def _value(
        self, token: Token, scope: Scope, in_array: bool = False, may_be_empty: bool = False
    ) -> Name:
        name = self._declare(str(token), scope, offset_of(token), in_array)
        if token in self.layout.alphabets:
            length = self._declare(length_column(token), scope, offset_of(token), in_array)
            if self._runs_to_end or not may_be_empty:
                self._keep_nonempty(length, token, offset_of(token))
        return name

    def _keep_nonempty(self, length: Expression, name: str, offset: int) -> None:
        """Add a rule against an empty string or array where it would leave no trace in the text."""
        source = Source(f"{name} is not empty", offset)
        self.rules.append(Comparison(source, Constant(1), "<=", length))

    def _keep_unlike_marker(self, repeat: Repeat, node: Node) -> None:
        first = repeat.body[0]
        if isinstance(first, Repeat):
            raise Mistake(offset_of(node), "a repeat with a marker must start with a plain line")
        for line in first.lines if isinstance(first, Choice) else [first]:
            if line.may_be(repeat.marker):
                pairs = zip(line.fixed_start(), repeat.marker, strict=False)
                named = {item: word for item, word in pairs if isinstance(item, Name)}
                if not named:
                    raise Mistake(offset_of(node), f"`{line}` can look like this repeat's marker")
                self._keep_unlike(list(named), list(named.values()), node)

    def _keep_unlike(self, names: list[Name], words: list[str], node: Node) -> None:
        """Add a rule that the names do not spell the marker `words`, which ends their list."""
        source = Source(f"only the marker is {' '.join(words)}", offset_of(node))
        distances = []
        for name, word in zip(names, words, strict=True):
            if self.layout.is_text(name.name):
                self.rules.append(Comparison(source, name, "!=", Constant(word)))
                return
            try:
                units = round(float(word) * 10 ** self.layout.decimals.get(name.name, 0))
            except (ValueError, OverflowError):
                return  # No number is spelled so.
            distances.append(combine("distance", name, Constant(units)))
        total = reduce(lambda a, b: combine("+", a, b), distances)
        self.rules.append(Comparison(source, total, "!=", Constant(0)))


def _unquote(token: Token) -> str:
    return token[1:-1] if token.type == "WORD" else str(token)


def _may_be_fraction(expression: Expression) -> bool:
    if isinstance(expression, Operation):
        sides = expression.left, expression.right
        return expression.operator in ("/", "^") or any(map(_may_be_fraction, sides))
    return isinstance(expression, Constant) and not isinstance(expression.value, int)


def _can_tell_apart(one: Line, other: Line) -> bool:
    starts = one.fixed_start(), other.fixed_start()
    for a, b in zip(*starts, strict=False):
        if isinstance(a, str) and isinstance(b, str) and a != b:
            return True
    shorter, start = (one, starts[0]) if len(starts[0]) < len(starts[1]) else (other, starts[1])
    return len(starts[0]) != len(starts[1]) and len(start) == len(shorter.items)
