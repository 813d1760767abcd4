"""Find the properties of whole lists: orders, permutations, sums, graphs and rare letters."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise

from darkgrid.format.graphs import find_graph_fault
from darkgrid.format.infer.columns import Column, Columns, Kind
from darkgrid.format.infer.facts import ANY, Fact, Limit, Topic
from darkgrid.format.infer.layout import OPEN, Count
from darkgrid.format.rules import ORDERS

MANY = 20  # This many groups come from a generator, not from a statement.


def graph_facts(columns: Columns) -> Iterator[Fact]:
    """Yield the graphs whose edges are two adjacent columns of a table, at most one a table."""
    lines = set()
    for u, v in pairwise(columns.values()):
        if u.line != v.line or u.line in lines or not u.in_table or v.is_array:
            continue
        if u.kind == v.kind == Kind.INTEGER:
            graphs = [_graphs(u, v, columns[key]) for key in u.outer]
            best = max(graphs, key=lambda facts: sum(f.bits for f in facts), default=[])
            if best:
                lines.add(u.line)
                yield from best


def _graphs(u: Column, v: Column, vertices: Column) -> list[Fact]:
    """Return what kinds of graph the edges `u v` are, if `vertices` counts their vertices."""
    assert u.count is not None
    counts = u.outer[vertices.key]
    first = min(1, *u.values, *v.values)
    graphs = list(zip(counts, u.numbers, v.numbers, strict=True))
    touched = sum(len({*us, *vs}) for _, us, vs in graphs)
    if vertices.kind != Kind.INTEGER or first < 0 or 3 * touched < sum(counts):
        return []

    def all_are(kind: str) -> bool:
        return not any(find_graph_fault(kind, range(first, first + n), *e) for n, *e in graphs)

    def fact(topic: Topic, kind: str, bits: float) -> Fact:
        high = Count(vertices.key, offset=first - 1)
        limits = (Limit(u.key, first, high), Limit(v.key, first, high))
        return Fact(topic, kind + "({2}, {0}, {1})", (u.key, v.key, vertices.key), bits, limits)

    if u.count == Count(vertices.key, offset=-1) and all_are("tree"):
        facts = [fact(Topic.EDGES, "tree", 8.0 + len(u.values))]
        # A rooted tree lists each vertex but the root once, beside its parent.
        for child in filter(_is_distinct, (v, u)):
            facts.append(Fact(Topic.DISTINCT, "distinct({0})", (child.key,), ANY))
        return facts
    # A statement usually has "n m" on one line, and then the m edges.
    on_line = [field.key for field in vertices.line.fields[vertices.index + 1 :]]
    usual = 4.0 if u.count.key in on_line else 0.0
    # Random edges would have about this many loops and repeats.
    clashes = sum(len(us) / n + (len(us) / n) ** 2 for n, us, _ in graphs if n > 0)
    facts = []
    if simple := next((kind for kind in ("graph", "digraph") if all_are(kind)), None):
        facts.append(fact(Topic.EDGES, simple, usual + clashes + touched / sum(counts)))
    if (usual or facts) and all_are("connected"):
        facts.append(fact(Topic.CONNECTED, "connected", usual / 2 + 1.2 * len(graphs)))
    cycles = sum(max(0, len(us) - n + 1) for n, us, _ in graphs)
    if simple == "graph" and all_are("dag"):
        is_ordered = len({a < b for a, b in zip(u.values, v.values, strict=True)}) == 1
        if not is_ordered:
            facts.append(fact(Topic.ACYCLIC, "dag", 0.4 * cycles))
    return facts


def list_facts(columns: Columns, ends: Collection[str]) -> Iterator[Fact]:
    """Yield the properties of each array and table column, except the `ends` of edges."""
    lists = [c for c in columns.values() if c.count is not None and c.key not in ends]
    for column in lists:
        if max(map(len, column.groups)) < 2:
            continue
        has_words = column.kind == Kind.STRING and max(column.values) > 1
        if has_words and all(len(set(group)) == len(group) for group in column.groups):
            bits = min(2.0, 0.1 * len(column.tokens)) + 0.2 * len(column.groups)
            yield Fact(Topic.DISTINCT, "distinct({0})", (column.key,), bits)
        if column.kind == Kind.INTEGER:
            permutation = list(_permutations(column))
            yield from permutation
            if not permutation or len(column.groups) >= MANY:
                yield from _orders(column)
                yield from _positions(column)
                yield from _sums(column, columns)
    for x, y in pairwise(lists):
        if x.line == y.line and not y.is_array and x.kind == y.kind == Kind.INTEGER:
            points = [list(zip(*xy, strict=True)) for xy in zip(x.numbers, y.numbers, strict=True)]
            differ = all(len(set(group)) == len(group) for group in points)
            if x.index == 0 and differ and not (_is_distinct(x) or _is_distinct(y)):
                bits = sum(min(2.0, 0.3 * len(group)) for group in points if len(group) > 1)
                yield Fact(Topic.DISTINCT, "distinct({0}, {1})", (x.key, y.key), bits)


def _is_distinct(column: Column) -> bool:
    return all(len(set(group)) == len(group) for group in column.numbers)


def _permutations(column: Column) -> Iterator[Fact]:
    """Yield that each group is a permutation, or in a table that it numbers the rows."""
    first, count = min(column.values), column.count
    if first not in (0, 1) or count is None or count == OPEN:
        return
    if any(sorted(group) != list(range(first, first + len(group))) for group in column.numbers):
        return
    high = Count(count.key, count.factor, count.offset + first - 1)
    limits = (Limit(column.key, first, high),)
    shuffled = [group for group in column.numbers if group != sorted(group)]
    if shuffled:
        bits = 1.5 * sum(map(len, shuffled))
    else:
        bits = 0.3 * len(column.values)  # Authors write 1 2 3 when any values would do.
        if column.index == 0 and len(column.line.fields) > 1:
            rule = "{0} = i" if first else "{0} = i - 1"
            yield Fact(Topic.DISTINCT, rule, (column.key,), 2 * bits, limits)
            return
    yield Fact(Topic.DISTINCT, "permutation({0})", (column.key,), bits, limits)


def _orders(column: Column) -> Iterator[Fact]:
    """Yield that each group is in order, and that it has no value twice."""
    keys = (column.key,)
    # Random values from these ranges would have about this many equal pairs.
    ties = sum(len(g) * (len(g) - 1) / 2 / (max(g) - min(g) + 1) for g in column.numbers)
    for order, holds in reversed(ORDERS.items()):  # A strict order comes before its loose form.
        if all(all(map(holds, group, group[1:])) for group in column.numbers):
            # Authors like to write sorted samples, so that one group can only say so much.
            bits = sum(min(2.5, math.lgamma(len(set(group)) + 1)) for group in column.numbers)
            if bits > 0:
                yield Fact(
                    Topic.ORDER, order + "({0})", keys, bits if holds(0, 0) else min(bits, ties)
                )
    if _is_distinct(column):
        bits = 0.7 * ties + 0.03 * min(len(column.values), MANY)
        yield Fact(Topic.DISTINCT, "distinct({0})", keys, bits)


def _positions(column: Column) -> Iterator[Fact]:
    """Yield that each value points to another item, or to an earlier one as a parent does."""
    leads = {value - i for group in column.numbers for i, value in enumerate(group, 1)}
    if 0 not in leads and all(min(g) >= 1 and max(g) <= len(g) for g in column.numbers):
        yield Fact(Topic.DIFFERENT, "{0} != i", (column.key,), ANY)
    lead = max(leads)
    if lead not in (0, -1) or min(column.values) < 0 or max(column.values) < 2:
        return
    assert column.count is not None
    bits = 4.0 if column.count.offset == -1 else 0.0
    bits += sum(min(2.0, 0.3 * (len(group) - 1)) for group in column.numbers)
    limits = (Limit(column.key, None, column.count),) if column.count.key else ()
    yield Fact(Topic.POSITION, "{0} <= i" if lead == 0 else "{0} < i", (column.key,), bits, limits)


def _sums(column: Column, columns: Columns) -> Iterator[Fact]:
    """Yield that each group is not all zeros, and that its sum is fixed or stays below a number."""
    total = "row_sum({0})" if column.is_array and column.around else "sum({0})"
    sums = list(map(sum, column.numbers))
    telling = len({tuple(group) for group in column.numbers if len(set(group)) > 1})
    if not telling:
        return
    if min(column.values) == 0 and min(sums) > 0:
        yield Fact(Topic.DIFFERENT, f"{total} >= 1", (column.key,), ANY)
    if len(set(sums)) == 1 and telling >= 3:
        yield Fact(Topic.SUM, f"{total} = {sums[0]}", (column.key,), 2.0 * telling)
    for key, limits in column.outer.items():
        if columns[key].kind != Kind.INTEGER or Count(key) == column.count:
            continue
        if sums == limits:
            yield Fact(Topic.SUM, total + " = {1}", (column.key, key), 2.5 * telling)
        elif min(column.values) >= 0 and all(s <= n for s, n in zip(sums, limits, strict=True)):
            close = sum(5 * s >= 4 * n for s, n in zip(sums, limits, strict=True))
            if close:
                yield Fact(Topic.SUM, total + " <= {1}", (column.key, key), 0.5 * close)


def letter_facts(columns: Columns) -> Iterator[Fact]:
    """Yield that brackets are balanced, and which letters occur exactly once, as S in a maze."""
    for column in columns.values():
        if column.kind != Kind.STRING:
            continue
        keys = (column.key,)
        if column.letters == "()" and all(map(_is_balanced, column.tokens)):
            yield Fact(Topic.LETTERS, "balanced({0})", keys, 2.0 * len(set(column.tokens)))
        is_grid = column.in_table and not column.is_array
        texts = ["".join(group) for group in column.groups]
        if len(column.letters) > 8 or column.is_array or max(map(len, texts)) < 4:
            continue
        counts = [Counter(text) for text in texts]
        single = [c for c in column.letters if all(count[c] == 1 for count in counts)]
        if 2 * len(single) > len(column.letters) + 1:
            continue  # It is a word, whose letters just happen to differ.
        function = "row_count" if column.around and not is_grid else "count"
        bits = (4.0 if is_grid else -1.0) + sum(min(2.0, len(text) / 6) for text in texts)
        for letter in single:
            if letter not in '"{}':
                yield Fact(Topic.LETTERS, f'{function}({{0}}, "{letter}") = 1', keys, bits)


def _is_balanced(text: str) -> bool:
    depths = list(accumulate(1 if letter == "(" else -1 for letter in text))
    return min(depths) == 0 == depths[-1]
