"""Every mutant that cosmic-ray makes of a file."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cosmic_ray import plugins
from cosmic_ray.mutating import mutate_code


@dataclass(frozen=True)
class Mutant:
    path: str
    source: str
    line: int
    now: str


def mutants_of(root: Path, path: str) -> Iterator[Mutant]:
    """Less repeats, those that do not parse, and those that differ only in an annotation."""
    original = (root / path).read_text()
    seen = {_behaviour(original), None}
    for name in sorted(plugins.operator_names()):
        operator = plugins.get_operator(name)
        # Whether `is` acts as `==` depends on what the interpreter happens to intern.
        if operator.arguments() or name.endswith(("_Is", "_IsNot")):
            continue
        for occurrence in count():
            if (source := mutate_code(original, operator(), occurrence)) is None:
                break
            if (behaviour := _behaviour(source)) not in seen:
                seen.add(behaviour)
                lines = enumerate(zip(original.splitlines(), source.splitlines(), strict=False), 1)
                line, now = next((n, b) for n, (a, b) in lines if a != b)
                yield Mutant(path, source, line, _code(now))


def _behaviour(source: str) -> str | None:
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return None
    for node in ast.walk(tree):
        for field in {"annotation", "returns"} & set(node._fields):
            setattr(node, field, None)
    return ast.dump(tree)


def _code(line: str) -> str:
    return " ".join(line.split("  # ")[0].split())
