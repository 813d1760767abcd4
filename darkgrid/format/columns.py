"""An input held as columns, which is how it is checked, generated and shrunk.

A *column* has all the values of one name, in the order of the input. Each list (an array or a
`repeat`) also has a *size column* with its lengths. A *scope* is a path of nested lists, named by
their size columns, and a column has one value for each *row* of its scope.

    t; repeat t { n; a[n] }       column   scope            values
                                  t        ()               [2]
    2                             #1       ()               [2]
    3                             n        ("#1",)          [3, 1]
    5 6 7                         #2       ("#1",)          [3, 1]
    1                             a        ("#1", "#2")     [5, 6, 7, 8]
    8

A string `s` has a column `|s|` with its lengths. A real is held as an integer, in units of its
last decimal. Columns are shared between inputs, so a finished column is never changed in place.
"""

from itertools import accumulate, chain, pairwise, repeat
from typing import Any, TypeVar

T = TypeVar("T")
Column = list[Any]
Columns = dict[str, Column]
Scope = tuple[str, ...]

MOST_ITEMS = 5_000_000  # No generated column has more values, or more letters, than this.


def count_rows(columns: Columns, scope: Scope) -> int:
    """Return the number of values that each column of `scope` has."""
    return sum(columns[scope[-1]]) if scope else 1


def is_within(inner: Scope, outer: Scope) -> bool:
    """Return whether `inner` is `outer` or is nested in it."""
    return inner[: len(outer)] == outer


def split(column: list[T], sizes: list[int]) -> list[list[T]]:
    """Cut `column` into consecutive lists of the given sizes."""
    if len(sizes) == 1:
        return [column]
    return [column[start:stop] for start, stop in pairwise(accumulate(sizes, initial=0))]


def group_sizes(columns: Columns, outer: Scope, inner: Scope) -> list[int]:
    """Return how many rows of `inner` lie in each row of `outer`."""
    if inner == outer:
        return [1] * count_rows(columns, outer)
    sizes = columns[inner[-1]]
    for name in reversed(inner[len(outer) : -1]):
        sizes = [sum(group) for group in split(sizes, columns[name])]
    return sizes


def rows_within(columns: Columns, outer: Scope, row: int, inner: Scope) -> range:
    """Return the rows of `inner` that lie in one row of `outer`."""
    sizes = group_sizes(columns, outer, inner)
    start = sum(sizes[:row])
    return range(start, start + sizes[row])


def spread(column: list[T], columns: Columns, outer: Scope, inner: Scope) -> list[T]:
    """Repeat each value of a column of `outer` for the rows of `inner` that lie in its row.

    A single value is left single, and stands for every row. `expand` writes it out.
    """
    if len(column) == 1:
        return column
    for name in inner[len(outer) :]:
        column = list(chain.from_iterable(map(repeat, column, columns[name])))
    return column


def expand(column: list[T], rows: int) -> list[T]:
    """Return `column` with a value for each row, if it is a single value that stands for all."""
    return column * rows if len(column) == 1 else column
