from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli import options
from darkgrid.cli.campaigns import impl_options, run_fuzz
from darkgrid.cli.groups import with_groups
from darkgrid.engine.impl import ImplOptions
from darkgrid.engine.job import Plan
from darkgrid.engine.store.findings import DEFAULT_FOLDER

app = typer.Typer()


@app.command()
@with_groups(impl=impl_options)
def fuzz(
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    cases: options.Cases = None,
    impl: ImplOptions | None = None,
    tests: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check just the cases in this file.")
    ] = None,
    out: options.Findings = DEFAULT_FOLDER,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Cross-check the Darkness solvers on generated cases, for 10 s unless told otherwise."""
    plan = Plan(seconds, jobs, scheduler, checkpoint, out)
    run_fuzz("darkness", seed, cases, tests, plan, as_json, impl)
