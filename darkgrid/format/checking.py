"""Say which rule an input breaks first, on which line, and with which values."""

from collections.abc import Sequence

from darkgrid.format.columns import Columns, Scope, count_rows, expand, rows_within, spread
from darkgrid.format.expressions import Leaf, Name, Total, evaluate_rows, leaves, names_in
from darkgrid.format.layout import Layout, spell_real
from darkgrid.format.reading import LineNumbers, excerpt
from darkgrid.format.rules import GraphRule, Letters, Rule


def describe_first_fault(
    layout: Layout, rules: Sequence[Rule], columns: Columns, lines: LineNumbers
) -> str | None:
    """Return a message about the earliest line that breaks a rule, or None if none does."""
    faults: list[tuple[int, Rule, str]] = []
    for rule in rules:
        if isinstance(rule, GraphRule):
            for row, edge, reason in rule.faults(columns):
                line = lines[rule.u.scope[-1]][row] if edge is None else lines[rule.u.name][edge]
                faults.append((line, rule, reason))
                break
        elif rows := rule.broken_rows(columns):
            line, values = _describe_row(layout, rule, rows[0], columns, lines)
            faults.append((line, rule, values))
    if not faults:
        return None
    line, rule, detail = min(faults, key=lambda fault: fault[0])
    return f"line {line}: the rule `{rule.source.text}` is broken: {detail}"


def _describe_row(
    layout: Layout, rule: Rule, row: int, columns: Columns, lines: LineNumbers
) -> tuple[int, str]:
    """Return the last line that the rule looks at in this row, and the values that it sees."""
    line = 1
    values = []
    for leaf in dict.fromkeys(leaf for subject in rule.subjects for leaf in leaves(subject)):
        own_row = _enclosing_row(columns, leaf.scope, rule.scope, row)
        value = evaluate_rows(leaf, columns, leaf.scope)[own_row]
        values.append(f"{_label(leaf)} = {_spell(layout, leaf, value)}")
        for name in names_in(leaf):
            if rows := rows_within(columns, leaf.scope, own_row, name.scope):
                line = max(line, lines[name.name][rows[-1]])
    if isinstance(rule, Letters):
        stray = columns[rule.name.name][row].strip(rule.alphabet)[0]
        return line, f"{rule.name.name} has the letter {excerpt(stray)}"
    return line, ", ".join(values)


def _enclosing_row(columns: Columns, outer: Scope, inner: Scope, row: int) -> int:
    rows = spread(list(range(count_rows(columns, outer))), columns, outer, inner)
    return expand(rows, row + 1)[row]


def _label(leaf: Leaf) -> str:
    if isinstance(leaf, Name):
        return leaf.name
    if isinstance(leaf, Total):
        return "the sum" if leaf.counted is None else "the count"
    return "i"


def _spell(layout: Layout, leaf: Leaf, value: int | str) -> str:
    if isinstance(value, str):
        return excerpt(value)
    if isinstance(leaf, Total) and isinstance(leaf.term, Name) and leaf.counted is None:
        leaf = leaf.term
    if isinstance(leaf, Name) and leaf.name in layout.decimals:
        return spell_real(value, layout.decimals[leaf.name])
    return str(value) if abs(value) < 10**30 else "a number of over 30 digits"
