"""All that the samples show under one layout, and how well that speaks for the layout."""

from collections.abc import Sequence
from dataclasses import dataclass

from darkgrid.format.infer.columns import Columns, Kind, count_keys, counts_of, read_columns
from darkgrid.format.infer.facts import LIKELY, Fact, Topic, choose
from darkgrid.format.infer.layout import INTEGER, Layout, Sample
from darkgrid.format.infer.list_facts import graph_facts, letter_facts, list_facts
from darkgrid.format.infer.number_facts import (
    bound_facts,
    comparison_facts,
    divisor_facts,
    length_facts,
    nested_size_facts,
    twin_facts,
)


@dataclass(frozen=True)
class Evidence:
    """A layout with its columns and facts. `sizes` count items, letters or vertices."""

    layout: Layout
    columns: Columns
    facts: Sequence[Fact]
    sizes: frozenset[str]


def gather(layout: Layout, samples: Sequence[Sample]) -> Evidence | None:
    """Return what the samples show under `layout`, or None if one of them does not fit it."""
    columns = read_columns(layout, samples)
    if columns is None:
        return None
    lengths, graphs = list(length_facts(columns)), list(graph_facts(columns))
    sizes = {*count_keys(layout), *(fact.keys[-1] for fact in choose(lengths + graphs, LIKELY))}
    ends = {key for fact in choose(graphs, LIKELY) for key in fact.keys[:2]}
    facts = [
        *lengths,
        *graphs,
        *list_facts(columns, ends),
        *letter_facts(columns),
        *twin_facts(columns, sizes),
        *nested_size_facts(columns, sizes),
        *bound_facts(columns, sizes),
        *(fact for fact in comparison_facts(columns, sizes) if not _is_no_loops(fact, ends)),
        *divisor_facts(columns),
    ]
    return Evidence(layout, columns, facts, frozenset(sizes))


def _is_no_loops(fact: Fact, ends: set[str]) -> bool:
    """Return whether `fact` is `u != v` for the ends of a graph's edges, which says nothing new."""
    return "!=" in fact.template and ends.issuperset(fact.keys)


def misfit(evidence: Evidence) -> float:
    """Return what to add to a layout's cost for the values in it: less if it explains them."""
    cost = -0.4 * len(evidence.sizes)
    for column in evidence.columns.values():
        has_words = column.kind in (Kind.STRING, Kind.WORD) and not column.letters.isdigit()
        if has_words and any(map(INTEGER.fullmatch, set(column.tokens))):
            cost += 2.5  # Numbers and words are rarely mixed.
        if column.is_symmetric and len(column.letters) > 1:
            cost -= 1.5
        is_alone = column.count is None and len(column.line.fields) == 1 and not column.line.tag
        if is_alone and column.kind == Kind.INTEGER and column.key not in evidence.sizes:
            cost += 1.2 if set(column.values) == {1} else 0.3  # A 1 on its own is usually a count.
    for fact in choose(evidence.facts, LIKELY):
        if fact.topic in (Topic.LENGTH, Topic.EDGES) or fact.template.startswith("permutation"):
            cost -= min(1.0, fact.bits / 10)
    # Between equal numbers, the first one counts the first list.
    for order, count in enumerate(counts_of(evidence.layout), 1):
        if count.key is not None:
            cost += 0.05 * evidence.columns[count.key].index / order
    return cost
