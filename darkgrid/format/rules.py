"""The rules that follow `where`, and how each finds the values that break it."""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress, count
from typing import Any

from darkgrid.format.columns import (
    Column,
    Columns,
    Scope,
    count_rows,
    expand,
    split,
)
from darkgrid.format.expressions import (
    Expression,
    Name,
    Operation,
    evaluate,
    evaluate_rows,
    pairwise_apply,
    presence,
    scope_of,
)
from darkgrid.format.graphs import find_graph_fault

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
    "!=": operator.ne,
}
# How each value of an ordered list compares with the next.
ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "sorted": operator.le,
    "increasing": operator.lt,
    "nonincreasing": operator.ge,
    "decreasing": operator.gt,
}


@dataclass(frozen=True)
class Source:
    """A rule as the user wrote it, and its offset in the format."""

    text: str
    offset: int


@dataclass(frozen=True)
class Rule:
    source: Source

    @property
    def subjects(self) -> tuple[Expression, ...]:
        """The expressions that the rule is about."""
        raise NotImplementedError

    @property
    def scope(self) -> Scope:
        """The scope whose rows `broken_rows` returns."""
        return scope_of(*self.subjects)

    def broken_rows(self, columns: Columns) -> list[int]:
        """Return rows that break the rule, in order. If there is any, the first is among them."""
        raise NotImplementedError


@dataclass(frozen=True)
class Comparison(Rule):
    left: Expression
    operator: str
    right: Expression

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return self.left, self.right

    def broken_rows(self, columns: Columns) -> list[int]:
        scope, compare = self.scope, COMPARISONS[self.operator]
        left, right = evaluate(self.left, columns, scope), evaluate(self.right, columns, scope)
        if not left or not right:
            return []
        is_bound = self.operator in ("<", "<=") and 1 in (len(left), len(right))
        if is_bound and compare(max(left), min(right)):
            return []
        holds = expand(pairwise_apply(compare, left, right), count_rows(columns, scope))
        return _failing_rows(holds, Operation("-", self.left, self.right), columns)


@dataclass(frozen=True)
class OneOf(Rule):
    """Each value is one of the options."""

    name: Name
    options: tuple[int, ...] | tuple[str, ...]

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return (self.name,)

    def broken_rows(self, columns: Columns) -> list[int]:
        options = set(self.options)
        holds = [value in options for value in columns[self.name.name]]
        return _failing_rows(holds, self.name, columns)


@dataclass(frozen=True)
class Letters(Rule):
    """Each string has only letters of the alphabet."""

    name: Name
    alphabet: str

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return (self.name,)

    def broken_rows(self, columns: Columns) -> list[int]:
        return [
            row for row, word in enumerate(columns[self.name.name]) if word.strip(self.alphabet)
        ]


@dataclass(frozen=True)
class Balanced(Rule):
    """Each string is a correct sequence of the two brackets."""

    name: Name
    brackets: str

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return (self.name,)

    def broken_rows(self, columns: Columns) -> list[int]:
        broken = []
        for row, word in enumerate(columns[self.name.name]):
            steps = (1 if letter == self.brackets[0] else -1 for letter in word)
            depths = list(accumulate(steps, initial=0))
            if min(depths) < 0 or depths[-1] != 0:
                broken.append(row)
        return broken


@dataclass(frozen=True)
class ListRule(Rule):
    """Each list is "distinct", a "permutation" that starts at `first`, or in one of the ORDERS."""

    kind: str
    names: tuple[Name, ...]
    first: int = 1

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return self.names

    def broken_rows(self, columns: Columns) -> list[int]:
        values = columns[self.names[0].name]
        if len(self.names) > 1:
            values = list(zip(*(columns[name.name] for name in self.names), strict=True))
        broken: list[int] = []
        start = 0
        for group in split(values, columns[self.scope[-1]]):
            broken += (start + index for index in self._broken_in(group))
            start += len(group)
        return broken

    def _broken_in(self, values: Column) -> Iterator[int]:
        if self.kind in ORDERS:
            in_order = map(ORDERS[self.kind], values, values[1:])
            yield from compress(count(1), map(operator.not_, in_order))
            return
        allowed = range(self.first, self.first + len(values))
        seen = set()
        for index, value in enumerate(values):
            if value in seen or (self.kind == "permutation" and value not in allowed):
                yield index
            seen.add(value)


@dataclass(frozen=True)
class GraphRule(Rule):
    """The rows `u v` are the edges of a "graph", "tree", "dag", "digraph" or "connected" graph."""

    kind: str
    vertices: Expression
    u: Name
    v: Name
    first: int = 1

    @property
    def subjects(self) -> tuple[Expression, ...]:
        return self.vertices, self.u, self.v

    @property
    def scope(self) -> Scope:
        """The scope with one row for each graph."""
        return self.u.scope[:-1]

    def faults(self, columns: Columns) -> Iterator[tuple[int, int | None, str]]:
        """Yield the row of each faulty graph, the row of the edge to blame if any, and why."""
        sizes = columns[self.u.scope[-1]]
        counts = evaluate_rows(self.vertices, columns, self.scope)
        us, vs = split(columns[self.u.name], sizes), split(columns[self.v.name], sizes)
        for row, start in enumerate(accumulate(sizes[:-1], initial=0) if sizes else ()):
            labels = range(self.first, self.first + int(counts[row]))
            if fault := find_graph_fault(self.kind, labels, us[row], vs[row]):
                edge, reason = fault
                yield row, None if edge is None else start + edge, reason

    def broken_rows(self, columns: Columns) -> list[int]:
        return [row for row, _, _ in self.faults(columns)]


def all_hold(rules: Sequence[Rule], columns: Columns) -> bool:
    """Return whether `columns` break none of the rules."""
    return not any(rule.broken_rows(columns) for rule in rules)


def _failing_rows(holds: list[bool], subject: Expression, columns: Columns) -> list[int]:
    """Return the rows where `holds` is false, except those whose alternative lacks the subject."""
    if all(holds):
        return []
    present = presence(subject, columns, scope_of(subject))
    return [row for row, ok in enumerate(holds) if not ok and (present is None or present[row])]
