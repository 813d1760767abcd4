"""`darkgrid solve`: the verdict of each case in a file, and why."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from darkgrid.case import Input
from darkgrid.cli.options import Force, Html, Json
from darkgrid.impls.darkness import SOLVERS, Case, Outcome, solve
from darkgrid.impls.darkness.board import walk_along
from darkgrid.impls.darkness.routes import ReachableCells
from darkgrid.impls.errors import BudgetExceeded, InputError
from darkgrid.pages import check_page_path
from darkgrid.problems.darkness.explain import explain
from darkgrid.problems.darkness.formats import read_cases
from darkgrid.problems.darkness.replay import write_darkness_page
from darkgrid.report.terminal import note, say, say_json
from darkgrid.text import counted

app = typer.Typer()


@app.command("solve")
def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Cases in any format; a folder; or - for stdin.")
    ],
    impl: Annotated[
        str, typer.Option(metavar="NAME", help=f"The solver: {', '.join(SOLVERS)}.")
    ] = "grid",
    why: Annotated[
        bool, typer.Option("--explain", help="Draw Bob's escape route, or his capture.")
    ] = False,
    only: Annotated[
        int | None, typer.Option("--case", metavar="N", min=1, help="Only this case, from 1.")
    ] = None,
    html: Html = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Print the verdict of each case in a file, one a line."""
    if html:
        check_page_path(html, force=force)
    first, solved, refused = None, 0, 0
    for solved, record in enumerate(_chosen(file, only), start=1):
        first = first or record
        try:
            outcome = solve(record.value, impl)
        except BudgetExceeded as error:
            note(f"{record.place}: {error}")
            outcome, refused = None, refused + 1
        if outcome and record.answer not in (None, outcome.verdict):
            note(f"{record.place}: the file expects {record.answer!r}, which is wrong")
        if as_json:
            say_json(_as_json(record.value, outcome, why))
        else:
            _render(record.value, outcome, why, gap=solved > 1)
    if html and first:
        notes = {"The file expects": first.answer} if first.answer else None
        write_darkness_page(html, first.value, title=first.place, notes=notes, force=force)
        others = f" (the first of {solved:,} cases; --case picks another)" if solved > 1 else ""
        note(f"replay: {html}{others}")
    if refused:
        raise InputError(
            f"{impl} refused {refused:,} of {counted(solved, 'case')}; use --impl grid"
        )


def _chosen(file: Path, only: int | None) -> Iterator[Input[Case]]:
    records = read_cases(file)
    if only is None:
        return records
    number = 0
    for number, record in enumerate(records, start=1):
        if number == only:
            return iter([record])
    raise InputError(f"{file}: there is no case {only:,}; it holds {counted(number, 'case')}")


def _render(case: Case, outcome: Outcome | None, why: bool, gap: bool) -> None:
    """A refused case still gets its line, so that line N always answers case N."""
    verdict = outcome.verdict if outcome else "refused"
    if why and gap:
        say()
    say(f"{verdict}\n\n{explain(case)}" if why else verdict)


def _as_json(case: Case, outcome: Outcome | None, why: bool) -> dict[str, Any]:
    line: dict[str, Any] = {"verdict": None, "caught_on": None}
    if outcome:
        line = {"verdict": outcome.verdict, "caught_on": outcome.caught_on}
    return line | ({"route": walk_along(ReachableCells(case).route())} if why else {})
