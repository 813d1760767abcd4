"""The bounds and shapes that an input reaches.

Each is named by the sentence that reports a test set without it, such as "n is never 1".
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import Any

from darkgrid.format.columns import Columns, is_within, split
from darkgrid.format.expressions import (
    Constant,
    Expression,
    Name,
    Operation,
    Position,
    evaluate_rows,
    presence,
)
from darkgrid.format.graphs import find_graph_fault
from darkgrid.format.layout import Block, Choice, Layout, Repeat
from darkgrid.format.model import Format
from darkgrid.format.rules import Comparison, GraphRule, OneOf

LEAST_ITEMS = 3  # A shorter list or string has too many shapes at once to count for any.
LEAST_VERTICES = 4
LARGE_SHARE = 4  # A large input has at least a quarter of the most items that one can have.
MOST_OPTIONS = 10  # A longer list of allowed values is not gone through.

Shapes = dict[str, Callable[[Any], bool]]


def _is_uniform(values: Sequence[Any]) -> bool:
    return values.count(values[0]) == len(values)


def _rises(values: Sequence[Any]) -> bool:
    return values[0] != values[-1] and all(map(operator.le, values, values[1:]))


LIST_SHAPES: Shapes = {
    "all equal": _is_uniform,
    "in ascending order": _rises,
    "in descending order": lambda values: _rises(values[::-1]),
}
STRING_SHAPES: Shapes = {
    "one letter repeated": _is_uniform,
    "two letters in turn": lambda word: word[0] != word[1] and word[2:] == word[:-2],
}


def reached(format: Format, columns: Columns) -> list[str]:
    """Return the bounds and shapes that the columns of a legal input reach."""
    found = [*_alternatives(format.layout.body, columns), *_shapes(format, columns)]
    for rule in format.rules:
        if isinstance(rule, Comparison):
            found += _bound(format.layout, rule, columns)
        elif isinstance(rule, OneOf) and 1 < len(rule.options) <= MOST_OPTIONS:
            values = set(_values(rule.name, columns))
            found += [f"{rule.name.name} is never {x}" for x in rule.options if x in values]
        elif isinstance(rule, GraphRule):
            found += _graph_shapes(format, rule, columns)
    return list(dict.fromkeys(found))


def _values(name: Name, columns: Columns) -> list[Any]:
    """Return the column of `name`, without the rows whose alternative lacks it."""
    present = presence(name, columns, name.scope)
    return columns[name.name] if present is None else list(compress(columns[name.name], present))


def _bound(layout: Layout, rule: Comparison, columns: Columns) -> Iterator[str]:
    """A bound is reached where the two sides are as close as the rule lets them be."""
    if rule.operator not in ("<", "<="):
        return
    gap, difference = int(rule.operator == "<"), Operation("-", rule.right, rule.left)
    gaps = evaluate_rows(difference, columns, rule.scope)
    if present := presence(difference, columns, rule.scope):
        gaps = list(compress(gaps, present))
    if gap not in gaps:
        return
    subject, bound, symbol = rule.left, rule.right, "-"
    if isinstance(subject, Constant) or (isinstance(bound, Name) and not isinstance(subject, Name)):
        subject, bound, symbol = bound, subject, "+"
    if gap and isinstance(bound, Constant) and isinstance(bound.value, int):
        bound = Constant(bound.value + (1 if symbol == "+" else -1))
    elif gap:
        bound = Operation(symbol, bound, Constant(1))
    yield f"{_spelled(layout, subject)} is never {_spelled(layout, bound)}"


def _spelled(layout: Layout, expression: Expression, is_part: bool = False) -> str:
    if isinstance(expression, Constant):
        value = expression.value
        return f"{value:,}" if isinstance(value, int) else f"{float(value):g}"
    if isinstance(expression, Name):
        return expression.name
    if isinstance(expression, Position):
        return "i"
    if not isinstance(expression, Operation):
        term = _spelled(layout, expression.term)
        if expression.counted is None:
            return f"sum({term})"
        return f"count({term}, {expression.counted!r})"
    symbol, sides = expression.operator, (expression.left, expression.right)
    if symbol == "/" and isinstance(sides[0], Name):
        decimals = layout.decimals.get(sides[0].name, 0)
        if sides[1] == Constant(10**decimals):
            return sides[0].name  # That is how a real is held.
    left, right = (_spelled(layout, side, is_part=True) for side in sides)
    if symbol == "distance":
        return f"|{left}|" if right == "0" else f"|{left} - {right}|"
    if symbol.isalpha():
        return f"{symbol}({left}, {right})"
    return f"({left} {symbol} {right})" if is_part else f"{left} {symbol} {right}"


def _alternatives(block: Block, columns: Columns) -> Iterator[str]:
    for part in block:
        if isinstance(part, Repeat):
            yield from _alternatives(part.body, columns)
        elif isinstance(part, Choice):
            yield from (f"no line is `{part.lines[at]}`" for at in sorted(set(columns[part.name])))


def _shapes(format: Format, columns: Columns) -> Iterator[str]:
    layout = format.layout
    for step in format.plan.steps:
        key, name = step.name.name, step.name
        if step.graph or layout.is_length(key) or key in layout.choices:
            continue
        values = _values(name, columns)
        if key in layout.alphabets:
            yield from _shapes_among(format, values, STRING_SHAPES, f"{key} is", f"{key} as")
        elif step.bounds.low < 0 < step.bounds.high and values:
            if 0 in values:
                yield f"{key} is never 0"
            if name.scope and len(values) >= LEAST_ITEMS and max(values) < 0:
                yield f"the values of {key} are never all negative"
        if _is_in_a_list(layout, name) and not (name.choice or step.growth or layout.is_text(key)):
            lists, what = split(values, columns[name.scope[-1]]), f"the values of {key}"
            yield from _shapes_among(format, lists, LIST_SHAPES, f"{what} are", what)


def _is_in_a_list(layout: Layout, name: Name) -> bool:
    """Return whether the values of `name` are a list, and not one in each of several tests."""
    depth = len(name.scope)
    holds_lists = any(
        len(other.scope) > depth and is_within(other.scope, name.scope)
        for other in layout.names.values()
    )
    return depth > 0 and not holds_lists


def _shapes_among(
    format: Format, lists: Sequence[Sequence[Any]], shapes: Shapes, subject: str, what: str
) -> Iterator[str]:
    """A large input has a shape only if all its lists do, since one short list proves nothing."""
    lists = [each for each in lists if len(each) >= LEAST_ITEMS]
    is_large = _is_large(format, sum(map(len, lists)))
    for shape, holds in shapes.items():
        if any(map(holds, lists)):
            yield f"{subject} never {shape}"
            if is_large and all(map(holds, lists)):
                yield f"no large test has {what} {shape}"


def _is_large(format: Format, items: int) -> bool:
    return LARGE_SHARE * items >= format.largest_size


def _graph_shapes(format: Format, rule: GraphRule, columns: Columns) -> Iterator[str]:
    is_tree = any(
        isinstance(other, GraphRule) and other.kind == "tree" and other.u == rule.u
        for other in format.rules
    )
    noun, sizes = "tree" if is_tree else "graph", columns[rule.u.scope[-1]]
    counts = map(int, evaluate_rows(rule.vertices, columns, rule.scope))
    ends = split(columns[rule.u.name], sizes), split(columns[rule.v.name], sizes)
    for n, us, vs in zip(counts, *ends, strict=True):
        if n < LEAST_VERTICES:
            continue
        for shape in _shapes_of_graph(range(rule.first, rule.first + n), us, vs):
            yield f"no {noun} is {shape}"
            if _is_large(format, len(us)):
                yield f"no large {noun} is {shape}"


def _shapes_of_graph(labels: range, us: list[int], vs: list[int]) -> Iterator[str]:
    n = len(labels)
    if find_graph_fault("connected", labels, us, vs):
        yield "disconnected"
    elif len(us) == n - 1:
        degree = max(Counter(us + vs).values())
        if degree == 2:
            yield "a path"
        if degree == n - 1:
            yield "a star"
    elif len(us) >= (pairs := n * (n - 1) // 2):
        edges = {frozenset((u, v)) for u, v in zip(us, vs, strict=True) if u != v}
        if len(edges) == pairs:
            yield "complete"
