"""What the commands that run campaigns have in common."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from darkgrid.campaign.checkpoint import CannotResume, read_checkpoint
from darkgrid.campaign.job import Plan, Result
from darkgrid.cli.options import positive
from darkgrid.cli.terminal import FOUND, INTERRUPTED, choose_seed, note, progress, say_json
from darkgrid.text import counted

if TYPE_CHECKING:
    from darkgrid.campaign.checking import Checks

DEFAULT_SECONDS = 10.0
DARKNESS_TAGS = {"alice_wins": "Alice wins", "late_captures": "late captures"}

Impl = Annotated[
    str | None,
    typer.Option(
        metavar="FILE.py:FUNCTION",
        help="Your own solver as a fourth. It takes (field, moves) or a Case, "
        "and returns a verdict or an Outcome.",
    ),
]
ImplTimeLimit = Annotated[
    float | None,
    typer.Option(
        "--time-limit",
        callback=positive,
        help="Seconds that --impl gets for a case. Default: 10, and more for a big case.",
    ),
]


def seed_for(seed: int | None, checkpoint: Path | None) -> int:
    """The user's seed, or else the checkpoint's, or else a fresh one."""
    if seed is None and checkpoint and (earlier := read_checkpoint(checkpoint)):
        seed = earlier.options.get("seed")
    return choose_seed(seed)


def finish(result: Result, found: bool) -> NoReturn:
    """Say what befell the run, and exit with its status."""
    if result.deaths:
        note(f"a worker process died {counted(result.deaths, 'time')}; its work was run again")
    if result.interrupted:
        note("interrupted: these are the totals so far")
    raise typer.Exit(INTERRUPTED if result.interrupted else FOUND if found else 0)


def run_fuzz(
    game: str,
    *,
    seed: int | None,
    cases: int | None,
    plan: Plan,
    out: Path,
    as_json: bool,
    tags: Mapping[str, str],
    tests: Iterable[tuple[Any, Any, str]] | None = None,
    impl: str | None = None,
    time_limit: float | None = None,
) -> NoReturn:
    """All of a game's `fuzz`. A test is a case, its expected answer or None, and its place."""
    from itertools import islice

    from darkgrid.campaign.checking import Checks
    from darkgrid.campaign.guest import Guest
    from darkgrid.campaign.sources import Listed, Seeded

    guest = None if impl is None else Guest.from_spec(impl, time_limit, heard=tests is not None)
    if tests is not None:
        job = Checks(Listed.of(game, islice(tests, cases)), guest)
    else:
        job = Checks(Seeded(game, seed_for(seed, plan.checkpoint), cases), guest)
        if plan.seconds is None and cases is None:
            plan = replace(plan, seconds=DEFAULT_SECONDS)
    run_and_report(job, plan, out, as_json, tags)


def run_and_report(
    job: "Checks", plan: Plan, out: Path, as_json: bool, tags: Mapping[str, str]
) -> NoReturn:
    """`tags` gives the column titles of the tags that the game counts."""
    from darkgrid.campaign.fuzzing import run_checks, summarize
    from darkgrid.cli.summaries import show_summary

    def report(result: Result, complete: bool) -> None:
        shown = tags if result.options.get("game") == job.source.game else {}
        if as_json:
            say_json(summarize(result, shown) | {"complete": complete})
        else:
            show_summary(result, shown, complete)

    try:
        with progress(job.options["command"]) as on_progress:
            result = run_checks(job, plan, out, on_progress)
    except CannotResume as refusal:
        if refusal.result.options.get("command") in ("fuzz", "sweep"):
            report(refusal.result, complete=False)
        raise
    ended = result.interrupted or result.tally.halted
    report(result, complete=not ended and job.units in (None, result.units))
    finish(result, found=bool(result.tally.findings))
