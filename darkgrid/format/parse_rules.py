"""Turn the syntax of the rules into types and `Rule`s."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

from darkgrid.format.columns import Scope, is_within
from darkgrid.format.errors import Mistake
from darkgrid.format.expressions import Constant, Expression, Name, Operation, combine, scope_of
from darkgrid.format.layout import Layout, length_column
from darkgrid.format.parse_expressions import (
    TOTALS,
    ExpressionParser,
    common_scope,
    split_reference,
    suggest,
)
from darkgrid.format.rules import (
    ORDERS,
    Balanced,
    Comparison,
    GraphRule,
    Letters,
    ListRule,
    OneOf,
    Rule,
    Source,
)
from darkgrid.format.syntax import Node, offset_of, subtrees, text_of, tokens

DEFAULT_DECIMALS = 6
MOST_DECIMALS = 18
MOST_RULES = 1000
GRAPHS = ("graph", "tree", "connected", "dag", "digraph")
PROPERTIES = (*GRAPHS, *ORDERS, "distinct", "permutation", "balanced", "real")
SPELLINGS = {
    "<=": r"<=|[≤⩽≦]|\\le.*",
    ">=": r">=|[≥⩾≧]|\\ge.*",
    "<": r"<|\\lt",
    ">": r">|\\gt",
    "=": r"==?",
    "!=": r"!=|≠|\\neq?",
}
REVERSED = {">=": "<=", ">": "<"}


def find_types(rules: list[Node], names: list[str], layout: Layout) -> None:
    """Record which names are strings, words or reals. The layout's counts depend on that."""

    def declared(nodes: list[Node]) -> list[str]:
        bases = [split_reference(node, names)[0] for node in nodes if node.data == "reference"]
        return [base for base in bases if base in names]

    for rule in map(_unwrap, rules):
        groups = [subtrees(group) for group in subtrees(rule)]
        if rule.data == "alphabet":
            for name in declared(groups[0]):
                layout.alphabets[name] = _parse_alphabet(rule)
        elif rule.data == "options":
            if words := _parse_words(groups[1]):
                layout.words.update(dict.fromkeys(declared(groups[0]), words))
        elif len(groups) > 1:
            numbers = [node for group in groups for node in group if node.data != "reference"]
            if any(map(_has_decimal_point, numbers)):
                for name in declared([node for group in groups for node in group]):
                    layout.decimals.setdefault(name, DEFAULT_DECIMALS)
        else:
            for call in groups[0]:
                if call.data == "call" and tokens(call)[0] == "real":
                    arguments = subtrees(subtrees(call)[0])
                    layout.decimals.update(dict.fromkeys(declared(arguments), _decimals(arguments)))
    for name in names:
        if sum(name in kind for kind in (layout.alphabets, layout.words, layout.decimals)) > 1:
            raise Mistake(offset_of(rules[0]), f"the rules give `{name}` two different types")


def _unwrap(rule: Node) -> Node:
    """Return a rule without the parentheses that a statement puts around it."""
    groups = subtrees(rule)
    if rule.data == "chain" and len(groups) == 1 and len(groups[0].children) == 1:
        only = subtrees(groups[0])[0]
        if only.data == "parentheses":
            return _unwrap(subtrees(only)[0])
    return rule


def _has_decimal_point(node: Node) -> bool:
    if node.data == "negation":
        return _has_decimal_point(subtrees(node)[0])
    return node.data == "number" and re.fullmatch(r"\d+\.\d+", tokens(node)[0]) is not None


def _decimals(arguments: list[Node]) -> int:
    if arguments[-1].data != "number":
        return DEFAULT_DECIMALS
    digits = tokens(arguments[-1])[0]
    if digits not in map(str, range(1, MOST_DECIMALS + 1)):
        raise Mistake(offset_of(digits), f"a real has 1 to {MOST_DECIMALS} decimals")
    return int(digits)


def _parse_alphabet(rule: Node) -> str:
    token = tokens(rule)[0]
    if re.fullmatch(r"\[-?\d.*, *-?\d.*\]", token):
        raise Mistake(offset_of(token), "brackets hold letters; write a range as `1 <= x <= 9`")
    letters = ""
    for first, last in re.findall(r"\\?(.)(?:-\\?(.))?", token[1:-1]):
        if last and not 0 <= ord(last) - ord(first) < 256:
            raise Mistake(offset_of(token), f"`{first}-{last}` is not a range; put a `-` last")
        letters += "".join(map(chr, range(ord(first), ord(last or first) + 1)))
    if not letters or not letters.isprintable() or " " in letters:
        raise Mistake(offset_of(token), "list the letters with no space, as in [a-z] or [.#]")
    return "".join(dict.fromkeys(letters))


def _parse_words(options: list[Node]) -> tuple[str, ...]:
    """Return the options as words, or nothing if they are all numbers."""
    if not any(option.data in ("word", "reference") for option in options):
        return ()
    words = []
    for option in options:
        word = "".join(tokens(option))
        word = word[1:-1] if option.data == "word" else word
        if subtrees(option) or not word:
            raise Mistake(offset_of(option), 'an option is an integer or a word, such as "add"')
        words.append(word)
    return tuple(dict.fromkeys(words))


def parse_rules(nodes: list[Node], layout: Layout, text: str) -> list[Rule]:
    """Return the rules, with each chain of comparisons split into its pairs."""
    rules: list[Rule] = []
    for node in nodes:
        source = Source(text_of(node, text).replace("$", "") or "$", offset_of(node))
        for rule in _RuleParser(layout, source).parse(_unwrap(node)):
            rules.append(rule)
            if len(rules) > MOST_RULES:
                raise Mistake(source.offset, f"a format may have at most {MOST_RULES:,} rules")
    return [_numbered_from_zero(rule, rules) for rule in rules]


def _numbered_from_zero(rule: Rule, rules: list[Rule]) -> Rule:
    """Return a graph or a permutation that starts at 0, if a rule such as `0 <= u` says so."""
    if not isinstance(rule, GraphRule | ListRule):
        return rule
    names = (rule.u, rule.v) if isinstance(rule, GraphRule) else rule.names
    comparisons = [other for other in rules if isinstance(other, Comparison)]
    from_zero = [c.right for c in comparisons if c.operator == "<=" and c.left == Constant(0)]
    return replace(rule, first=0) if any(name in from_zero for name in names) else rule


class _RuleParser:
    def __init__(self, layout: Layout, source: Source) -> None:
        self.layout = layout
        self.source = source
        self.expressions = ExpressionParser(layout)

    def parse(self, node: Node) -> Iterator[Rule]:
        groups = [subtrees(group) for group in subtrees(node)]
        if node.data == "alphabet":
            for name in map(self.expressions.name, groups[0]):
                yield Letters(self.source, name, _parse_alphabet(node))
        elif node.data == "options":
            for name in map(self.expressions.name, groups[0]):
                yield OneOf(self.source, name, _parse_words(groups[1]) or self._integers(groups[1]))
        elif len(groups) == 1:
            for call in groups[0]:
                yield from self._property(call)
        else:
            yield from self._chain(groups, [_symbol(token) for token in tokens(node)])

    def _integers(self, nodes: list[Node]) -> tuple[int, ...]:
        integers = set()
        for node in nodes:
            option = self.expressions.parse(node)
            if not isinstance(option, Constant) or not isinstance(option.value, int):
                raise Mistake(offset_of(node), 'an option is an integer or a word, such as "add"')
            integers.add(option.value)
        return tuple(sorted(integers))

    def _chain(self, groups: list[list[Node]], symbols: list[str]) -> Iterator[Rule]:
        """Yield the pairs of `1 <= a, b <= n`, or of two chains that a comma separates."""
        lefts, rights = list(groups), list(groups)
        for index, group in enumerate(groups[1:-1], 1):
            earlier = [node for before in groups[:index] for node in before]
            has_bound = any(_is_constant(node) or node in earlier for node in group)
            if len(group) > 1 and has_bound:
                rights[index], lefts[index] = group[:1], group[1:]
        for symbol, (before, after) in zip(symbols, pairwise(range(len(groups))), strict=True):
            for left, right in product(lefts[before], rights[after]):
                if symbol in REVERSED:
                    yield from self._comparison(right, REVERSED[symbol], left)
                else:
                    yield from self._comparison(left, symbol, right)

    def _comparison(self, left_node: Node, symbol: str, right_node: Node) -> Iterator[Rule]:
        offset = offset_of(left_node)
        parser = ExpressionParser(self.layout, self._row_scope([left_node, right_node]))
        left, right = parser.parse(left_node), parser.parse(right_node)
        if symbol != "!=" or parser.is_text(left) != parser.is_text(right):
            left, right = parser.number(left_node), parser.number(right_node)
        common_scope([left, right], offset)
        if symbol != "!=" and right_node.data == "bars" and left != Constant(0):
            self._refuse_string_without_letters(right_node)
        if symbol == "=" and left_node.data == "bars":
            self._refuse_string_without_letters(left_node)
        if symbol == "!=" and self._is_pairwise(left_node, right_node) and isinstance(left, Name):
            yield self._list_rule("distinct", [left], offset)
        elif symbol in ("=", "!="):
            yield Comparison(self.source, left, symbol, right)
        else:
            for low, high in product(_operands(left, "max"), _operands(right, "min")):
                yield Comparison(self.source, low, symbol, high)

    def _row_scope(self, nodes: list[Node]) -> Scope:
        """Return the innermost scope of the names in `nodes` that are outside any total."""
        scopes: list[Scope] = [()]
        for node in nodes:
            if node.data == "reference" and tokens(node) != ["i"]:
                scopes.append(scope_of(self.expressions.parse(node)))
            elif node.data != "sigma" and not (node.data == "call" and tokens(node)[0] in TOTALS):
                scopes.append(self._row_scope(subtrees(node)))
        return max(scopes, key=len)

    def _is_pairwise(self, left: Node, right: Node) -> bool:
        """Return whether the two sides are `a_i` and `a_j`."""
        if left.data != "reference" or right.data != "reference":
            return False
        one, other = (split_reference(node, self.layout.names) for node in (left, right))
        return one[0] == other[0] and one[1] != other[1]

    def _refuse_string_without_letters(self, bars: Node) -> None:
        """Refuse `1 <= |s|` for a number s, since it nearly always means a string."""
        inside = subtrees(bars)[0]
        if inside.data == "reference" and tokens(inside)[0] in self.layout.names:
            name = tokens(inside)[0]
            if len(tokens(inside)) == 1 and isinstance(self.expressions.parse(bars), Operation):
                raise Mistake(
                    offset_of(bars),
                    f"if `{name}` is a string, add its letters, as in `{name} in [a-z]`; "
                    f"if it is a number, write `abs({name})`",
                )

    def _property(self, call: Node) -> Iterator[Rule]:
        offset = offset_of(call)
        if call.data != "call" or tokens(call)[0] in TOTALS:
            raise Mistake(offset, "a rule is a comparison, or a property such as `distinct(a)`")
        kind, arguments = str(tokens(call)[0]), subtrees(subtrees(call)[0])
        if kind not in PROPERTIES:
            mend = suggest(kind, PROPERTIES, f"the properties are {', '.join(PROPERTIES)}")
            raise Mistake(offset, f"`{kind}` is not a property; {mend}")
        if kind in GRAPHS:
            yield self._graph(kind, arguments, offset)
            return
        if kind == "real" and len(arguments) > 1 and arguments[-1].data == "number":
            arguments = arguments[:-1]
        names = [self.expressions.name(argument) for argument in arguments]
        if kind == "distinct":
            yield self._list_rule(kind, names, offset)
        elif kind == "balanced":
            for name in names:
                yield from self._balanced(name, offset)
        elif kind != "real":
            yield from (self._list_rule(kind, [name], offset) for name in names)

    def _balanced(self, name: Name, offset: int) -> Iterator[Rule]:
        brackets = self.layout.alphabets.get(name.name, "")
        if len(brackets) != 2:
            raise Mistake(offset, f"`balanced` needs two letters, as in `{name.name} in [()]`")
        yield Balanced(self.source, name, brackets)
        parity = combine("%", self.layout.names[length_column(name.name)], Constant(2))
        yield Comparison(self.source, parity, "=", Constant(0))

    def _list_rule(self, kind: str, names: list[Name], offset: int) -> ListRule:
        self._require_one_list(kind, names, offset)
        if kind != "distinct" and self.layout.is_text(names[0].name):
            raise Mistake(offset, f"`{kind}` needs numbers, but `{names[0].name}` is a string")
        return ListRule(self.source, kind, tuple(names))

    def _graph(self, kind: str, arguments: list[Node], offset: int) -> GraphRule:
        if len(arguments) != 3:
            raise Mistake(offset, f"name the vertex count and an edge's ends: `{kind}(n, u, v)`")
        vertices = self.expressions.number(arguments[0])
        u, v = map(self.expressions.name, arguments[1:])
        self._require_one_list(kind, [u, v], offset)
        for end in u.name, v.name:
            if u == v or self.layout.is_text(end) or end in self.layout.decimals:
                raise Mistake(offset, "the ends of an edge must be two different integer names")
        if not is_within(u.scope[:-1], common_scope([vertices], offset)):
            raise Mistake(offset, "the vertex count must come from outside the list of edges")
        return GraphRule(self.source, kind, vertices, u, v)

    def _require_one_list(self, kind: str, names: list[Name], offset: int) -> None:
        for name in names:
            if not name.scope or name.scope != names[0].scope or name.choice:
                raise Mistake(
                    offset, f"`{kind}` needs an array, or names in every row of one repeat"
                )


def _symbol(spelling: str) -> str:
    return next(symbol for symbol, pattern in SPELLINGS.items() if re.fullmatch(pattern, spelling))


def _is_constant(node: Node) -> bool:
    return not any(node.find_data("reference"))


def _operands(expression: Expression, function: str) -> list[Expression]:
    """Return the operands of a min or a max, which are compared one by one. |x| is max(x, -x)."""
    if isinstance(expression, Operation):
        left, right = expression.left, expression.right
        if expression.operator == function:
            return _operands(left, function) + _operands(right, function)
        if expression.operator == "distance" and function == "max":
            return [left, combine("-", Constant(0), left)]
    return [expression]
