"""Turn the syntax of counts and bounds into expressions over the layout's columns."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from fractions import Fraction
from functools import reduce

from darkgrid.format.columns import Scope, is_within
from darkgrid.format.errors import Mistake
from darkgrid.format.expressions import (
    HUGE,
    MOST_DIGITS,
    Constant,
    Expression,
    Name,
    Operation,
    Position,
    Total,
    combine,
    leaves,
    scope_of,
)
from darkgrid.format.layout import Layout, length_column
from darkgrid.format.syntax import Node, offset_of, subtrees, tokens

TOTALS = ("sum", "count", "row_sum", "row_count")
FUNCTIONS = ("min", "max", "abs", "floor", "len", *TOTALS)
SYMBOLS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "OVER": "/", "MODULO": "%"}
SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
SUBSCRIPTS = str.maketrans("ᵢⱼₖ", "ijk", "_{}[], ")


def split_reference(node: Node, known: Collection[str]) -> tuple[str, list[str]]:
    """Return the name that a reference uses and its subscripts, such as ("a", ["i", "j"])."""
    name, *rest = tokens(node)
    subscripts = [token.translate(SUBSCRIPTS) for token in rest if token.type == "SUBSCRIPT"]
    base = str(name)
    # Text that is copied from a web page spells a_i as "ai".
    match = re.fullmatch(r"(.+)_(\w+)", name) or re.fullmatch(r"(.+?)(ij|i|j)", name)
    if name not in known and match and match[1] in known:
        base, subscripts = match[1], [match[2], *subscripts]
    singles = []
    for subscript in subscripts:
        singles += list(subscript) if re.fullmatch("[ijk]+", subscript) else [subscript]
    return base, singles


def suggest(word: str, known: Collection[str], otherwise: str) -> str:
    """Return a question about the known word that `word` is nearest to, or `otherwise`."""
    by_lower_case = {name.lower(): name for name in known}
    close = get_close_matches(word.lower(), by_lower_case, n=1)
    return f"did you mean `{by_lower_case[close[0]]}`?" if close else otherwise


def common_scope(expressions: Sequence[Expression], offset: int) -> Scope:
    """Return the innermost scope of the expressions. All their other scopes must enclose it."""
    scope = scope_of(*expressions)
    if not all(is_within(scope, leaf.scope) for each in expressions for leaf in leaves(each)):
        raise Mistake(
            offset, "these names are in lists with different counts, so their values do not pair up"
        )
    return scope


class ExpressionParser:
    """Parses the expressions of one rule or count.

    `scope` is the list whose position `i` is. A total whose nearest repeat is `scope` or encloses
    it stays within one row, because the rule also speaks of a name in that row.
    """

    def __init__(self, layout: Layout, scope: Scope = ()) -> None:
        self.layout = layout
        self.scope = scope

    def number(self, node: Node) -> Expression:
        """Return the expression of `node`, which must not be a string."""
        expression = self.parse(node)
        if self.is_text(expression):
            raise Mistake(offset_of(node), "a string is not a number; the length of s is `|s|`")
        return expression

    def is_text(self, expression: Expression) -> bool:
        """Return whether `expression` is a string."""
        if isinstance(expression, Constant):
            return isinstance(expression.value, str)
        return isinstance(expression, Name) and self.layout.is_text(expression.name)

    def parse(self, node: Node) -> Expression:
        """Return the expression of `node`."""
        expression = self._parse(node)
        if isinstance(expression, Constant) and not isinstance(expression.value, str):
            value = expression.value
            if max(abs(value.numerator), value.denominator) >= HUGE:
                raise _too_long(node)
        return expression

    def _parse(self, node: Node) -> Expression:
        parts, words = subtrees(node), tokens(node)
        match node.data:
            case "number":
                return _parse_number(node)
            case "word":
                return Constant(words[0][1:-1])
            case "reference":
                return self._reference(node)
            case "call":
                return self._call(node, words[0].removeprefix("\\"), subtrees(parts[0]))
            case "sigma":
                return self._total(node, "sum", parts)
            case "bars":
                return self._bars(parts[0])
            case "parentheses":
                return self._parenthesized(parts[0])
        operands = [self.number(part) for part in parts]
        match node.data:
            case "operation":
                if words[0].type in ("OVER", "MODULO") and operands[1] == Constant(0):
                    raise Mistake(offset_of(words[0]), "this divides by zero")
                return combine(SYMBOLS[words[0].type], *operands)
            case "juxtaposition":
                if parts[0].meta.end_pos != offset_of(parts[1]):
                    raise Mistake(offset_of(parts[1]), "is a `;` or a `*` missing before this?")
                return combine("*", *operands)
            case "raised":
                if words:
                    operands.append(Constant(int(words[0].translate(SUPERSCRIPTS)[:9])))
                return combine("^", *operands)
            case "negation":
                return combine("-", Constant(0), operands[0])
            case "fraction":
                return combine("/", *operands)
            case "floor":
                return combine("//", operands[0], Constant(1))
        return operands[0]

    def _parenthesized(self, chain: Node) -> Expression:
        inside = [part for group in subtrees(chain) for part in subtrees(group)]
        if len(inside) > 1:
            raise Mistake(offset_of(chain), "only one number or formula can stand here")
        return self.parse(inside[0])

    def name(self, node: Node) -> Name:
        """Return the column that a reference is to."""
        if node.data != "reference":
            raise Mistake(offset_of(node), "a name from the layout must stand here")
        layout = self.layout
        base, subscripts = split_reference(node, layout.names)
        declared = [n for n in layout.names if not layout.is_length(n) and n not in layout.choices]
        in_lists = [name for name in declared if layout.names[name].scope]
        if base not in declared and base.endswith(".val") and len(in_lists) == 1:
            base = in_lists[0]
        if base not in declared:
            mend = suggest(base, declared, f"the names so far are {', '.join(declared) or 'none'}")
            if base == "sum":
                mend = "for the sum of n, write `sum(n)`"
            raise Mistake(offset_of(node), f"the layout has no `{base}` before this; {mend}")
        if any(subscript not in ("i", "j", "k") for subscript in subscripts):
            raise Mistake(
                offset_of(node),
                f"a rule holds for every element, so its subscript can only be i, j or k; "
                f"for an order, write `sorted({base})` or `increasing({base})`",
            )
        return layout.names[base]

    def _reference(self, node: Node) -> Expression:
        words = tokens(node)
        if words == ["i"] and "i" not in self.layout.names:
            if not self.scope:
                raise Mistake(offset_of(node), "`i` is a position, but there is no list here")
            return Position(self.scope)
        if words[-1].type == "LENGTH":
            return self._length(node)
        return self._scaled(self.name(node))

    def _scaled(self, leaf: Name | Total) -> Expression:
        """Return the true value of a leaf, since a real is held in units of its last decimal."""
        name = leaf.term if isinstance(leaf, Total) else leaf
        if isinstance(name, Name) and name.name in self.layout.decimals:
            return Operation("/", leaf, Constant(10 ** self.layout.decimals[name.name]))
        return leaf

    def _length(self, node: Node) -> Expression:
        """Return `a.length`, where each subscript on `a` steps into one list."""
        layout, name = self.layout, self.name(node)
        depth = len(split_reference(node, layout.names)[1])
        uncounted = [size for size in name.scope if layout.lists[size] is None]
        if depth == 0 and uncounted:
            return layout.names[uncounted[0]]
        if 0 < depth < len(name.scope):
            return layout.count_of(name.scope[depth])
        if name.name in layout.alphabets:
            return layout.names[length_column(name.name)]
        if depth == 0 and name.scope:
            return layout.count_of(name.scope[-1])
        raise _no_letters(node, name.name)

    def _bars(self, node: Node) -> Expression:
        """Return the length of a string or of an array without a count, or an absolute value."""
        inside, layout = self.parse(node), self.layout
        if isinstance(inside, Name) and inside.name in layout.alphabets:
            return layout.names[length_column(inside.name)]
        if isinstance(inside, Name) and inside.scope and not split_reference(node, layout.names)[1]:
            size = inside.scope[-1]
            if inside.name in layout.arrays and layout.lists[size] is None:
                return layout.names[size]
        if self.is_text(inside):
            raise Mistake(offset_of(node), "only a string with letters, as in [a-z], has a length")
        return combine("distance", inside, Constant(0))

    def _call(self, node: Node, function: str, arguments: list[Node]) -> Expression:
        if function in self.layout.names and function not in FUNCTIONS and len(arguments) == 1:
            factor = self.number(Node("reference", [tokens(node)[0]], node.meta))
            return combine("*", factor, self.number(arguments[0]))  # As in n(n-1).
        if function in TOTALS:
            return self._total(node, function, arguments)
        if function not in FUNCTIONS:
            mend = suggest(function, FUNCTIONS, f"the functions are {', '.join(FUNCTIONS)}")
            raise Mistake(offset_of(node), f"`{function}` is not a function; {mend}")
        if function in ("min", "max"):
            if not 2 <= len(arguments) <= 8:
                raise Mistake(offset_of(node), f"write 2 to 8 numbers, as in `{function}(n, 100)`")
            return reduce(lambda a, b: combine(function, a, b), map(self.number, arguments))
        if len(arguments) != 1:
            raise Mistake(offset_of(node), f"`{function}` takes one argument")
        if function == "len":
            return self._length(arguments[0])
        if function == "abs":
            return combine("distance", self.number(arguments[0]), Constant(0))
        return combine("//", self.number(arguments[0]), Constant(1))

    def _total(self, node: Node, function: str, arguments: list[Node]) -> Expression:
        is_count = function.endswith("count")
        if len(arguments) != (2 if is_count else 1):
            example = f'{function}(s, "x")' if is_count else f"{function}(n)"
            raise Mistake(offset_of(node), f"write this as in `{example}`")
        term = self.name(arguments[0]) if is_count else self.number(arguments[0])
        inner = common_scope([term], offset_of(node))
        of_letters = isinstance(term, Name) and term.name in self.layout.alphabets
        if not inner and not of_letters:
            raise Mistake(offset_of(node), f"`{function}` needs a name in a repeat or an array")
        names = [leaf.name.strip("|") for leaf in leaves(term) if isinstance(leaf, Name)]
        row = inner[:-1] if self.layout.arrays.intersection(names) else inner
        has_list_in_row = row != inner or of_letters
        stays_in_row = function.startswith("row_") or is_within(self.scope, row)
        scope = row if has_list_in_row and stays_in_row else row[:-1]
        if not is_count:
            if isinstance(term, Operation) and term == self._scaled_name(term.left):
                return self._scaled(Total(term.left, scope))
            return Total(term, scope)
        counted = self.parse(arguments[1])
        if isinstance(counted, Constant) and not isinstance(counted.value, Fraction):
            value = str(counted.value) if self.is_text(term) else counted.value
            is_typed = self.is_text(term) or isinstance(value, int)
            if is_typed and (not of_letters or len(str(value)) == 1):
                return Total(term, scope, value, of_letters)
        raise Mistake(offset_of(arguments[1]), 'count one letter, as in "x", or one integer')

    def _scaled_name(self, expression: Expression) -> Expression | None:
        return self._scaled(expression) if isinstance(expression, Name) else None


def _parse_number(node: Node) -> Constant:
    digits = re.sub(r"[\\, ]", "", tokens(node)[0]).lower()
    mantissa, _, exponent = digits.partition("e")
    if len(digits) > MOST_DIGITS or abs(int(exponent or 0)) > MOST_DIGITS:
        raise _too_long(node)
    value = Fraction(mantissa) * Fraction(10) ** int(exponent or 0)
    return Constant(value.numerator if value.denominator == 1 else value)


def _too_long(node: Node) -> Mistake:
    return Mistake(
        offset_of(node),
        f"a number may have at most {MOST_DIGITS:,} digits; "
        "write a longer one as a string, with `s in [0-9]`",
    )


def _no_letters(node: Node, name: str) -> Mistake:
    return Mistake(offset_of(node), f"`{name}` has no length; for a string, add `{name} in [a-z]`")
