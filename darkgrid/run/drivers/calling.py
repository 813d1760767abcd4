"""Calling a Python method on arguments in JSON, as its judge does. It is for 2.7 and for 3."""

# ruff: noqa: UP004, UP031, UP035

import json
from collections import namedtuple

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

# `kinds` has the kind of each parameter. `changed` is the argument that a void method changes.
Call = namedtuple("Call", "kinds uses_tuples returns_nodes changed")

# LeetCode imports each of these, and all that is in it. A later one hides an earlier one's names.
LEETCODE_MODULES = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator sys json sortedcontainers builtins"""


class ListNode(object):
    def __init__(self, val=0, next=None):
        # type: (Any, Any) -> None
        self.val, self.next = val, next


class TreeNode(object):
    def __init__(self, val=0, left=None, right=None):
        # type: (Any, Any, Any) -> None
        self.val, self.left, self.right = val, left, right


def leetcode_names():
    # type: () -> dict[str, Any]
    """Return the names that LeetCode defines before a solution."""
    names = {}  # type: dict[str, Any]
    modules = {}
    for name in LEETCODE_MODULES.split():
        try:
            modules[name] = __import__(name)
        except ImportError:  # This interpreter lacks it.
            continue
        exec("from %s import *" % name, names)
    return dict(names, ListNode=ListNode, TreeNode=TreeNode, **modules)


def with_arguments(function, call):
    # type: (Callable[..., Any], Call) -> Callable[[bytes], bytes]
    """Return a function from the arguments, one on each line, to the result."""

    def answer(data):
        # type: (bytes) -> bytes
        lines = data.decode("utf-8").split("\n")
        arguments = [
            argument(json.loads(lines[at]), kind, call.uses_tuples)
            for at, kind in enumerate(call.kinds)
        ]
        result = function(*arguments)
        if call.changed is not None:
            result = arguments[call.changed]
        if result is None and call.returns_nodes:
            result = []
        text = json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=plain)
        return text if isinstance(text, bytes) else text.encode("utf-8", "replace")

    return answer


def argument(value, kind, uses_tuples):
    # type: (Any, str, bool) -> Any
    if kind in ("ListNode", "TreeNode"):
        return nodes(value, ListNode if kind == "ListNode" else TreeNode)
    if isinstance(value, list):
        items = [argument(item, kind.replace("[]", "", 1), uses_tuples) for item in value]
        return tuple(items) if uses_tuples else items
    if kind == "double":
        return float(value)
    if str is bytes and hasattr(value, "encode"):  # type: ignore[comparison-overlap]
        return value.encode("utf-8")
    return value


def child_names(node):
    # type: (Any) -> tuple[str, ...]
    return ("left", "right") if hasattr(node, "left") else ("next",)


def nodes(values, make):
    # type: (list[Any], Callable[[Any], Any]) -> Any
    """Build a tree level by level. A linked list is a tree whose nodes have one child."""
    top = ListNode()
    places = [(top, "next")]
    for at, value in enumerate(values):
        if value is not None:
            node = make(value)
            setattr(places[at][0], places[at][1], node)
            places += [(node, name) for name in child_names(node)]
    return top.next


def plain(value):
    # type: (Any) -> Any
    """Return what stands in JSON for a node, or for another value that JSON lacks."""
    if hasattr(value, "val"):
        queue = [value]
        for node in queue:
            if node is not None:
                queue += [getattr(node, name) for name in child_names(node)]
        while queue[-1] is None:
            queue.pop()
        return [None if node is None else node.val for node in queue]
    if hasattr(value, "tolist"):  # It is numpy's.
        return value.tolist()
    if hasattr(value, "__iter__") and not isinstance(value, bytes):
        return list(value)
    return repr(value)
