from typing import Annotated

import typer

from darkgrid.cli import options
from darkgrid.cli.campaigns import impl_options, run_and_report
from darkgrid.cli.groups import with_groups
from darkgrid.engine.impl import ImplOptions
from darkgrid.engine.job import Plan
from darkgrid.engine.store.findings import DEFAULT_FOLDER
from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE
from darkgrid.impls.errors import InputError
from darkgrid.problems import load_game

app = typer.Typer()


@app.command()
@with_groups(impl=impl_options)
def sweep(
    rows: Annotated[int, typer.Option(min=1, max=MAX_SIDE, help="The most rows.")],
    cols: Annotated[int, typer.Option(min=1, max=MAX_SIDE, help="The most columns.")],
    moves: Annotated[str, typer.Option(metavar="N|any", help="The longest walk.")],
    seconds: options.Seconds = None,
    impl: ImplOptions | None = None,
    out: options.Findings = DEFAULT_FOLDER,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Cross-check the Darkness solvers on every valid case up to a size."""
    from darkgrid.problems.darkness.sweeps import Swept

    stream = Swept(rows, cols, _longest(moves))
    plan = Plan(seconds, jobs, scheduler, checkpoint, out)
    run_and_report(load_game("darkness"), stream, plan, as_json, impl)


def _longest(moves: str) -> int | None:
    if moves.lower() == "any":
        return None
    if not (moves.isdecimal() and len(moves) < 9 and 1 <= int(moves) <= MAX_MOVES):
        raise InputError(f"--moves {moves}: give a number from 1 to {MAX_MOVES}, or any")
    return int(moves)
