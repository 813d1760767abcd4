"""Sinking by inference: fire at the cell that the likeliest explanations of the open hits cover.

An *explanation* is a set of placements, of sunk ships and ships afloat, that covers each open hit
once. Its weight is its chance, supposing that the ships afloat fall independently.
"""

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.knowledge import AFLOAT, OPEN, Knowledge, placements_through
from darkgrid.impls.jit import jit_helper, jit_helper_no_alloc

# Explanations grow exponentially with the hits. Past either limit, placements are scored alone.
MOST_HITS = 20
MOST_STEPS = 50_000
GAVE_UP = -1

Scores = NDArray[np.float64]
Option = tuple[int, int, int, bool]  # A placement's start, step and kind, and whether it is afloat.


@jit_helper
def likeliest_cell(known: Knowledge, extra_ships: int) -> int:
    """The untried cell likeliest to hold a wounded ship, or 0 if the replies allow none.

    The explanations that count have the fewest ships afloat, or up to `doubt` more.
    """
    hits = known.totals[OPEN]
    if hits <= MOST_HITS:
        options, firsts = _options(known)
        for ships in range(1, hits + 1):
            scores = np.zeros(len(known.turn))
            found = _weigh(known, options, firsts, ships + extra_ships, scores)
            if found == GAVE_UP:
                break
            if 0 < found <= ships:
                _add_other_ships(known, scores)
                return _highest(known, scores)
    return _by_placements_alone(known)


@jit_helper
def _options(known: Knowledge) -> tuple[list[Option], list[int]]:
    """The placements through open hit number i are options[firsts[i] : firsts[i + 1]]."""
    options: list[Option] = []
    firsts = [0]
    for hit in known.open_hits[: known.totals[OPEN]]:
        for kind, length in enumerate(known.tables.lengths):
            for start, step, state in placements_through(known, hit, length):
                options.append((start, step, kind, state == AFLOAT))
        firsts.append(len(options))
    return options, firsts


@jit_helper
def _weigh(
    known: Knowledge, options: list[Option], firsts: list[int], most: int, scores: Scores
) -> int:
    """Add to `scores` each explanation with at most `most` ships afloat, by a depth-first search.

    Returns the fewest ships afloat that any had, or 0 if there was none, or GAVE_UP.
    """
    lengths, placements, hits = known.tables.lengths, known.tables.placements, known.totals[OPEN]
    open_hits, spare, taken = known.open_hits, known.afloat.copy(), np.zeros(len(scores), np.bool_)
    path = [(0, 0, 1.0)]  # For each placement made: its hit, its option, and the weight before it.
    path.pop()
    hit, option, weight, ships, fewest = 0, 0, 1.0, 0, 0
    for _ in range(MOST_STEPS):
        if hit < hits and option < firsts[hit + 1]:  # Try to place this option.
            start, step, kind, afloat = options[option]
            fits = not afloat or (spare[kind] > 0 and ships < most)
            for i in range(lengths[kind]):
                fits = fits and not taken[start + i * step]
            if not fits:
                option += 1
                continue
            path.append((hit, option, weight))
            for i in range(lengths[kind]):
                taken[start + i * step] = True
            if afloat:
                weight *= spare[kind] / placements[kind]
                spare[kind] -= 1
                ships += 1
            while hit < hits and taken[open_hits[hit]]:
                hit += 1
            option = firsts[hit]
            continue
        if hit == hits:  # Every hit is covered.
            fewest = min(fewest, ships) if fewest else ships
            for _, chosen, _ in path:
                start, step, kind, _ = options[chosen]
                for i in range(lengths[kind]):
                    scores[start + i * step] += weight
        if not path:
            return fewest
        hit, option, weight = path.pop()  # Take back the last placement, and go on to the next.
        start, step, kind, afloat = options[option]
        for i in range(lengths[kind]):
            taken[start + i * step] = False
        spare[kind] += afloat
        ships -= afloat
        option += 1
    return GAVE_UP


@jit_helper_no_alloc
def _add_other_ships(known: Knowledge, scores: Scores) -> None:
    """A shot may also find a ship that nothing has hit yet. That settles most near ties."""
    covers, placements, afloat = known.tables.covers, known.tables.placements, known.afloat
    certainty = scores[known.open_hits[0]]  # Every explanation covers every open hit.
    for cell in _near_the_hits(known):
        if scores[cell]:
            for kind in range(len(afloat)):
                if covers[cell, kind]:
                    scores[cell] += certainty * afloat[kind] * covers[cell, kind] / placements[kind]


@jit_helper
def _by_placements_alone(known: Knowledge) -> int:
    """Score the placements through the latest hit that may be on a ship afloat, by their hits."""
    scores = np.zeros(len(known.turn))
    for at in range(known.totals[OPEN] - 1, -1, -1):
        scored = False
        for kind, length in enumerate(known.tables.lengths):
            for start, step, state in placements_through(known, known.open_hits[at], length):
                if state == AFLOAT and known.afloat[kind]:
                    weight, scored = known.afloat[kind] / known.tables.placements[kind], True
                    for i in range(length):
                        weight *= 8.0 if known.turn[start + i * step] else 1.0
                    for i in range(length):
                        scores[start + i * step] += weight
        if scored:
            break
    return _highest(known, scores)


@jit_helper_no_alloc
def _highest(known: Knowledge, scores: Scores) -> int:
    best, top, turn = 0, 0.0, known.turn
    for cell in _near_the_hits(known):
        if scores[cell] > top and not turn[cell]:
            best, top = cell, scores[cell]
    return best


@jit_helper_no_alloc
def _near_the_hits(known: Knowledge) -> range:
    """The only cells that can have a score: no placement through an open hit reaches further."""
    hits = known.open_hits[: known.totals[OPEN]]
    reach = (known.tables.lengths[-1] - 1) * known.tables.stride
    return range(max(0, min(hits) - reach), min(len(known.turn), max(hits) + reach + 1))
