"""What surrounds a class in each language: the code that its site supplies, and the call."""

import re

from darkgrid.method import Kind, Method, Site, Type
from darkgrid.run.drivers.calling import Call
from darkgrid.run.source import code_of
from darkgrid.run.toolchain import DRIVERS

_CPP_NAMES = {
    Kind.LONG: "long long",
    Kind.STRING: "::std::string",
    Kind.LINKED_LIST: "ListNode*",
    Kind.TREE: "TreeNode*",
}
_JAVA_NAMES = {Kind.BOOL: "boolean", Kind.STRING: "String"}
_JAVA_PACKAGES = "util", "util.function", "util.stream", "util.concurrent.atomic", "math"


def before_cpp(method: Method, text: str) -> list[str]:
    """Return the lines that the site puts before the class in `text`."""
    if method.site != Site.LEETCODE:
        return []
    lines = [f"#define DARKGRID_OWN_{name}" for name in _classes_in(text)]
    return ["#include <bits/stdc++.h>", *lines, (DRIVERS / "leetcode.h").read_text()]


def after_cpp(method: Method) -> list[str]:
    """Return the lines that follow the class, and call its method."""
    names = [f"darkgrid_{at}" for at in range(len(method.types))]
    call = f"darkgrid_solution.{method.name}({', '.join(names)})"
    main = ["int main() {"]
    for name, each in zip(names, method.types, strict=True):
        main.append(f"{_cpp_name(each)} {name}; darkgrid_read({name});")
    # It is static, so that its members start at zero and a big one does not fill the stack.
    main.append(f"static {method.owner} darkgrid_solution;")
    if method.changed is None:
        main.append(f"darkgrid_write({call});")
    else:
        main.append(f"{call}; darkgrid_write({names[method.changed]});")
    main.append("darkgrid_finish(); }")

    header = (DRIVERS / "call.h").read_text()
    words = {*re.findall(r"\b[a-z]\w*", code_of(header)), "main", "static", "string"}
    lines = [f"#undef {word}" for word in sorted(words)]
    if method.site == Site.LEETCODE:
        lines.append("#define DARKGRID_NODES")
    return [*lines, '#line 1 "darkgrid\'s call"', header, *main]


def around_java(method: Method, text: str) -> str:
    """Return `text` with the site's imports and classes. Its lines keep their numbers."""
    if method.site != Site.LEETCODE:
        return text
    package = re.match(r"\s*package\s+[\w.]+\s*;", code_of(text))
    start = package.end() if package else 0
    imports = "".join(f"import java.{name}.*; " for name in _JAVA_PACKAGES)
    supplied = (DRIVERS / "LeetCode.java").read_text().split("\n\n")
    missing = [each for each in supplied if not _classes_in(each) & _classes_in(text)]
    return "\n".join([text[:start] + imports + text[start:], *missing])


def java_signature(method: Method) -> str:
    """Return the method's first line, for a message."""
    result = _java_name(method.returns) if method.returns else "void"
    return f"{result} {method.name}({', '.join(map(_java_name, method.types))})"


def python_call(method: Method) -> Call:
    result = method.returns if method.changed is None else method.types[method.changed]
    return Call(
        kinds=list(map(str, method.types)),
        uses_tuples=method.site == Site.TOPCODER,
        returns_nodes=bool(result and result.has_nodes),
        changed=method.changed,
    )


def _classes_in(text: str) -> set[str]:
    return set(re.findall(r"\b(?:class|struct|record)\s+(\w+)[^;{}*]*\{", code_of(text)))


def _cpp_name(type: Type) -> str:
    name = type.spelling or _CPP_NAMES.get(type.kind, type.kind)
    return "::std::vector< " * type.depth + name + " >" * type.depth


def _java_name(type: Type) -> str:
    return _JAVA_NAMES.get(type.kind, type.kind) + "[]" * type.depth
