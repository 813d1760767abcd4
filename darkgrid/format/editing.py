"""Remove items from an input, and keep its counts, lengths and indexes in step.

An *axis* is a size that the input is free to lower: `t`, `n`, or the length of a string. Its items
are whatever it counts: the rows of each list and the letters of each string whose length follows
it, and the vertices of a graph. A column whose values are at most the axis *refers* to its items.
"""

import random
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress

from darkgrid.format.columns import (
    Columns,
    Scope,
    count_rows,
    expand,
    is_within,
    rows_within,
    split,
    spread,
)
from darkgrid.format.expressions import (
    Leaf,
    Name,
    Position,
    Total,
    evaluate_rows,
    leaves,
    presence,
    zero_where_absent,
)
from darkgrid.format.layout import Layout
from darkgrid.format.numbers import clamp
from darkgrid.format.planning import Plan, Step
from darkgrid.format.repairs import fit_total, row_bounds, sort_lists
from darkgrid.format.strings import balance


class References(Enum):
    """What becomes of the values that refer to a removed item."""

    MERGE = auto()  # They refer to a neighbour. In a graph, this contracts an edge.
    DROP = auto()  # Their rows are removed too.
    IGNORE = auto()  # No value is renumbered, since they may not be indexes after all.


@dataclass(frozen=True)
class Axis:
    name: Name
    referring: tuple[Step, ...]

    @property
    def ways(self) -> list[References]:
        """The ways to remove items that can give different inputs."""
        if not self.referring:
            return [References.IGNORE]
        if any(step.graph for step in self.referring):
            return [References.MERGE, References.DROP]
        return list(References)


def is_size(step: Step) -> bool:
    """Return whether a change to this column means a change to some length."""
    return step.growth is not None and not step.growth.is_optional


def find_axes(plan: Plan) -> list[Axis]:
    """Return the axes of a format, the outermost first."""
    axes = []
    for step in plan.steps:
        if step.growth is None or step.name.name in plan.ties:
            continue
        limits: set[Leaf] = {step.name}
        for other in plan.steps:
            name = other.name
            tie = plan.ties.get(name.name)
            if name in limits or (tie is not None and limits.intersection(leaves(tie))):
                limits |= {name, Position((*name.scope, name.name))}
        referring = []
        for other in plan.steps:
            highs = (other.graph[0].vertices,) if other.graph else other.bounds.highs
            refers = any(limits.intersection(leaves(high)) for high in highs)
            if refers and not is_size(other) and is_within(other.name.scope, step.name.scope):
                referring.append(other)
        axes.append(Axis(step.name, tuple(referring)))
    return axes


def remove_items(
    plan: Plan, columns: Columns, axis: Axis, row: int, gone: range, way: References
) -> Columns | None:
    """Return the input without some items of one row of an axis, or None if its lists forbid it.

    The result follows the layout, but may break a rule.
    """
    columns = dict(columns)
    left = columns[axis.name.name][row] - len(gone)
    if way is not References.IGNORE:
        _renumber(plan.layout, columns, axis, row, gone, way)
    for step in plan.steps:
        name = step.name
        if name == axis.name:
            wanted = list(columns[name.name])
            wanted[row] = left
        elif name.name in plan.ties:
            wanted = evaluate_rows(plan.ties[name.name], columns, name.scope)
            wanted = zero_where_absent(wanted, name, columns)
        else:
            continue
        if not _resize(plan.layout, columns, name, wanted, gone.start, left):
            return None
    return columns


def _resize(
    layout: Layout, columns: Columns, size: Name, wanted: list[int], before: int, left: int
) -> bool:
    """Cut each list or string to its wanted length, and return whether none had to grow.

    The cut is as far along as on the axis, where `before` of the `left` items come before it.
    """
    lengths = columns[size.name]
    if wanted == lengths:
        return True
    if layout.is_length(size.name):
        if not all(0 <= new <= old for new, old in zip(wanted, lengths, strict=True)):
            return False
        starts = [new * before // max(1, left) for new in wanted]
        cuts = [(at, at + old - new) for at, old, new in zip(starts, lengths, wanted, strict=True)]
        if size.name in layout.lists:
            keep: list[bool] = []
            for (start, stop), length in zip(cuts, lengths, strict=True):
                keep += [True] * start + [False] * (stop - start) + [True] * (length - stop)
            keep_rows(layout, columns, (*size.scope, size.name), keep)
        else:
            name = size.name.strip("|")
            pairs = zip(columns[name], cuts, strict=True)
            columns[name] = [text[:start] + text[stop:] for text, (start, stop) in pairs]
    columns[size.name] = wanted
    return True


def keep_rows(layout: Layout, columns: Columns, scope: Scope, keep: list[bool]) -> None:
    """Remove the rows of `scope` that are not to be kept, with all that is nested in them."""
    old = dict(columns)
    for name in layout.names.values():
        if is_within(name.scope, scope):
            mask = expand(spread(keep, old, scope, name.scope), count_rows(old, name.scope))
            columns[name.name] = list(compress(old[name.name], mask))
    columns[scope[-1]] = [sum(group) for group in split(keep, old[scope[-1]])]


def _renumber(
    layout: Layout, columns: Columns, axis: Axis, row: int, gone: range, way: References
) -> None:
    """Update the values that refer to the axis, and remove the rows that lose their meaning."""
    graphs = [step.graph for step in axis.referring if step.graph]
    merged: dict[int, int] = {}
    if graphs and way is References.MERGE:
        rule = graphs[0][0]
        edges = rows_within(columns, axis.name.scope, row, rule.u.scope)
        us, vs = columns[rule.u.name], columns[rule.v.name]
        merged = _contract([(us[at] - rule.first, vs[at] - rule.first) for at in edges], gone)

    dropped: dict[Scope, set[int]] = defaultdict(set)
    for step in axis.referring:
        name = step.name
        first = clamp(step.bounds.low, 0, 1)
        column = columns[name.name] = list(columns[name.name])
        present = presence(name, columns, name.scope)
        for at in rows_within(columns, axis.name.scope, row, name.scope):
            item = column[at] - first
            if item in gone and (present is None or present[at]):
                is_lost = way is References.DROP or (step.graph and item not in merged)
                if is_lost and name.scope != axis.name.scope:
                    dropped[name.scope].add(at)
                item = merged.get(item, gone.start - 1 if gone.start else gone.stop)
            column[at] = (item - len(gone) if item >= gone.stop else item) + first
    for step in axis.referring:
        if step.graph and step.name == step.graph[0].u:
            edges = rows_within(columns, axis.name.scope, row, step.name.scope)
            _tidy_edges(step, columns, edges, dropped[step.name.scope])

    for scope in sorted(dropped, key=len, reverse=True):
        keep = [at not in dropped[scope] for at in range(count_rows(columns, scope))]
        keep_rows(layout, columns, scope, keep)
        count = layout.lists[scope[-1]]
        if isinstance(count, Name) and count != axis.name and count.scope == scope[:-1]:
            columns[count.name] = columns[scope[-1]]


def _contract(edges: list[tuple[int, int]], gone: range) -> dict[int, int]:
    """Return for each vertex in `gone` the nearest vertex that stays, if it can reach one."""
    merged: dict[int, int] = {}
    neighbours = defaultdict(list)
    for edge in edges:
        for u, v in edge, edge[::-1]:
            if u in gone and v in gone:
                neighbours[u].append(v)
            elif u in gone:
                merged.setdefault(u, v)
    queue = list(merged)
    for u in queue:
        for v in neighbours[u]:
            if v not in merged:
                merged[v] = merged[u]
                queue.append(v)
    return merged


def _tidy_edges(step: Step, columns: Columns, edges: range, dropped: set[int]) -> None:
    """Add loops and forbidden repeats to `dropped`, and turn edges the way that the rules ask."""
    assert step.graph
    rule, kind = step.graph
    us, vs = columns[rule.u.name], columns[rule.v.name]
    seen = set()
    for at in edges:
        if at in dropped:
            continue
        u, v = us[at], vs[at]
        if (kind.ascending and u > v) or (kind.descending and u < v):
            us[at], vs[at] = v, u
        edge = (u, v) if kind.two_way or u < v else (v, u)
        if u == v or (kind.simple and edge in seen):
            dropped.add(at)
        seen.add(edge)


def ranks(values: list[int], first: int) -> list[int]:
    """Return the lowest values from `first` up that have the same order and the same ties."""
    rank = {value: first + index for index, value in enumerate(sorted(set(values)))}
    return [rank[value] for value in values]


def settle(plan: Plan, columns: Columns) -> Columns:
    """Return the input with its values moved back within their rules, where that is simple."""
    columns = dict(columns)
    for step in plan.steps:
        for total, bounds in step.totals:
            stated = [b for b in bounds.lows if b in bounds.highs and isinstance(b, Name)]
            if stated and _can_follow(plan, stated[0], total):
                columns[stated[0].name] = evaluate_rows(total, columns, total.scope)
    for step in plan.steps:
        name = step.name.name
        if is_size(step) or step.graph or name in plan.layout.lists or not columns[name]:
            continue
        if step.brackets:
            columns[name] = [balance(text, step.brackets) for text in columns[name]]
        elif step.arrangement and step.arrangement.kind == "permutation":
            lists = split(columns[name], columns[step.name.scope[-1]])
            columns[name] = [v for each in lists for v in ranks(each, step.arrangement.first)]
        elif not plan.layout.is_text(name):
            columns[name] = list(map(clamp, columns[name], *row_bounds(step, columns)))
        for total, bounds in step.totals:
            fit_total(plan.layout, step, total, bounds, columns, random.Random(0))
        sort_lists(step, columns)
    return columns


def _can_follow(plan: Plan, name: Name, total: Total) -> bool:
    """Return whether `name`, which a rule equates with `total`, can simply be set to it."""
    return name.scope == total.scope and not any(s.name == name and is_size(s) for s in plan.steps)
