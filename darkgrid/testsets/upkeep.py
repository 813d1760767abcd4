"""Replay the corpus, and keep real findings beside it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from darkgrid.case import V
from darkgrid.engine.game import Game
from darkgrid.engine.solvers import Crash
from darkgrid.impls.errors import InputError
from darkgrid.testsets import corpus as store
from darkgrid.testsets.corpus import Entry
from darkgrid.testsets.coverage import catches


def disagreements(game: Game[V], entries: Iterable[Entry[V]]) -> Iterator[str]:
    """Yield a report for each entry on which the solvers and the stored answer differ."""
    for entry in entries:
        comparison = game.solvers.cross_check(entry.case, entry.expected)
        if not comparison.agreed:
            shown, said = game.problem.view.show(entry.case), game.solvers.describe(comparison)
            yield f"{entry.name}: the answers differ\n{shown}\n\n{said}"


def staleness(game: Game[V], corpus: Iterable[Entry[V]]) -> Iterator[str]:
    """Yield a line for each way in which the corpus no longer fits the catalogue."""
    missed = {fault.name for fault in game.faults}
    for entry in corpus:
        caught = catches(game.problem, entry.case)
        missed -= set(caught)
        if changed := set(caught) ^ set(entry.catches):
            yield f"{entry.name}: its record is stale for {', '.join(sorted(changed))}"
    if missed:
        yield f"no case catches {', '.join(sorted(missed))}"


def add_regressions(game: Game[V], path: Path, folder: Path | None = None) -> tuple[Path, int, int]:
    """Keep the cases in `path`. Returns where, and how many were new and how many known."""
    entries = {
        case.value: _checked(game, case.value, case.answer, case.place)
        for case in game.problem.codec.read(path, [])
    }
    known = {entry.case for entry in store.load_regressions(game.problem, folder)}
    new = [entry for case, entry in entries.items() if case not in known]
    home = store.regressions_path(game.problem, folder)
    added = store.append(game.problem, home, new) if new else 0
    return home, added, len(entries) - added


def _checked(game: Game[V], case: V, expected: Any, place: str) -> Entry[V]:
    """If the solvers disagree, the file has the last word; failing that, the plainest solver."""
    comparison = game.solvers.cross_check(case)
    if comparison.common is not None:
        right = game.solvers.answer_of(comparison.common)
        if expected not in (None, right):
            raise InputError(f"{place}: it expects {expected}, but every solver says {right}")
        expected = right
    elif expected is None:
        result: Any = next(iter(comparison.outcomes.values()))
        if isinstance(result, Crash):
            raise InputError(f"{place}: a solver fails on it, so the file must give its answer")
        is_whole = isinstance(result, game.solvers.outcome_type)
        expected = game.solvers.answer_of(result) if is_whole else result
    return Entry(Path(place).name, case, expected)
