"""`darkgrid generate`: seeded cases of Darkness with their answers, or inputs of any format."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli.options import Force, Seed
from darkgrid.cli.writing import CaseFormat, Out
from darkgrid.commands.generate import generate_inputs
from darkgrid.files import check_folder, write_folder
from darkgrid.generators.darkness.sampling import sample
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.sizes import SIZES
from darkgrid.impls.darkness import solve
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import check_writable, write_cases
from darkgrid.problems.programs.load import read_format
from darkgrid.report.terminal import choose_seed, note, watched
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
    input: Annotated[
        str | None,
        typer.Option(metavar="FORMAT", help="Make inputs of this format, and not Darkness cases."),
    ] = None,
    seed: Seed = None,
    format: CaseFormat = None,
    out: Out = None,
    force: Force = False,
) -> None:
    """Print generated Darkness cases with their answers, or inputs of any format."""
    if input is not None:
        if shape or format:
            raise InputError("--shape and --format are for Darkness, and do not go with --input")
        _write_inputs(input, count, size, seed, out, force)
        return
    check_writable(format, out, force=force)
    sample(0, 0, size, shape)  # An unknown name is refused before anything is printed.
    chosen = choose_seed(seed)
    cases = (sample(chosen, index, size, shape).case for index in range(count))
    answered = ((case, solve(case).verdict) for case in cases)
    if out in (None, "-"):
        write_cases(answered, format)
    else:
        write_cases(watched("generating", answered, count), format, out, force=force)
        note(f"wrote {counted(count, 'case')} to {out}")


def _write_inputs(
    notation: str, count: int, size: str | None, seed: int | None, out: str | None, force: bool
) -> None:
    """Print the inputs with a blank line between them, or write each into a file of a folder."""
    texts = generate_inputs(read_format(notation), count, size, choose_seed(seed))
    if out is None or out == "-":
        for number, text in enumerate(texts):
            sys.stdout.write(f"\n{text}" if number else text)
        return
    check_folder(Path(out))
    numbered = enumerate(watched("generating", texts, count), start=1)
    files = ((f"{number:0{len(str(count))}}.in", text.encode()) for number, text in numbered)
    write_folder(files, Path(out), force)
    note(f"wrote {counted(count, 'input')} to {out}")
