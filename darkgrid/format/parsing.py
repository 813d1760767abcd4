"""Parse a format's text, and report a mistake in it with its position."""

from darkgrid.format.errors import FormatError, Mistake
from darkgrid.format.layout import Layout
from darkgrid.format.model import Format, find_working_seed
from darkgrid.format.planning import make_plan
from darkgrid.text import printable

SHOWN = 36  # The characters that a message shows on each side of a mistake.


def parse_format(text: str, where: str = "--input") -> Format:
    """Return the format that `text` describes, or raise `FormatError`.

    `where` is the option or the file that the text came from, and starts the error's message.
    """
    try:
        return _parse(text)
    except Mistake as mistake:
        raise FormatError(_describe(mistake, text, where)) from None


def _parse(text: str) -> Format:
    # These import lark, which a run that has no format to parse should not wait for.
    from darkgrid.format.parse_layout import LayoutParser, declared_names, spell_block
    from darkgrid.format.parse_rules import find_types, parse_rules
    from darkgrid.format.syntax import parse_tree, subtrees, text_of

    block, *after_where = subtrees(parse_tree(text))
    rule_nodes = subtrees(after_where[0]) if after_where else []
    if not subtrees(block):
        raise Mistake(0, "a format starts with its layout, as in `n; a[n] where 1 <= n <= 100`")
    layout = Layout()
    find_types(rule_nodes, declared_names(block), layout)
    parser = LayoutParser(layout, text)
    layout.body = parser.block(block, ())
    rules = (*parse_rules(rule_nodes, layout, text), *parser.rules)
    plan = make_plan(layout, rules)

    notation = spell_block(block, text)
    if rule_nodes:
        notation += " where " + "; ".join(text_of(node, text) for node in rule_nodes)
    return Format(notation, layout, rules, plan, find_working_seed(plan))


def _describe(mistake: Mistake, text: str, where: str) -> str:
    """Return the message, then the line of the mistake with a caret under it."""
    number = text.count("\n", 0, mistake.offset)
    column = mistake.offset - text.rfind("\n", 0, mistake.offset) - 1
    line = text.split("\n")[number].replace("\t", " ").rstrip()
    before = printable(line[max(0, column - SHOWN) : column])
    if column > SHOWN:
        before = "..." + before
    after = printable(line[column : column + SHOWN])
    if len(line) > column + SHOWN:
        after += "..."
    return (
        f"{where}:{number + 1}:{column + 1}: {mistake.message}\n"
        f"    {before}{after}\n    {' ' * len(before)}^"
    )
