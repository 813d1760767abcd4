"""A binary tree as two arrays, so that any numbers in them make a tree.

The values are listed from left to right, so a search tree's are sorted. The shape has a number for
each node, level by level: 1 for a left child, plus 2 for a right child.
"""

from collections.abc import Iterator, Sequence
from typing import Any

LEFT, RIGHT = 1, 2


def from_levels(levels: Sequence[Any]) -> tuple[list[Any], list[int]]:
    """Return the values and the shape of a tree in LeetCode's form, or raise ValueError."""
    values: list[Any] = []
    shape: list[int] = []
    for at, value in enumerate(levels):
        if value is None:
            continue
        if at:
            parent, is_right = divmod(at - 1, 2)
            if parent >= len(shape):
                raise ValueError("a node of the tree has no parent")
            shape[parent] += RIGHT if is_right else LEFT
        values.append(value)
        shape.append(0)
    return [values[node] for node in _left_to_right(_children(shape))], shape


def to_levels(values: Sequence[int], shape: Sequence[int]) -> list[int | None]:
    """Return the tree in LeetCode's form: level by level, with None for a missing child."""
    children = _children(shape)
    value_of = dict(zip(_left_to_right(children), values, strict=True))
    nodes = [0, *(child for pair in children for child in pair)]
    levels = [None if node is None else value_of.get(node) for node in nodes]
    while levels and levels[-1] is None:
        levels.pop()
    return levels


def _children(shape: Sequence[int]) -> list[list[int | None]]:
    """Return each node's two children. The shape gives way, so that every node is in the tree."""
    children: list[list[int | None]] = []
    placed = 1
    for node, sides in enumerate(shape):
        if not sides and placed == node + 1:
            sides = LEFT
        children.append([None, None])
        for at, side in enumerate((LEFT, RIGHT)):
            if sides & side and placed < len(shape):
                children[node][at] = placed
                placed += 1
    return children


def _left_to_right(children: Sequence[Sequence[int | None]]) -> Iterator[int]:
    waiting: list[int] = []
    node = 0 if children else None
    while waiting or node is not None:
        if node is None:
            yield waiting[-1]
            node = children[waiting.pop()][1]
        else:
            waiting.append(node)
            node = children[node][0]
