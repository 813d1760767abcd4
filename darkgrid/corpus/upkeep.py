"""Replay the corpus, and keep real findings beside it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from darkgrid.corpus import store
from darkgrid.corpus.coverage import catches
from darkgrid.corpus.store import Entry
from darkgrid.crosscheck import cross_check, describe
from darkgrid.games import C, Game


def disagreements(game: Game[C, Any], entries: Iterable[Entry[C]]) -> Iterator[str]:
    """A report for each entry on which a solver departs from the others or the stored answer."""
    for entry in entries:
        comparison = cross_check(game, entry.case, {"stored": lambda _, e=entry: e.expected})
        if not comparison.agreed:
            yield f"{entry.name}: the answers differ\n{describe(game, comparison)}"


def staleness(game: Game[C, Any], corpus: Iterable[Entry[C]]) -> Iterator[str]:
    """A line for each way in which the corpus no longer fits the catalogue."""
    missed = {fault.name for fault in game.faults}
    for entry in corpus:
        caught = catches(game, entry.case)
        missed -= set(caught)
        if changed := set(caught) ^ set(entry.catches):
            yield f"{entry.name}: its record is stale for {', '.join(sorted(map(str, changed)))}"
    if missed:
        yield f"no case catches {', '.join(sorted(missed))}"


def add_regressions(
    game: Game[C, Any], entries: Iterable[Entry[C]], folder: Path | None = None
) -> list[Entry[C]]:
    """Keep the entries whose cases are not kept yet, and return them."""
    path = store.regressions_path(game, folder)
    known = {entry.case for entry in store.load_regressions(game, folder)}
    new = list({entry.case: entry for entry in entries if entry.case not in known}.values())
    if new:
        store.save(game, path, (store.load(game, path) if path.exists() else []) + new)
    return new
