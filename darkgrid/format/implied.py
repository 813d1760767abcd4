"""The bounds that follow from properties, such as `m <= n(n-1)/2` from `graph(n, u, v)`."""

from collections.abc import Iterator, Sequence

from darkgrid.format.expressions import Constant, Expression, combine
from darkgrid.format.graphs import GraphKind
from darkgrid.format.layout import Layout
from darkgrid.format.rules import Comparison, GraphRule, ListRule, OneOf, Rule, Source

Pair = tuple[Expression, Expression]  # The first is at most the second.

# A bound that rests on this does not displace a default, so `n; a[n]` still has n >= 1.
NOT_NEGATIVE = Source("no length is negative", 0)


def implied_rules(layout: Layout, rules: Sequence[Rule]) -> Iterator[Comparison]:
    """Yield inequalities that every legal input satisfies, although no rule spells them out."""
    for name, alternatives in layout.choices.items():
        source = Source("or", 0)
        yield Comparison(source, Constant(0), "<=", layout.names[name])
        yield Comparison(source, layout.names[name], "<", Constant(alternatives))
    for name in filter(layout.is_length, layout.names):
        length = layout.lists.get(name) or layout.names[name]
        yield Comparison(NOT_NEGATIVE, Constant(0), "<=", length)
    for rule in rules:
        for low, high in _pairs(layout, rule, rules):
            yield Comparison(rule.source, low, "<=", high)


def _pairs(layout: Layout, rule: Rule, rules: Sequence[Rule]) -> Iterator[Pair]:
    if isinstance(rule, OneOf) and isinstance(rule.options[0], int):
        yield Constant(rule.options[0]), rule.name
        yield rule.name, Constant(rule.options[-1])
    elif isinstance(rule, ListRule) and rule.kind == "permutation":
        count = layout.count_of(rule.scope[-1])
        yield Constant(rule.first), rule.names[0]
        yield rule.names[0], combine("+", count, Constant(rule.first - 1))
    elif isinstance(rule, GraphRule):
        n, m = rule.vertices, layout.count_of(rule.u.scope[-1])
        tree_edges = combine("-", n, Constant(1))
        ordered_pairs = combine("*", n, tree_edges)
        yield Constant(1), n
        if rule.kind in ("tree", "connected"):
            yield tree_edges, m
        if rule.kind == "tree":
            yield m, tree_edges
        elif graph_kind(rule, rules).two_way and rule.kind == "digraph":
            yield m, ordered_pairs
        elif rule.kind != "connected":
            yield combine("*", Constant(2), m), ordered_pairs


def is_injective(rule: ListRule) -> bool:
    """Return whether the rule forbids equal values."""
    return rule.kind not in ("sorted", "nonincreasing")


def graph_kind(rule: GraphRule, rules: Sequence[Rule]) -> GraphKind:
    """Return what all the rules on the edges of `rule` ask for together."""
    kinds = {r.kind for r in rules if isinstance(r, GraphRule) and r.subjects == rule.subjects}
    ends = {rule.u, rule.v}
    between = [r for r in rules if isinstance(r, Comparison) and set(r.subjects) == ends]
    ordered = [r.left for r in between if r.operator in ("<", "<=")]
    is_distinct = any(isinstance(r, ListRule) and set(r.names) == ends for r in rules)
    is_simple = kinds != {"connected"} or is_distinct
    return GraphKind(
        connected=bool(kinds & {"tree", "connected"}),
        simple=is_simple,
        two_way=not kinds & {"tree", "graph", "dag"} and "digraph" in kinds and not ordered,
        acyclic="dag" in kinds,
        loops=not is_simple and all(r.operator == "<=" for r in between),
        ascending=rule.u in ordered,
        descending=rule.v in ordered,
    )
