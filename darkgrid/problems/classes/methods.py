"""Choosing the method to call, and working out its types from its source and the examples."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from darkgrid.impls.errors import InputError
from darkgrid.method import Kind, Method, Site, Type
from darkgrid.problems.classes.declarations import Declaration, in_braces, in_python
from darkgrid.problems.classes.examples import Statement
from darkgrid.run import CompileError
from darkgrid.run.languages import language_of
from darkgrid.run.source import Source

SUPPORTED = (
    "darkgrid knows integers, doubles, booleans, characters, strings, ListNode, TreeNode "
    "and lists of them"
)
_LISTS = re.compile(r"\b(?:vector|List|ArrayList|list|Sequence|Tuple|tuple)\b|\[\s*\]")
_KINDS = {
    Kind.INT: ("int", "Integer", "int32_t", "unsigned", "unsigned int", "uint32_t"),
    Kind.LONG: ("long", "Long", "long long", "long long int", "long int", "int64_t"),
    Kind.DOUBLE: ("double", "Double", "float"),
    Kind.BOOL: ("bool", "boolean", "Boolean"),
    Kind.CHAR: ("char", "Character"),
    Kind.STRING: ("string", "String", "str"),
    Kind.LINKED_LIST: ("ListNode",),
    Kind.TREE: ("TreeNode",),
}
_TREE_NAME, _LIST_NAME = re.compile(r"(?i)root|tree|^[pq]$"), re.compile(r"head|^l(ist)?\d$")


@dataclass(frozen=True)
class Wanted:
    """What is known of the method before a file is read."""

    statement: Statement
    name: str = ""  # From --method.
    like: Method | None = None  # The method of the first solution.


def declarations_of(source: Source) -> list[Declaration]:
    language = language_of(source).name
    if language == "Python":
        return in_python(source.text)
    return in_braces(source.text) if language in ("C++", "Java") else []


def find_method(source: Source, wanted: Wanted) -> Method:
    """Return the method of a file. Raises InputError if there is none, or several."""
    found, statement = _choose(source, wanted), wanted.statement
    is_python = language_of(source).name == "Python"
    types = []
    for at, (name, written) in enumerate(zip(found.parameters, found.types, strict=True)):
        values = [example.arguments[at] for example in statement.examples]
        type = _parse(written)
        if is_python and "Node" not in re.findall(r"\w+", written):
            known = wanted.like.types[at] if wanted.like else None
            type = _in_python(type or known, values, _nodes_in(source.text, name, values))
        if not type and not written:
            mend = "annotate it, or give the examples with --samples"
            raise InputError(f"{source.path}: the type of {name} is not known; {mend}")
        if not type or (type.kind == Kind.TREE and type.depth):
            raise InputError(f"{source.path}: {name} has the type {written}; {SUPPORTED}")
        types.append(type)

    returns = _parse(found.returns)
    if found.returns in ("void", "None"):
        returns = None
    elif not returns and is_python:
        results = [example.result for example in statement.examples]
        returns = _type_of(results) or Type(Kind.INT)
        if returns.depth and re.search(r"\.(?:next|left|right)\b|Node\(", source.text):
            returns = Type(Kind.TREE)  # All that matters is that None stands for no nodes.
    elif not returns and found.returns != "auto":
        raise InputError(f"{source.path}: {found.name} returns {found.returns}; {SUPPORTED}")
    site = statement.site or (Site.LEETCODE if found.owner in ("Solution", "") else Site.TOPCODER)
    if wanted.like:
        site = wanted.like.site
    return Method(found.owner, found.name, found.parameters, tuple(types), returns, site)


def _choose(source: Source, wanted: Wanted) -> Declaration:
    declared, statement, like = declarations_of(source), wanted.statement, wanted.like
    listed = ", ".join(map(str, declared)) or "none"
    names = statement.examples[0].names if statement.examples else ()
    count = len(statement.examples[0].arguments) if statement.examples else None
    if like:
        count = len(like.types)
    left = [each for each in declared if each.parameters and count in (None, len(each.types))]
    if wanted.name and not like:
        left = [each for each in left if wanted.name in (each.name, f"{each.owner}.{each.name}")]
    if not left:
        what = f"method {wanted.name}" if wanted.name and not like else "method"
        takes = f" with {count} parameters" if count else ""
        raise CompileError(f"{source.path}: it has no {what}{takes}; it has {listed}")

    owners = statement.defined("Class"), "Solution", source.path.stem
    signs: list[Callable[[Declaration], bool]] = [
        lambda each: each.name in (statement.defined("Method"), like and like.name),
        lambda each: each.owner in owners,
        lambda each: each.is_public,
        lambda each: not each.is_helper,
        lambda each: each.parameters == names,
    ]
    for sign in signs:
        left = list(filter(sign, left)) or left
    if len({(each.owner, each.name) for each in left}) > 1:
        choices = " or ".join(map(str, left))
        raise InputError(f"{source.path}: the method may be {choices}; name it with --method")
    return left[0]


def _parse(written: str) -> Type | None:
    words = re.findall(r"\w+", _LISTS.sub(" ", written))
    name = " ".join(word for word in words if word not in ("Optional", "None", "typing"))
    for kind, names in _KINDS.items():
        if name in names and ("*" not in written or "Node" in name):
            is_number = kind in (Kind.INT, Kind.LONG, Kind.DOUBLE)
            return Type(kind, len(_LISTS.findall(written)), name if is_number else "")
    return None


def _in_python(type: Type | None, values: Sequence[Any], nodes: Kind | None) -> Type | None:
    """Python has one type of integer and no characters, so the examples have to tell."""
    shown = _type_of(values)
    if not type:
        return Type(nodes) if nodes else shown
    if shown and (type.kind, shown.kind) in ((Kind.INT, Kind.LONG), (Kind.STRING, Kind.CHAR)):
        return replace(type, kind=shown.kind)
    return type


def _nodes_in(code: str, name: str, values: Sequence[Any]) -> Kind | None:
    """Return the kind of nodes that a parameter without a type seems to have."""
    if not all(isinstance(value, list) for value in values):
        return None
    has_gaps = any(None in value for value in values)
    if re.search(r"\.(?:left|right)\b", code) and (has_gaps or _TREE_NAME.search(name)):
        return Kind.TREE
    return Kind.LINKED_LIST if ".next" in code and _LIST_NAME.search(name) else None


def _type_of(values: Sequence[Any]) -> Type | None:
    if not values:
        return None
    depth = 0
    while values and all(isinstance(value, list) for value in values):
        values, depth = [item for value in values for item in value if item is not None], depth + 1
    types = set(map(type, values))
    if types == {str}:
        is_letters = depth > 0 and all(len(value) == 1 for value in values)
        return Type(Kind.CHAR if is_letters else Kind.STRING, depth)
    if types == {bool}:
        return Type(Kind.BOOL, depth)
    if types <= {int}:
        is_wide = any(not -(2**31) <= value < 2**31 for value in values)
        return Type(Kind.LONG if is_wide else Kind.INT, depth)
    return Type(Kind.DOUBLE, depth) if types <= {int, float} else None


def of_a_function(name: str, parameters: Sequence[str], wanted: Wanted) -> Method:
    """Return the method that a Python function stands for."""
    if wanted.like:
        return replace(wanted.like, owner="", name=name)
    examples, types = wanted.statement.examples, []
    if len(parameters) != len(examples[0].arguments):
        count = len(examples[0].arguments)
        raise InputError(f"{name} must take {count} arguments, as in {examples[0].place}")
    for at, parameter in enumerate(parameters):
        if not (type := _type_of([example.arguments[at] for example in examples])):
            raise InputError(f"{examples[0].place}: {parameter} mixes types; {SUPPORTED}")
        types.append(type)
    returns = _type_of([example.result for example in examples]) or Type(Kind.INT)
    site = wanted.statement.site or Site.LEETCODE
    return Method("", name, tuple(parameters), tuple(types), returns, site)
