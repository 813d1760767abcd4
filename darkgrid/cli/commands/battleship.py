from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli import options
from darkgrid.cli.campaigns import finish, run_fuzz, seed_for, showing_refusal
from darkgrid.engine.job import Plan
from darkgrid.engine.store.findings import DEFAULT_FOLDER
from darkgrid.impls.battleship import PLAYERS, Rules
from darkgrid.impls.errors import InputError
from darkgrid.problems.battleship import COMMAND, GAME_SECONDS
from darkgrid.report.terminal import FOUND, choose_seed, note, progress, say, say_json
from darkgrid.text import counted, printable

app = typer.Typer(
    name="battleship", help="Sink a hidden fleet in the fewest shots.", no_args_is_help=True
)

USUAL = Rules()
USUAL_FLEET = ",".join(map(str, USUAL.fleet))
WHO = f"One of {', '.join(PLAYERS)}; a program; or a .py file with make_player(rules, seed)."

Rows = Annotated[int, typer.Option(help="The board's height.")]
Cols = Annotated[int, typer.Option(help="The board's width.")]
Lengths = Annotated[str, typer.Option(metavar="LENGTHS", help="The length of each ship.")]
TimeLimit = Annotated[
    float, typer.Option(callback=options.positive, help="Seconds that a player gets for a game.")
]


@app.command()
def play(
    player: Annotated[str, typer.Option(metavar="NAME", help=WHO)] = "best",
    seed: options.Seed = None,
    game: Annotated[int, typer.Option(min=1, help="Which game of that seed's tournament.")] = 1,
    rows: Rows = USUAL.rows,
    cols: Cols = USUAL.cols,
    fleet: Lengths = USUAL_FLEET,
    shot: Annotated[int | None, typer.Option(min=0, help="Show the board at this shot.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Animate it, on a terminal.")] = False,
    time_limit: TimeLimit = GAME_SECONDS,
    flags: options.Flags = "",
    html: options.Html = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Show one game over a heat map of the tables."""
    from darkgrid.pages import check_page_path
    from darkgrid.problems.battleship.entrants import entrant
    from darkgrid.problems.battleship.matches import Match
    from darkgrid.problems.battleship.replay import write_battleship_page
    from darkgrid.report.battleship import show_foul, show_game

    rules, who = _rules(rows, cols, fleet), entrant(player, flags)
    if html:
        check_page_path(html, force=force)
    match = Match(rules, choose_seed(seed), game, time_limit)
    try:
        played = match.play(who)
    finally:
        if who.program:
            who.program.close()
    foul = match.foul_record(who, played.foul) if played.foul else None
    ending = "fouled after" if foul else "sank the fleet in"
    title = f"{printable(player)} {ending} {counted(len(played.shots), 'shot')}"
    if as_json:
        history = [{"cell": cell, **asdict(reply)} for cell, reply in played.shots]
        facts = {"player": player, "seed": match.seed, "game": game, **asdict(rules)}
        ships = [ship._asdict() for ship in match.fleet]
        say_json(facts | {"shots": len(history), "ships": ships, "history": history, "foul": foul})
    else:
        show_game(rules, played.shots[:shot], watch)
        for turn, (cell, reply) in enumerate(played.shots, 1):
            if reply.sunk:
                say(f"shot {turn:,} at {cell} sank a ship of {reply.sunk}")
        say(title)
        if foul:
            show_foul(foul)
    if html:
        notes = {"Game": f"number {game:,} of seed {match.seed}"}
        notes |= {"Foul": played.foul} if played.foul else {}
        write_battleship_page(
            html, rules, match.fleet, played.shots, title=title, notes=notes, force=force
        )
        note(f"wrote {html}")
    raise typer.Exit(FOUND if foul else 0)


@app.command()
def tournament(
    games: Annotated[int, typer.Option(min=1, help="How many fleets each player meets.")] = 1000,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=f"{WHO} Repeat it. Default: all five.")
    ] = None,
    seed: options.Seed = None,
    rows: Rows = USUAL.rows,
    cols: Cols = USUAL.cols,
    fleet: Lengths = USUAL_FLEET,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw games won by shot count here.")
    ] = None,
    force: options.Force = False,
    time_limit: TimeLimit = GAME_SECONDS,
    flags: options.Flags = "",
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Compare players on the same fleets."""
    from darkgrid.plots import check_plot_path
    from darkgrid.problems.battleship.entrants import entrants
    from darkgrid.problems.battleship.plotting import write_plot
    from darkgrid.problems.battleship.standings import games_played
    from darkgrid.problems.battleship.tournament import Tournament, hold
    from darkgrid.report.battleship import report_tournament

    rules, field = _rules(rows, cols, fleet), entrants(player or PLAYERS, flags)
    if plot:
        check_plot_path(plot, force)
    job = Tournament(rules, field, seed_for(seed, checkpoint), games, time_limit)
    plan = Plan(None, jobs, scheduler, checkpoint)
    with showing_refusal(as_json), progress(COMMAND) as on_progress:
        state, fouls = hold(job, plan, on_progress)
    report_tournament(state, fouls, as_json)
    if plot and games_played(state):
        write_plot(plot, state)
        note(f"wrote {plot}")
    finish(state, FOUND if fouls else 0)


@app.command()
def fuzz(
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    cases: options.Cases = None,
    tests: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Check just this saved finding, or a folder of them."),
    ] = None,
    out: options.Findings = DEFAULT_FOLDER,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    as_json: options.Json = False,
) -> None:
    """Cross-check the table builders on shot histories, for 10 s unless told otherwise."""
    plan = Plan(seconds, jobs, scheduler, checkpoint, out)
    run_fuzz("battleship", seed, cases, tests, plan, as_json)


def _rules(rows: int, cols: int, fleet: str) -> Rules:
    try:
        lengths = [int(word) for word in fleet.strip("()[] ").replace(",", " ").split()]
    except ValueError:
        raise InputError(f"--fleet {fleet}: give the ships' lengths, as in {USUAL_FLEET}") from None
    return Rules(rows, cols, lengths)
