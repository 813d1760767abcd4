"""Give the fields the names that a statement would give them."""

from collections.abc import Iterator
from itertools import chain, count

from darkgrid.format.infer.columns import Column, Kind
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.facts import LIKELY, Topic, choose
from darkgrid.format.infer.layout import Line, Repeat, walk

SPARE = "abcdefghxyzw"  # Not i or j, which are subscripts, nor l or o, which look like digits.


def name_fields(evidence: Evidence) -> dict[str, str]:
    """Return a different name for each key."""
    names: dict[str, str] = {}
    for key, wishes in _wishes(evidence):
        if key not in names:
            numbered = (f"{wishes[0]}{number}" for number in count(2))
            free = (name for name in chain(wishes, SPARE, numbered) if name not in names.values())
            names[key] = next(free)
    return names


def _wishes(evidence: Evidence) -> Iterator[tuple[str, str]]:
    """Yield keys with the letters that would suit them, the clearest roles first."""
    facts = choose(evidence.facts, LIKELY)
    match evidence.layout:
        case (Line(fields=(tests,)), Repeat(count=times, body=body)) if len(body) > 1:
            if times is not None and times.key == tests.key:
                yield tests.key, "t"
    for line, around in walk(evidence.layout):
        if line.tag and around[-1].count and around[-1].count.key:
            yield around[-1].count.key, "q"
    for fact in facts:
        if fact.topic == Topic.EDGES:
            yield from zip(fact.keys, ("u", "v", "n"), strict=True)
            for field in evidence.columns[fact.keys[0]].line.fields:
                yield field.key, "wc"
    for key in evidence.columns:
        if key in evidence.sizes:
            yield key, "nmkq"
    indexes = {fact.keys[0] for fact in facts if fact.topic == Topic.BOUND}
    for fact in facts:
        if fact.topic == Topic.COMPARISON and "<" in fact.template and indexes >= set(fact.keys):
            yield from zip(fact.keys, "lr", strict=True)
        if fact.topic == Topic.POSITION or fact.template.startswith("permutation"):
            yield fact.keys[0], "pq"
    for column in evidence.columns.values():
        if column.is_array and column.kind != Kind.STRING:
            yield column.key, "abc"
    for key, column in evidence.columns.items():
        yield key, _plain_wishes(column, evidence)


def _plain_wishes(column: Column, evidence: Evidence) -> str:
    if column.kind in (Kind.STRING, Kind.WORD):
        return "stw"
    if len(evidence.columns) == 1 and not column.around:
        return "n"
    if any(field.key in evidence.sizes for field in column.line.fields):
        return "kxyz"
    if evidence.sizes and len(column.line.fields) <= 3:
        return "xyz"
    return "abcd"
