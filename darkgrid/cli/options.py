"""The options that mean the same in every command."""

import math
from pathlib import Path
from typing import Annotated

import typer


def positive(value: float | None) -> float | None:
    """A callback for amounts such as seconds, where 0, nan and inf make no sense."""
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("it must be a number above 0")
    return value


Json = Annotated[bool, typer.Option("--json", help="Print nothing but JSON on stdout.")]
Seed = Annotated[int | None, typer.Option(help="Repeat an earlier run. Default: a fresh seed.")]
Seconds = Annotated[float | None, typer.Option(callback=positive, help="Stop after this long.")]
Cases = Annotated[int | None, typer.Option(min=1, help="Stop after this many cases.")]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, help="How many processes to use.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster instead.")
]
Checkpoint = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep progress here, and resume from it.")
]
Findings = Annotated[Path, typer.Option("--out", metavar="DIR", help="Where findings are saved.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a replay page here.")]
