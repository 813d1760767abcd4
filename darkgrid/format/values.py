"""An input as a tree of numbers, strings and lists, and its conversion to and from columns.

A value maps each name to its data, with one level of lists for each `repeat` or array around it.
For `t; repeat t { n; a[n] }` it may be `{"t": 2, "n": [3, 1], "a": [[5, 6, 7], [8]]}`.

A real is a `Decimal`. Where a line has alternatives, the key "or" (then "or 2", and so on) has the
index of the one that was taken, and the names that it lacks are None.
"""

from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any

from darkgrid.format.columns import Columns, split
from darkgrid.format.expressions import evaluate_rows, presence
from darkgrid.format.layout import Layout, length_column, spell_real

Value = dict[str, Any]


def to_value(layout: Layout, columns: Columns) -> Value:
    """Return the tree that `columns` hold."""
    value = {}
    for key, name in layout.names.items():
        if layout.is_length(key):
            continue
        data = columns[key]
        if key in layout.decimals:
            data = [Decimal(spell_real(units, layout.decimals[key])) for units in data]
        if present := presence(name, columns, name.scope):
            data = [cell if here else None for cell, here in zip(data, present, strict=True)]
        for size in reversed(name.scope):
            data = split(data, columns[size])
        value[key] = data[0]
    return value


def to_columns(layout: Layout, value: Value) -> Columns:
    """Return the columns of a tree. The lengths come from its lists, whatever its counts say."""
    columns: Columns = {}
    for key, name in layout.names.items():
        if layout.is_length(key):
            continue
        data = [value[key]]
        for size in name.scope:
            columns[size] = list(map(len, data))
            data = list(chain.from_iterable(data))
        if name.choice:
            filler = "" if layout.is_text(key) else 0
            data = [filler if cell is None else cell for cell in data]
        if key in layout.decimals:
            data = [round(Fraction(cell) * 10 ** layout.decimals[key]) for cell in data]
        if key in layout.alphabets:
            columns[length_column(key)] = list(map(len, data))
        columns[key] = data
    for size, count in layout.lists.items():
        if size not in columns and count is not None:  # A repeat that has no name in it.
            columns[size] = evaluate_rows(count, columns, layout.names[size].scope)
    return columns
