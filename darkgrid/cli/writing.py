"""The options of the commands that write cases. Pass them on to `formats.write_cases`."""

from typing import Annotated

import typer

from darkgrid.cli.options import output
from darkgrid.problems.darkness.formats import Format

CaseFormat = Annotated[
    Format | None,
    typer.Option(
        "--format",
        metavar="F",
        case_sensitive=False,
        rich_help_panel="Output",
        help=f"{', '.join(Format)} (icpc: a problem package; oj: a folder of .in and .out files). "
        "Default: by the name written to, or jsonl.",
    ),
]
Out = Annotated[  # A Path would lose the slash that asks for a new folder.
    str | None, output("Write here instead of to stdout.", "PATH", "--out")
]
