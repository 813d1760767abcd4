"""`darkgrid generate`: seeded cases with their answers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli.options import Force, Seed
from darkgrid.cli.terminal import choose_seed, note, progress
from darkgrid.cli.writing import CaseFormat, Out
from darkgrid.formats import check_writable, write_cases
from darkgrid.generators.darkness.sampling import sample
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.sizes import SIZES
from darkgrid.impls.darkness import Case, solve
from darkgrid.text import counted

app = typer.Typer()


@app.command("generate")
def command(
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many cases.")] = 10,
    size: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"{', '.join(SIZES)}. Default: a mix.")
    ] = None,
    shape: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"{', '.join(SHAPES)}. Default: a mix.")
    ] = None,
    seed: Seed = None,
    format: CaseFormat = None,
    out: Out = None,
    force: Force = False,
) -> None:
    """Print generated cases with their answers."""
    check_writable(format, out, force=force)
    sample(0, 0, size, shape)  # An unknown name is refused before anything is printed.
    chosen = choose_seed(seed)

    def answered() -> Iterator[tuple[Case, str]]:
        for index in range(count):
            case = sample(chosen, index, size, shape).case
            yield case, solve(case).verdict

    def watched() -> Iterator[tuple[Case, str]]:
        with progress("generating") as advance:
            for done, pair in enumerate(answered(), start=1):
                advance(done / count, counted(done, "case"))
                yield pair

    if out in (None, Path("-")):
        write_cases(answered(), format)
    else:
        write_cases(watched(), format, out, force=force)
        note(f"wrote {counted(count, 'case')} to {out}")
