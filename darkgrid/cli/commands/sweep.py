from typing import Annotated

import typer

from darkgrid.campaign.job import Plan
from darkgrid.cli import options
from darkgrid.cli.campaigns import Impl, ImplTimeLimit, run_and_report
from darkgrid.findings import DEFAULT_FOLDER
from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE

app = typer.Typer()


@app.command()
def sweep(
    rows: Annotated[int, typer.Option(min=1, max=MAX_SIDE, help="The most rows.")],
    cols: Annotated[int, typer.Option(min=1, max=MAX_SIDE, help="The most columns.")],
    moves: Annotated[int, typer.Option(min=1, max=MAX_MOVES, help="The longest walk.")],
    seconds: options.Seconds = None,
    impl: Impl = None,
    time_limit: ImplTimeLimit = None,
    out: options.Findings = DEFAULT_FOLDER,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Cross-check the Darkness solvers on every valid case up to a size."""
    from darkgrid.campaign.checking import Checks
    from darkgrid.campaign.guest import Guest
    from darkgrid.campaign.sources import Swept

    guest = None if impl is None else Guest.from_spec(impl, time_limit)
    plan = Plan(seconds, jobs, scheduler, checkpoint)
    run_and_report(Checks(Swept(rows, cols, moves), guest), plan, out, as_json)
