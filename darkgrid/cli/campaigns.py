"""What the commands that run campaigns have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from darkgrid.cli.options import Flags, positive
from darkgrid.commands.fuzz import fuzz
from darkgrid.engine.game import Game
from darkgrid.engine.impl import ImplOptions, open_impl
from darkgrid.engine.job import Plan, State
from darkgrid.engine.store.checkpoint import CannotResume, seed_in
from darkgrid.engine.store.findings import decode_finding
from darkgrid.engine.streams import Listed, Seeded, Stream
from darkgrid.problems import load_game
from darkgrid.problems.battleship import COMMAND as TOURNAMENT
from darkgrid.report.summary import Summary, report_summary
from darkgrid.report.terminal import BAD_INPUT, FOUND, INTERRUPTED, choose_seed, note, progress
from darkgrid.text import counted


def impl_options(
    impl: Annotated[
        str | None,
        typer.Option(
            metavar="FILE[:FUNCTION]",
            help="Your own solver as a fourth: any file that `stress` takes; or a function, which "
            "takes (field, moves) or a Case, and returns a verdict or an Outcome.",
        ),
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(
            callback=positive,
            help="Seconds that --impl gets for a case. Default: 10, and more for a big case.",
        ),
    ] = None,
    flags: Flags = "",
) -> ImplOptions | None:
    return None if impl is None else ImplOptions(impl, time_limit, flags)


def seed_for(seed: int | None, checkpoint: Path | None) -> int:
    """Return the user's seed, or else the checkpoint's, or else a fresh one."""
    return choose_seed(seed_in(checkpoint) if seed is None else seed)


@contextmanager
def showing_refusal(as_json: bool) -> Iterator[None]:
    """Report a checkpoint that cannot go on as its own command would, before the error."""
    try:
        yield
    except CannotResume as refusal:
        from darkgrid.problems.battleship.standings import fouls_in
        from darkgrid.report.battleship import report_tournament

        state = refusal.state
        if state.options.get("command") == TOURNAMENT:
            report_tournament(state, fouls_in(state), as_json)
        elif state.options.get("command") in ("fuzz", "sweep"):
            game = load_game(state.options["game"])
            findings = [decode_finding(game.problem.codec, each) for each in state.tally.findings]
            report_summary(Summary(game, state, findings), as_json)
        raise


def finish(state: State, status: int) -> NoReturn:
    """Say what happened to the run, and exit with `status` unless it was interrupted."""
    if state.deaths:
        note(f"a worker process died {counted(state.deaths, 'time')}; its work was run again")
    if state.interrupted:
        note("interrupted: these are the totals so far")
    raise typer.Exit(INTERRUPTED if state.interrupted else status)


def run_fuzz(
    name: str,
    seed: int | None,
    cases: int | None,
    tests: Path | None,
    plan: Plan,
    as_json: bool,
    impl: ImplOptions | None = None,
) -> NoReturn:
    game = load_game(name)
    stream: Stream
    if tests:
        codec = game.problem.codec
        stream = Listed(codec, list(islice(codec.read(tests, []), cases)))
    else:
        stream = Seeded(game.fuzz_cases, seed_for(seed, plan.checkpoint), cases)
    run_and_report(game, stream, plan, as_json, impl)


def run_and_report(
    game: Game[Any], stream: Stream, plan: Plan, as_json: bool, impl: ImplOptions | None
) -> NoReturn:
    program = open_impl(game, impl, echo_stderr=isinstance(stream, Listed)) if impl else None
    with showing_refusal(as_json), progress(stream.options["command"]) as on_progress:
        summary = fuzz(game, stream, plan, program, on_progress)
    report_summary(summary, as_json)
    if summary.discrepancies:
        finish(summary.state, FOUND)
    finish(summary.state, BAD_INPUT if summary.findings else 0)
