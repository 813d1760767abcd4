"""Find the names that set an input's size, and how fast the input grows with each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from math import prod

from darkgrid.format.columns import MOST_ITEMS, Scope, is_within
from darkgrid.format.expressions import (
    Constant,
    Expression,
    Leaf,
    Name,
    Operation,
    Total,
    combine,
    leaves,
    scope_of,
)
from darkgrid.format.layout import Layout, length_column
from darkgrid.format.polynomials import Interval, Polynomial, interval
from darkgrid.format.rules import Comparison, GraphRule, Rule

MOST_INDEXED = 10**6  # A name that bounds a list's values may be a size only up to here.


@dataclass(frozen=True)
class Growth:
    """How the number of items follows a size x: as `earlier * x^degree * later`, or as 2^x."""

    degree: int = 1
    is_exponent: bool = False
    earlier: tuple[Expression, ...] = ()  # The other dimensions that are drawn before x.
    later: int = 1  # The most that the dimensions which are drawn after x can come to.
    counts_vertices: bool = False
    is_optional: bool = False  # No list grows with x, but some values are at most x.


def _names(expression: Expression) -> list[Name]:
    return [leaf for leaf in leaves(expression) if isinstance(leaf, Name)]


def _comparisons(rules: Sequence[Rule]) -> list[Comparison]:
    return [rule for rule in rules if isinstance(rule, Comparison) and rule.operator != "!="]


def find_sizes(layout: Layout, rules: Sequence[Rule]) -> set[str]:
    """Return the names that a length or a number of vertices follows."""
    counts = [count for count in layout.lists.values() if count is not None]
    counts += [rule.vertices for rule in rules if isinstance(rule, GraphRule)]
    sizes = {name.name for count in counts for name in _names(count)}
    sizes |= {name for name in layout.names if layout.is_length(name)}
    sides = [(_names(rule.left), _names(rule.right), rule.operator) for rule in _comparisons(rules)]
    sides += [(right, left, symbol) for left, right, symbol in sides if symbol == "="]
    known = 0
    while known < len(sizes):
        known = len(sizes)
        for smaller, larger, symbol in sides:
            for size in (name for name in larger if name.name in sizes):
                # A name that is drawn first would force the size up with it.
                depth = len(size.scope) + int(symbol == "=" and len(larger) == 1)
                sizes.update(name.name for name in smaller if len(name.scope) < depth)
    return sizes - layout.decimals.keys()


def find_index_limits(rules: Sequence[Rule]) -> set[str]:
    """Return the names that are the upper bound of the values in some list, as n in `r <= n`."""
    return {
        name.name
        for rule in _comparisons(rules)
        for name in _names(rule.right)
        if isinstance(rule.left, Name) and len(name.scope) < len(rule.left.scope)
    }


def find_ties(
    layout: Layout, rules: Sequence[Rule], sizes: set[str], rank: Mapping[Leaf, int]
) -> dict[str, Expression]:
    """Return the count of each list, and the formula of each size that equals earlier names."""
    ties = {size: count for size, count in layout.lists.items() if count is not None}
    for rule in _comparisons(rules):
        for name, formula in (rule.left, rule.right), (rule.right, rule.left):
            if rule.operator == "=" and isinstance(name, Name) and name.name in sizes:
                is_earlier = all(rank.get(leaf, len(rank)) < rank[name] for leaf in leaves(formula))
                if is_earlier and is_within(name.scope, scope_of(formula)):
                    ties.setdefault(name.name, formula)
    return ties


def count_between(layout: Layout, outer: Scope, inner: Scope) -> Expression:
    """Return the product of the counts of the lists that lead from `outer` to `inner`."""
    counts = [layout.count_of(size) for size in inner[len(outer) :]]
    return reduce(lambda a, b: combine("*", a, b), counts) if counts else Constant(1)


def dimensions(layout: Layout, ties: Mapping[str, Expression]) -> list[list[Expression]]:
    """Return for each name the counts of the lists around it, and its length if it is a string."""
    shapes = []
    for name in layout.names.values():
        sizes = list(name.scope)
        if name.name in layout.alphabets:
            sizes.append(length_column(name.name))
        shape = [ties.get(size, layout.names[size]) for size in sizes]
        if shape and shape not in shapes:
            shapes.append(shape)
    return shapes


def _factors(expression: Expression) -> list[Expression]:
    if isinstance(expression, Operation):
        if expression.operator == "*":
            return _factors(expression.left) + _factors(expression.right)
        if expression.operator in ("/", "//"):
            return _factors(expression.left)
        if expression.operator == "^" and expression.right == Constant(2):
            return [expression.left] * 2
    return [] if isinstance(expression, Constant) else [expression]


def find_growth(
    size: Name,
    shapes: list[list[Expression]],
    rank: Mapping[Leaf, int],
    ranges: Mapping[Leaf, Interval],
) -> Growth:
    """Return how the list with the most dimensions grows with `size`."""
    candidates = [
        [factor for count in shape[len(size.scope) :] for factor in _factors(count)]
        for shape in shapes
        if any(size in leaves(count) for count in shape[len(size.scope) :])
    ]
    factors = max(candidates, key=len, default=[])
    own = [factor for factor in factors if size in leaves(factor)]
    earlier, later = [], 1
    for factor in factors:
        is_drawn = all(rank.get(leaf, len(rank)) < rank[size] for leaf in leaves(factor))
        if is_drawn and is_within(size.scope, scope_of(factor)):
            earlier.append(factor)
        elif factor not in own:
            later *= max(1, min(int(interval(factor, ranges)[1]), MOST_ITEMS))
    is_exponent = any(
        isinstance(part, Operation) and part.operator == "^" and size in leaves(part.right)
        for factor in own
        for part in Polynomial.of(factor).factors
    )
    return Growth(max(1, len(own)), is_exponent, tuple(earlier), later)


def most_items(
    layout: Layout,
    shapes: list[list[Expression]],
    rules: Sequence[Rule],
    ties: Mapping[str, Expression],
    ranges: Mapping[Leaf, Interval],
) -> int:
    """Return the most values or letters that a name can have, by the bounds on its dimensions."""

    def terms(expression: Expression) -> list[Expression]:
        """Return the factors of a product or a sum, with n-1 taken for n."""
        if isinstance(expression, Total) and expression.counted is None:
            count = count_between(layout, expression.scope, scope_of(expression.term))
            return terms(count) + terms(expression.term)
        if isinstance(expression, Name) and expression.name in ties:
            return terms(ties[expression.name])
        if isinstance(expression, Operation):
            if expression.operator == "*":
                return terms(expression.left) + terms(expression.right)
            if expression.operator in ("+", "-") and isinstance(expression.right, Constant):
                return terms(expression.left)
        return [expression]

    # Rules such as `n * m <= 1e5` and `sum(n) <= 2e5`, which limit several dimensions together.
    limits = [(terms(rule.left), interval(rule.right, ranges)[1]) for rule in _comparisons(rules)]
    limits = [(limited, limit) for limited, limit in limits if len(limited) > 1]
    most = 1
    for shape in shapes:
        highs = [max(0, interval(count, ranges)[1]) for count in shape]
        items = prod(highs)
        for limited, limit in limits:
            unused = Counter(limited)
            free = []
            for count, high in zip(shape, highs, strict=True):
                if Counter(terms(count)) <= unused:
                    unused -= Counter(terms(count))
                else:
                    free.append(high)
            items = min(items, max(1, limit) * prod(free))
        most = max(most, int(items))
    return min(most, MOST_ITEMS)
