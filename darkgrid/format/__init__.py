"""Input formats: one line of notation that reads, checks, generates and shrinks inputs.

The parser turns the text into a `Layout` and `Rule`s. The planner solves the rules into bounds,
which the generator follows. Everything works on an input as columns, which `columns` explains.
"""

from darkgrid.format.errors import FormatError, IllegalInput
from darkgrid.format.model import Format
from darkgrid.format.parsing import parse_format
from darkgrid.format.values import Value

__all__ = ["Format", "FormatError", "IllegalInput", "Value", "parse_format"]
