"""Build a game's corpus from its fault catalogue. The same code always builds the same corpus."""

from functools import partial
from typing import Any

from darkgrid.case import Input, V
from darkgrid.engine.game import Game
from darkgrid.engine.job import Progress, unwatched
from darkgrid.engine.shrinker import shrink
from darkgrid.engine.workers import in_parallel
from darkgrid.testsets.corpus import Entry
from darkgrid.testsets.coverage import catches, cover

MOST_CASES = 71  # As many as TopCoder's judge has.


class IncompleteCorpus(Exception):
    """The corpus would let a catalogue fault through, so none is written."""


def build_corpus(game: Game[V], jobs: int = 1, on_progress: Progress = unwatched) -> list[Entry[V]]:
    """Return shrunk counterexamples that catch every fault between them, and the edge cases."""
    found = _search(game, on_progress)
    names: dict[V, str] = {}
    shrunk = in_parallel(partial(_shrink, game), list(found.items()), jobs)
    for done, (name, case) in enumerate(zip(found, shrunk, strict=True)):
        on_progress((1 + done / len(found)) / 3, f"shrunk for {name}")
        names.setdefault(case, name)

    caught = {
        case: catches(game.problem, case) for case in sorted(names, key=game.problem.codec.sort_key)
    }
    needed = set(cover(caught))
    if len(needed) > MOST_CASES:
        raise IncompleteCorpus(
            f"{game.name}: the faults need {len(needed)} cases, over {MOST_CASES}"
        )
    corpus = {case: names[case] for case in caught if case in needed}
    for name, case in game.edge_cases():
        if len(corpus) < MOST_CASES and case not in corpus:
            on_progress((2 + len(corpus) / MOST_CASES) / 3, f"adding {name}")
            corpus[case], caught[case] = name, catches(game.problem, case)
    return [
        Entry(name, case, game.problem.judge.answer(Input(case)).value, caught[case])
        for case, name in corpus.items()
    ]


def _search(game: Game[V], on_progress: Progress) -> dict[str, V]:
    """Return the first candidate that exposes each fault."""
    found: dict[str, V] = {}
    left = list(game.faults)
    for case in game.candidates():
        found |= dict.fromkeys(catches(game.problem, case, left), case)
        left = [fault for fault in left if fault.name not in found]
        if not left:
            return {fault.name: found[fault.name] for fault in game.faults}
        on_progress(len(found) / len(game.faults) / 3, f"searching for {left[0].name}")
    survivors = ", ".join(fault.name for fault in left)
    raise IncompleteCorpus(f"{game.name}: no generated case exposes {survivors}")


def _shrink(game: Game[V], found: tuple[str, V]) -> V:
    problem, (name, case) = game.problem, found
    among = [fault for fault in game.faults if fault.name == name]

    def sort_key(other: Input[V]) -> tuple[Any, ...]:
        return problem.codec.sort_key(other.value)

    def fails(other: Input[V]) -> bool:
        return bool(catches(problem, other.value, among))

    return shrink(problem.passes, sort_key, Input(case), fails).value
