"""The method that a judge calls, where a solution is a class."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Site(StrEnum):
    TOPCODER = "TopCoder"
    LEETCODE = "LeetCode"


class Kind(StrEnum):
    INT = "int"
    LONG = "long"
    DOUBLE = "double"
    BOOL = "bool"
    CHAR = "char"
    STRING = "string"
    LINKED_LIST = "ListNode"
    TREE = "TreeNode"


BITS = {Kind.INT: 31, Kind.LINKED_LIST: 31, Kind.TREE: 31, Kind.LONG: 63}  # Without the sign.


@dataclass(frozen=True)
class Type:
    """A kind of value inside `depth` levels of lists."""

    kind: Kind
    depth: int = 0
    spelling: str = ""  # How a C++ or Java file names the kind, where it has several names.

    def __str__(self) -> str:
        return self.kind + "[]" * self.depth

    @property
    def has_nodes(self) -> bool:
        return self.kind in (Kind.LINKED_LIST, Kind.TREE)


@dataclass(frozen=True)
class Method:
    """A driver reads its arguments as JSON, one on each line, and writes its result as JSON."""

    owner: str  # The class. It is empty for a Python function.
    name: str
    parameters: tuple[str, ...]
    types: tuple[Type, ...]
    returns: Type | None  # None if it is void.
    site: Site = Site.TOPCODER

    @property
    def changed(self) -> int | None:
        """The position of the argument that is the result of a void method."""
        if self.returns:
            return None
        return next((at for at, each in enumerate(self.types) if each.depth or each.has_nodes), 0)

    def can_return(self, result: str) -> bool:
        """Whether each integer in a result, which is JSON, fits the method's type."""
        if not (bits := BITS.get((self.returns or self.types[self.changed or 0]).kind)):
            return True
        return all(-(2**bits) <= int(each) < 2**bits for each in re.findall(r"-?\d{1,30}", result))


def as_json(value: object) -> str:
    return _JSON.encode(value)


def as_lines(arguments: Iterable[object]) -> str:
    """Return the arguments as a driver reads them, and as LeetCode's test box takes them."""
    return "".join(f"{as_json(each)}\n" for each in arguments)
