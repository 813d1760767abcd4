"""Write a layout, its ranges and its facts in the format notation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from darkgrid.format.infer.columns import Column, Kind
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.facts import LIKELY, Fact, Limit, Topic, spell_count
from darkgrid.format.infer.layout import INTEGER, OPEN, Choice, Count, Item, Layout, Line
from darkgrid.format.infer.ranges import LETTER_CLASSES, Range
from darkgrid.format.layout import spell_real

Names = Mapping[str, str]


def spell_format(
    evidence: Evidence, names: Names, ranges: Mapping[str, Range], facts: Sequence[Fact]
) -> str:
    """Return the text of a format."""
    # A likely limit takes the place of a constant bound. The first one is the most telling.
    limits: dict[str, Limit] = {}
    others = []
    for fact in facts:
        is_limit = fact.bits >= LIKELY or fact.topic != Topic.BOUND
        if is_limit:
            for limit in fact.limits:
                limits.setdefault(limit.key, limit)
        if fact.topic != Topic.BOUND or not is_limit:
            others.append(fact.spell(names))
    has_length = {fact.keys[0] for fact in facts if fact.topic == Topic.LENGTH}

    # Names with the same rule share it, as in `1 <= n, m <= 10`.
    shared: dict[tuple[str, str], list[str]] = defaultdict(list)
    for key, column in evidence.columns.items():
        for before, subject, after in _rules(column, names, ranges[key], limits.get(key)):
            if not (key in has_length and subject.startswith("|")):
                shared[before, after].append(subject)
    rules = [before + ", ".join(subjects) + after for (before, after), subjects in shared.items()]
    return spell_layout(evidence.layout, names) + " where " + "; ".join(rules + others)


def _rules(
    column: Column, names: Names, bounds: Range, limit: Limit | None
) -> Iterator[tuple[str, str, str]]:
    """Yield the rules for a column's kind and range, each cut before and after its subject."""
    name = names[column.key]
    if column.kind == Kind.WORD:
        yield "", name, " in {" + ", ".join(map(_quote, sorted(set(column.tokens)))) + "}"
        return
    if column.kind == Kind.STRING:
        yield "", name, f" in [{_spell_letters(bounds.letters)}]"
        name = f"|{name}|"
    elif column.kind == Kind.REAL:
        yield "real(", name, f", {column.decimals})"
    elif column.is_array:
        name += "_i"
    low, high = (spell_number(bound, column.decimals) for bound in (bounds.low, bounds.high))
    if limit:
        low = low if limit.low is None else str(limit.low)
        high = _spell_count(limit.high, names)
    if low == high:
        yield "", name, f" = {low}"
    else:
        yield f"{low} <= ", name, f" <= {high}"


def spell_number(units: int, decimals: int = 0) -> str:
    """Return a number that is held in units of its last decimal, such as 7, 0.25 or 1e9."""
    if units % 10**decimals:
        return spell_real(units, decimals).rstrip("0")
    text = str(units // 10**decimals)
    if match := re.fullmatch(r"(-?[1-9])(0{4,})", text):
        return f"{match[1]}e{len(match[2])}"
    return text


def _spell_letters(letters: str) -> str:
    classes = ""
    for whole in LETTER_CLASSES:
        if set(whole) <= set(letters):
            classes += f"{whole[0]}-{whole[-1]}"
            letters = "".join(letter for letter in letters if letter not in whole)
    return classes + re.sub(r"([-\]\\])", r"\\\1", letters)


def spell_layout(layout: Layout, names: Names) -> str:
    """Return the text of a layout."""
    return "; ".join(_spell_item(item, names) for item in layout)


def _spell_item(item: Item, names: Names) -> str:
    if isinstance(item, Line):
        words = [] if item.tag is None else [_literal(item.tag)]
        for field in item.fields:
            brackets = "" if field.count is None else f"[{_spell_count(field.count, names)}]"
            words.append(names[field.key] + brackets)
        if item.marker is not None:
            words.append(item.marker)
        return " ".join(words) or '""'
    if isinstance(item, Choice):
        return " or ".join(_spell_item(line, names) for line in item.lines)
    words = ["repeat"]
    if item.count is not None:
        words.append(_spell_count(item.count, names))
    elif item.marker is not None:
        words += ["until", *map(_literal, item.marker)]
    return " ".join([*words, "{", spell_layout(item.body, names), "}"])


def _spell_count(count: Count, names: Names) -> str:
    if count == OPEN:
        return ""
    return spell_count(count, "" if count.key is None else names[count.key])


def _literal(token: str) -> str:
    return token if INTEGER.fullmatch(token) else _quote(token)


def _quote(word: str) -> str:
    return f'"{word}"'
