"""Build a game's corpus from its fault catalogue. The same code always builds the same corpus."""

from collections.abc import Callable
from functools import partial
from typing import Any

from darkgrid.corpus.coverage import catches, cover
from darkgrid.corpus.store import Entry
from darkgrid.games import C, Game
from darkgrid.impls.catalogue import Fault
from darkgrid.shrinker import shrink

MOST_CASES = 71  # As many as TopCoder's judge has.


class IncompleteCorpus(Exception):
    """The corpus would let a catalogue fault through, so none is written."""


def build_corpus(
    game: Game[C, Any], on_progress: Callable[[float, str], None] = lambda done, status: None
) -> list[Entry[C]]:
    """Shrunk counterexamples that catch every fault between them, then the game's edge cases."""
    found = _search(game, on_progress)
    names: dict[C, str] = {}
    for done, fault in enumerate(game.faults):
        on_progress((1 + done / len(game.faults)) / 3, f"shrinking for {fault.name}")
        names.setdefault(
            shrink(game, found[fault.name], partial(_exposes, game, fault)), fault.name
        )

    caught = {case: catches(game, case) for case in sorted(names, key=game.weight)}
    needed = set(cover(caught))
    if len(needed) > MOST_CASES:
        raise IncompleteCorpus(
            f"{game.name}: the faults need {len(needed)} cases, over {MOST_CASES}"
        )
    corpus = {case: names[case] for case in caught if case in needed}
    for name, case in game.edge_cases():
        if len(corpus) < MOST_CASES and case not in corpus:
            on_progress((2 + len(corpus) / MOST_CASES) / 3, f"adding {name}")
            corpus[case], caught[case] = name, catches(game, case)
    return [Entry(name, case, game.expected(case), caught[case]) for case, name in corpus.items()]


def _search(game: Game[C, Any], on_progress: Callable[[float, str], None]) -> dict[str, C]:
    """The first candidate that exposes each fault."""
    found: dict[str, C] = {}
    left = list(game.faults)
    for case in game.candidates():
        found |= dict.fromkeys(catches(game, case, left), case)
        left = [fault for fault in left if fault.name not in found]
        if not left:
            return found
        on_progress(len(found) / len(game.faults) / 3, f"searching for {left[0].name}")
    survivors = ", ".join(fault.name for fault in left)
    raise IncompleteCorpus(f"{game.name}: no generated case exposes {survivors}")


def _exposes(game: Game[C, Any], fault: Fault[C], case: C) -> bool:
    return bool(catches(game, case, [fault]))
