"""The options that mean the same in every command."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer


def positive(value: float | None) -> float | None:
    """A callback for amounts such as seconds, where 0, nan and inf make no sense."""
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("it must be a number above 0")
    return value


def search(help: str, metavar: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="Search", **more)


def output(help: str, metavar: str | None, *names: str, **more: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel="Output", **more)


def tool(help: str, metavar: str = "PROGRAM") -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="Tools", show_default=False)


Seed = Annotated[int | None, search("Repeat an earlier run. Default: a fresh seed.", "N")]
Seconds = Annotated[float | None, search("Stop after this long.", "S", callback=positive)]
Cases = Annotated[int | None, search("Stop after this many cases.", "N", min=1)]
ShrinkSeconds = Annotated[float, search("Time for shrinking a failure.", "S", callback=positive)]
Jobs = Annotated[int, search("How many processes to use.", "N", "--jobs", "-j", min=1)]
Scheduler = Annotated[str | None, search("Run on this Dask cluster instead.", "ADDRESS")]
Checkpoint = Annotated[Path | None, search("Keep progress here, and resume from it.", "FILE")]

Json = Annotated[bool, output("Print nothing but JSON on stdout.", None, "--json")]
Findings = Annotated[Path, output("Where findings are saved.", "DIR", "--out")]
Force = Annotated[bool, output("Overwrite files that exist.", None, "--force")]
Html = Annotated[Path | None, output("Write a replay page here.", "FILE")]

Flags = Annotated[str, tool("For the compiler, such as '-std=c++20 -Ilib'.", "FLAGS")]
