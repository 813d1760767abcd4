"""The arithmetic of counts and bounds. It is exact, and works on whole columns at once."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import repeat
from typing import Any

from darkgrid.format.columns import (
    Column,
    Columns,
    Scope,
    count_rows,
    expand,
    group_sizes,
    split,
    spread,
)

Number = int | Fraction

MOST_DIGITS = 1000
HUGE: int = 10**MOST_DIGITS


@dataclass(frozen=True)
class Constant:
    value: Number | str


@dataclass(frozen=True)
class Name:
    """A column. If only some alternatives have it, the column `choice` says which a row took."""

    name: str
    scope: Scope
    choice: str = field(default="", compare=False)
    alternatives: tuple[int, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Position:
    """The place of a row in its list, from 1."""

    scope: Scope


@dataclass(frozen=True)
class Total:
    """For each row of `scope`: the sum of `term` in it, or how often `counted` occurs there."""

    term: "Expression"
    scope: Scope
    counted: int | str | None = None
    of_letters: bool = False


@dataclass(frozen=True)
class Operation:
    operator: str
    left: "Expression"
    right: "Expression"


Leaf = Name | Position | Total
Expression = Constant | Leaf | Operation


def _divide(a: Number, b: Number) -> Number:
    if b == 0:
        return 0
    return a // b if a % b == 0 else Fraction(a) / b


def _power(base: Number, exponent: Number) -> Number:
    """Return the power, or HUGE in place of one that would take long to compute."""
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    times = abs(int(exponent))
    if bits * times > HUGE.bit_length():
        return HUGE
    power: Number = base**times
    return power if exponent >= 0 else _divide(1, power)


# Dividing by zero gives zero, so that no input makes a rule crash.
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "^": _power,
    "min": min,
    "max": max,
    "distance": lambda a, b: abs(a - b),
}


def combine(symbol: str, left: Expression, right: Expression) -> Expression:
    """Return the operation, or its result if both sides are constants."""
    if isinstance(left, Constant) and isinstance(right, Constant):
        return Constant(OPERATORS[symbol](left.value, right.value))
    return Operation(symbol, left, right)


def leaves(expression: Expression) -> Iterator[Leaf]:
    """Yield the names, positions and totals in an expression, without looking into totals."""
    if isinstance(expression, Operation):
        yield from leaves(expression.left)
        yield from leaves(expression.right)
    elif not isinstance(expression, Constant):
        yield expression


def names_in(expression: Expression) -> Iterator[Name]:
    """Yield the names in an expression, including those inside totals."""
    for leaf in leaves(expression):
        if isinstance(leaf, Name):
            yield leaf
        elif isinstance(leaf, Total):
            yield from names_in(leaf.term)


def scope_of(*expressions: Expression) -> Scope:
    """Return the innermost scope that the expressions use."""
    scopes = [leaf.scope for expression in expressions for leaf in leaves(expression)]
    return max(scopes, key=len, default=())


def pairwise_apply(function: Callable[[Any, Any], Any], left: Column, right: Column) -> Column:
    """Apply `function` row by row. A column of one value stands for every row."""
    if len(right) == 1:
        if len(left) == 1:
            return [function(left[0], right[0])]
        return list(map(function, left, repeat(right[0])))
    if len(left) == 1:
        return list(map(function, repeat(left[0]), right))
    return list(map(function, left, right))


def evaluate(expression: Expression, columns: Columns, scope: Scope) -> Column:
    """Return the value in each row of `scope`, or a single value that stands for every row."""
    if isinstance(expression, Name):
        return spread(columns[expression.name], columns, expression.scope, scope)
    if isinstance(expression, Constant):
        return [expression.value]
    if isinstance(expression, Operation):
        left = evaluate(expression.left, columns, scope)
        right = evaluate(expression.right, columns, scope)
        return pairwise_apply(OPERATORS[expression.operator], left, right)
    if isinstance(expression, Position):
        column = [i for size in columns[expression.scope[-1]] for i in range(1, size + 1)]
    else:
        column = _totals(expression, columns)
    return spread(column, columns, expression.scope, scope)


def evaluate_rows(expression: Expression, columns: Columns, scope: Scope) -> Column:
    """Return the value in each row of `scope`."""
    return expand(evaluate(expression, columns, scope), count_rows(columns, scope))


def evaluate_once(expression: Expression, lookup: Callable[[Leaf], Number]) -> Any:
    """Return the value in one row, where `lookup` gives the value of each leaf."""
    if isinstance(expression, Constant):
        return expression.value
    if isinstance(expression, Operation):
        left = evaluate_once(expression.left, lookup)
        right = evaluate_once(expression.right, lookup)
        return OPERATORS[expression.operator](left, right)
    return lookup(expression)


def presence(expression: Expression, columns: Columns, scope: Scope) -> list[bool] | None:
    """Return whether each row has all the names in `expression`, or None if every row must."""
    present = None
    for leaf in leaves(expression):
        if isinstance(leaf, Name) and leaf.choice:
            taken = [choice in leaf.alternatives for choice in columns[leaf.choice]]
            taken = expand(spread(taken, columns, leaf.scope, scope), count_rows(columns, scope))
            present = taken if present is None else list(map(operator.and_, present, taken))
    return present


def zero_where_absent(column: Column, expression: Expression, columns: Columns) -> Column:
    """Return `column` with 0 in the rows whose alternative lacks a name of `expression`."""
    present = presence(expression, columns, scope_of(expression))
    if present is None:
        return column
    return [value if here else 0 for value, here in zip(column, present, strict=True)]


def _totals(total: Total, columns: Columns) -> Column:
    inner = scope_of(total.term)
    terms = evaluate_rows(total.term, columns, inner)
    if total.of_letters:
        terms = [word.count(total.counted) for word in terms]
    elif total.counted is not None:
        terms = [int(value == total.counted) for value in terms]
    terms = zero_where_absent(terms, total.term, columns)
    return [sum(group) for group in split(terms, group_sizes(columns, total.scope, inner))]
