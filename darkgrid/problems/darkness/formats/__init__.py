"""Darkness cases in files: one reader that knows a format by its content, and the writers."""

from darkgrid.problems.darkness.formats.reader import read_cases
from darkgrid.problems.darkness.formats.writers import (
    Format,
    as_literals,
    check_writable,
    write_cases,
)

__all__ = ["Format", "as_literals", "check_writable", "read_cases", "write_cases"]
