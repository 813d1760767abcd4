from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli import options
from darkgrid.cli.writing import CaseFormat, Out
from darkgrid.files import check_file
from darkgrid.impls.errors import InputError
from darkgrid.problems import GAMES, game_of, load_game
from darkgrid.problems.darkness.formats import write_cases
from darkgrid.report.terminal import FOUND, note, progress, say, say_json, watched
from darkgrid.testsets import corpus as store
from darkgrid.testsets import upkeep
from darkgrid.testsets.building import IncompleteCorpus, build_corpus
from darkgrid.text import counted

app = typer.Typer(name="corpus", help="Keep and use the counterexamples.", no_args_is_help=True)

Folder = Annotated[
    Path | None,
    typer.Option("--dir", metavar="DIR", help="Use the files here instead of darkgrid's own."),
]


@app.command()
def regenerate(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write here. In a checkout: in place.")
    ] = None,
    force: options.Force = False,
    jobs: options.Jobs = 1,
    as_json: options.Json = False,
) -> None:
    """Rebuild each game's corpus from its fault catalogue. Regressions are left as they are."""
    if out is None and not store.in_checkout():
        raise InputError("darkgrid is installed, not checked out: give a folder with --out DIR")
    games, built = [*map(load_game, GAMES)], []
    for game in games if out else ():
        path = store.corpus_path(game.problem, out)
        check_file(path, force=force or store.is_corpus(game.problem, path))
    for game in games:
        try:
            with progress(game.name) as advance:
                built.append((game, build_corpus(game, jobs, advance)))
        except IncompleteCorpus as error:
            note(f"{error}; nothing was written")
            raise typer.Exit(FOUND) from None
    summary = {}
    for game, entries in built:
        store.save(game.problem, path := store.corpus_path(game.problem, out), entries)
        summary[game.name] = {"cases": len(entries), "faults": len(game.faults), "path": str(path)}
        if not as_json:
            say(f"{path}: {counted(len(entries), 'case')} catch all {len(game.faults)} faults")
    if as_json:
        say_json(summary)


@app.command()
def check(folder: Folder = None, as_json: options.Json = False) -> None:
    """Replay the corpus and the regressions on every solver, and on the fault catalogue."""
    summary = {}
    for game in map(load_game, GAMES):
        corpus = store.load_corpus(game.problem, folder)
        regressions = store.load_regressions(game.problem, folder)
        entries = corpus + regressions
        problems = [*upkeep.disagreements(game, watched("solvers", entries, len(entries)))]
        if stale := [*upkeep.staleness(game, watched("faults", corpus, len(corpus)))]:
            problems += [*stale, "the corpus is stale: run darkgrid corpus regenerate"]
        counts = {"cases": len(corpus), "regressions": len(regressions)}
        summary[game.name] = {**counts, "problems": problems}
        if not as_json:
            replayed = f"{counted(len(corpus), 'case')}, {counted(len(regressions), 'regression')}"
            say(
                "\n".join([f"{game.name}: {replayed}: {'FAILED' if problems else 'ok'}", *problems])
            )
    if as_json:
        say_json(summary)
    if any(game["problems"] for game in summary.values()):
        raise typer.Exit(FOUND)


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A saved finding, or any file of Darkness cases.")],
    folder: Folder = None,
    as_json: options.Json = False,
) -> None:
    """Keep a real finding among the regressions, which pytest and `corpus check` replay."""
    path, added, known = upkeep.add_regressions(game_of(file), file, folder)
    if as_json:
        say_json({"added": added, "known": known, "path": str(path)})
    else:
        kept = f"; {known} already kept" if known else ""
        say(f"{path}: added {counted(added, 'case')}{kept}")


@app.command()
def export(
    format: CaseFormat = None,
    out: Out = None,
    force: options.Force = False,
    regressions: Annotated[
        bool, typer.Option("--regressions", help="Include the regressions.")
    ] = False,
    folder: Folder = None,
) -> None:
    """Print the Darkness corpus with its answers."""
    problem = load_game("darkness").problem
    entries = store.load_corpus(problem, folder)
    if regressions:
        entries += store.load_regressions(problem, folder)
    write_cases([(entry.case, entry.expected) for entry in entries], format, out, force=force)
