"""The passes that shrink an input by its structure, in the order in which they run."""

from collections.abc import Callable, Iterator
from functools import partial

from darkgrid.format.candidates import Failure, Shrinkable, try_chunks
from darkgrid.format.columns import Columns, Scope, count_rows, rows_within, split
from darkgrid.format.editing import Axis, References, find_axes, remove_items
from darkgrid.format.errors import IllegalInput
from darkgrid.format.lowering import (
    FEW,
    few_large_values,
    flatten,
    lower_each,
    lower_letters,
    lower_pairs,
    lower_together,
    number_steps,
)
from darkgrid.format.numbers import clamp
from darkgrid.format.rules import GraphRule
from darkgrid.generators.protocol import Shrinking


def run_pass(
    format: Shrinkable, simplify: Callable[[Failure], None], state: Shrinking[str]
) -> None:
    """Run one pass on the best text. A text that is not in the format is left as it is."""
    try:
        failure = Failure(format, state)
    except IllegalInput:
        return
    simplify(failure)


def tidy(failure: Failure) -> None:
    """Remove spacing that the layout does not have."""
    failure.attempt(failure.columns)


def _each_axis(failure: Failure) -> Iterator[tuple[Axis, int]]:
    """Yield each axis with each of its rows, such as n in the third test."""
    for axis in find_axes(failure.plan):
        row = 0
        while row < len(failure.columns[axis.name.name]):
            yield axis, row
            row += 1


def _remove(failure: Failure, axis: Axis, row: int, gone: range) -> bool:
    if gone.stop > failure.columns[axis.name.name][row]:
        return False
    return any(
        failure.attempt(remove_items(failure.plan, failure.columns, axis, row, gone, way))
        for way in axis.ways
    )


def drop(failure: Failure, most_parts: int | None) -> None:
    """Remove tests, items, vertices and letters, in ever shorter stretches."""
    for axis, row in _each_axis(failure):
        count = failure.columns[axis.name.name][row]
        try_chunks(count, partial(_remove, failure, axis, row), most_parts)


def drop_large_parts(failure: Failure) -> None:
    """Remove large stretches for as long as that pays. One axis often frees another."""
    for most_parts in 4, 16:
        while True:
            before = _count_values(failure.columns)
            drop(failure, most_parts)
            if _count_values(failure.columns) > 0.8 * before:
                break


def _count_values(columns: Columns) -> int:
    lengths = (sum(column) for name, column in columns.items() if name.startswith("|"))
    return sum(map(len, columns.values())) + sum(lengths)


def drop_neighbours(failure: Failure) -> None:
    """Remove two or three items in a row, such as a pair of brackets, wherever they are."""
    for axis, row in _each_axis(failure):
        for length in 2, 3:
            count = failure.columns[axis.name.name][row]
            for stop in range(count if count <= FEW else 0, length - 1, -1):
                _remove(failure, axis, row, range(stop - length, stop))


def drop_keeping_sum(failure: Failure) -> None:
    """Remove a value and add it to the others, for a failure that needs a large total."""
    plan = failure.plan
    for axis, row in _each_axis(failure):
        for step in number_steps(failure):
            scope = step.name.scope
            is_counted = scope and plan.layout.count_of(scope[-1]) == axis.name
            if not is_counted or scope[:-1] != axis.name.scope or step.options:
                continue
            rows = rows_within(failure.columns, axis.name.scope, row, scope)
            for index in range(len(rows) - 1 if len(rows) <= FEW else 0, 0, -1):
                rows = rows_within(failure.columns, axis.name.scope, row, scope)
                column = list(failure.columns[step.name.name])
                left = column[rows[index]]
                for at in (*reversed(rows[:index]), *rows[index + 1 :]):
                    raised = clamp(column[at] + left, step.bounds.low, step.bounds.high)
                    left -= raised - column[at]
                    column[at] = raised
                merged, gone = {**failure.columns, step.name.name: column}, range(index, index + 1)
                failure.attempt(remove_items(plan, merged, axis, row, gone, References.IGNORE))


def drop_and_lower(failure: Failure) -> None:
    """Remove an item and take 1 from some value, for a failure in which the two must agree."""
    for axis, row in _each_axis(failure):
        for name, at in few_large_values(failure):
            count, column = failure.columns[axis.name.name][row], list(failure.columns[name])
            if count == 0 or at >= len(column):
                continue
            column[at] -= 1
            lowered, last = {**failure.columns, name: column}, range(count - 1, count)
            for way in axis.ways:
                if failure.attempt(remove_items(failure.plan, lowered, axis, row, last, way)):
                    break


def reorder(failure: Failure) -> None:
    """Sort each column and each table, and swap neighbouring rows. This can free more to drop."""
    for step in number_steps(failure):
        failure.replace({step.name.name: sorted(failure.columns[step.name.name])})
    for scope in _tables(failure):
        names = _names_in(failure, scope)
        rows = list(zip(*(failure.columns[name] for name in names), strict=True))
        lists = split(list(range(len(rows))), failure.columns[scope[-1]])
        order = [row for each in lists for row in sorted(each, key=rows.__getitem__)]
        failure.replace(_permuted(failure, scope, order))
        for row in range(1, len(rows) if len(rows) <= FEW else 0):
            order = list(range(len(rows)))
            order[row - 1], order[row] = row, row - 1
            failure.replace(_permuted(failure, scope, order))


def _names_in(failure: Failure, scope: Scope) -> list[str]:
    return [name.name for name in failure.layout.names.values() if name.scope == scope]


def _tables(failure: Failure) -> list[Scope]:
    """Return the scopes of the lists whose rows have no list in them, and so can change places."""
    scopes = [(*failure.layout.names[size].scope, size) for size in failure.layout.lists]
    return [scope for scope in scopes if not any(other[:-1] == scope for other in scopes)]


def _permuted(failure: Failure, scope: Scope, order: list[int]) -> Columns:
    columns = failure.columns
    return {name: [columns[name][row] for row in order] for name in _names_in(failure, scope)}


def relabel(failure: Failure) -> None:
    """Turn edges upwards, and give the vertices that come first the lowest numbers."""
    for axis, row in _each_axis(failure):
        for step in axis.referring:
            if step.graph and step.name == step.graph[0].u and step.graph[0].vertices == axis.name:
                _relabel_graph(failure, axis, row, step.graph[0])


def _relabel_graph(failure: Failure, axis: Axis, row: int, rule: GraphRule) -> None:
    u, v = rule.u.name, rule.v.name
    edges = rows_within(failure.columns, axis.name.scope, row, rule.u.scope)
    for turned in [edges, *([at] for at in edges if len(edges) <= FEW)]:
        us, vs = list(failure.columns[u]), list(failure.columns[v])
        for at in turned:
            us[at], vs[at] = sorted((us[at], vs[at]))
        failure.replace({u: us, v: vs})

    labels = range(rule.first, rule.first + failure.columns[axis.name.name][row])
    if len(labels) > 2 * len(edges) + FEW:
        return  # Most vertices have no edge, so dropping them comes first.
    seen = [failure.columns[end][at] for at in edges for end in (u, v)]
    for root in [], [rule.first]:
        _rename(failure, axis, row, labels, list(dict.fromkeys([*root, *seen, *labels])))
    if len(labels) <= 12:
        for high in range(len(labels)):
            for low in range(high):
                order = list(labels)
                order[low], order[high] = order[high], order[low]
                _rename(failure, axis, row, labels, order)


def _rename(failure: Failure, axis: Axis, row: int, labels: range, order: list[int]) -> None:
    """Attempt to give the vertices in `order` the `labels`, and to move their data with them."""
    columns = failure.columns
    changes: Columns = {}
    for scope in _tables(failure):
        if failure.layout.lists[scope[-1]] == axis.name and scope[:-1] == axis.name.scope:
            rows = rows_within(columns, axis.name.scope, row, scope)
            moved = list(range(count_rows(columns, scope)))
            moved[rows.start : rows.stop] = [rows[vertex - labels.start] for vertex in order]
            changes |= _permuted(failure, scope, moved)
    new = dict(zip(order, labels, strict=True))
    for step in axis.referring:
        name = step.name.name
        changes[name] = column = list(changes.get(name, columns[name]))
        for at in rows_within(columns, axis.name.scope, row, step.name.scope):
            column[at] = new.get(column[at], column[at])
    failure.replace(changes)


PASSES: tuple[Callable[[Failure], None], ...] = (
    tidy,
    drop_large_parts,
    flatten,
    lower_together,
    partial(drop, most_parts=None),
    drop_neighbours,
    drop_keeping_sum,
    relabel,
    reorder,
    lower_letters,
    lower_each,
    lower_pairs,
    drop_and_lower,
)
