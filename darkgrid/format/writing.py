"""Write columns as the text of an input."""

from darkgrid.format.columns import Column, Columns, Scope, count_rows, split
from darkgrid.format.expressions import Name
from darkgrid.format.layout import Array, Block, Choice, Layout, Line, Repeat, spell_real


def write_text(layout: Layout, columns: Columns) -> str:
    """Return the input's text, with single spaces and a line break after every line."""
    if layout.decimals:
        columns = dict(columns)
        for name, decimals in layout.decimals.items():
            columns[name] = [spell_real(units, decimals) for units in columns[name]]
    return _write_block(layout.body, columns, ())[0]


# Each function below returns one text for each row of the scope.


def _write_block(block: Block, columns: Columns, scope: Scope) -> list[str]:
    parts = []
    for part in block:
        if isinstance(part, Line):
            parts.append(_write_line(part, columns, scope))
        elif isinstance(part, Choice):
            lines = [_write_line(line, columns, scope) for line in part.lines]
            parts.append([lines[taken][row] for row, taken in enumerate(columns[part.name])])
        else:
            parts.append(_write_repeat(part, columns))
    if len(parts) == 1:
        return parts[0]
    return list(map("".join, zip(*parts, strict=True)))


def _write_repeat(repeat: Repeat, columns: Columns) -> list[str]:
    rows = _write_block(repeat.body, columns, repeat.scope)
    ending = " ".join(repeat.marker) + "\n" if repeat.marker else ""
    return ["".join(group) + ending for group in split(rows, columns[repeat.scope[-1]])]


def _write_line(line: Line, columns: Columns, scope: Scope) -> list[str]:
    cells: list[Column] = []
    has_empty_array = False
    for item in line.items:
        if isinstance(item, Name):
            cells.append(columns[item.name])
        elif isinstance(item, Array):
            sizes = columns[item.size]
            cells.append([" ".join(map(str, group)) for group in split(columns[item.name], sizes)])
            has_empty_array = has_empty_array or 0 in sizes
        else:
            cells.append([item] * count_rows(columns, scope))
    rows = zip(*cells, strict=True)
    if has_empty_array:
        return [" ".join(str(cell) for cell in row if cell != "") + "\n" for row in rows]
    template = "%s " * (len(cells) - 1) + "%s\n"
    return [template % row for row in rows]
