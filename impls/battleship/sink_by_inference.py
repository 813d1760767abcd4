"""Sinking by inference: fire at the cell that the likeliest explanations of the open hits cover.

An *explanation* is a set of placements, of sunk ships and ships afloat, that covers each open hit
once. Its weight is its chance, supposing that the ships afloat fall independently.
"""

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.knowledge import AFLOAT, OPEN, Knowledge, placements_through
from darkgrid.impls.jit import jit_helper, jit_helper_no_alloc

# Explanations grow exponentially with the hits. Past either limit, placements are scored alone.
MAX_HITS = 20
MAX_STEPS = 50_000
GAVE_UP = -1

Scores = NDArray[np.float64]
Option = tuple[int, int, int, bool]  # A placement's start, step and kind, and whether it is afloat.


@jit_helper
def likeliest_cell(known: Knowledge, extra_ships: int) -> int:
    """Return the untried cell likeliest to hold a wounded ship, or 0 if the replies allow none.

    The explanations that count have the fewest ships afloat, or up to `extra_ships` more.
    """
    hits = known.totals[OPEN]
    if hits <= MAX_HITS:
        options, offsets = _options(known)
        for ships in range(1, hits + 1):
            scores = np.zeros(len(known.turn))
            found = _score_explanations(known, options, offsets, ships + extra_ships, scores)
            if found == GAVE_UP:
                break
            if 0 < found <= ships:
                _add_other_ships(known, scores)
                return _best_untried_cell(known, scores)
    return _by_placements_alone(known)


@jit_helper
def _options(known: Knowledge) -> tuple[list[Option], list[int]]:
    """Return the placements through the open hits, and an offset into them for each hit.

    The placements through open hit number i are options[offsets[i] : offsets[i + 1]].
    """
    options: list[Option] = []
    offsets = [0]
    for hit in known.open_hits[: known.totals[OPEN]]:
        for kind, length in enumerate(known.tables.lengths):
            for start, step, state in placements_through(known, hit, length):
                options.append((start, step, kind, state == AFLOAT))
        offsets.append(len(options))
    return options, offsets


@jit_helper
def _score_explanations(
    known: Knowledge, options: list[Option], offsets: list[int], max_ships: int, scores: Scores
) -> int:
    """Add the weight of each explanation to the `scores` of its cells, by a depth-first search.

    Only explanations with at most `max_ships` ships afloat count. Return the fewest ships afloat
    that any of them has, or 0 if there is none, or GAVE_UP after MAX_STEPS steps.
    """
    lengths, placements, hits = known.tables.lengths, known.tables.placements, known.totals[OPEN]
    open_hits, unplaced, taken = (
        known.open_hits,
        known.afloat.copy(),
        np.zeros(len(scores), np.bool_),
    )
    path = [(0, 0, 1.0)]  # For each placement made: its hit, its option, and the weight before it.
    path.pop()  # The entry was there only so that numba can infer the type of the list.
    hit, option, weight, ships, fewest = 0, 0, 1.0, 0, 0
    for _ in range(MAX_STEPS):
        if hit < hits and option < offsets[hit + 1]:  # Try to place this option.
            start, step, kind, afloat = options[option]
            fits = not afloat or (unplaced[kind] > 0 and ships < max_ships)
            for i in range(lengths[kind]):
                fits = fits and not taken[start + i * step]
            if not fits:
                option += 1
                continue
            path.append((hit, option, weight))
            for i in range(lengths[kind]):
                taken[start + i * step] = True
            if afloat:
                weight *= unplaced[kind] / placements[kind]
                unplaced[kind] -= 1
                ships += 1
            while hit < hits and taken[open_hits[hit]]:
                hit += 1
            option = offsets[hit]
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
        if afloat:
            unplaced[kind] += 1
            ships -= 1
        option += 1
    return GAVE_UP


@jit_helper_no_alloc
def _add_other_ships(known: Knowledge, scores: Scores) -> None:
    """Add to each scored cell the chance that it holds a ship that nothing has hit yet.

    This settles most near ties.
    """
    covers, placements, afloat = known.tables.covers, known.tables.placements, known.afloat
    total_weight = scores[known.open_hits[0]]  # Every explanation covers every open hit.
    for cell in _near_the_hits(known):
        if scores[cell]:
            for kind in range(len(afloat)):
                if covers[cell, kind]:
                    scores[cell] += (
                        total_weight * afloat[kind] * covers[cell, kind] / placements[kind]
                    )


@jit_helper
def _by_placements_alone(known: Knowledge) -> int:
    """Return the best cell by a cheap estimate, which scores each placement on its own.

    It looks at the latest hit that may be on a ship afloat. A placement through that hit weighs
    more for each hit that it covers.
    """
    scores = np.zeros(len(known.turn))
    for at in range(known.totals[OPEN] - 1, -1, -1):
        scored = False
        for kind, length in enumerate(known.tables.lengths):
            for start, step, state in placements_through(known, known.open_hits[at], length):
                if state == AFLOAT and known.afloat[kind]:
                    scored = True
                    weight = known.afloat[kind] / known.tables.placements[kind]
                    for i in range(length):
                        if known.turn[start + i * step]:
                            weight *= 8.0
                    for i in range(length):
                        scores[start + i * step] += weight
        if scored:
            break
    return _best_untried_cell(known, scores)


@jit_helper_no_alloc
def _best_untried_cell(known: Knowledge, scores: Scores) -> int:
    """Return the untried cell with the highest score, or 0 if none has a score."""
    best, top, turn = 0, 0.0, known.turn
    for cell in _near_the_hits(known):
        if scores[cell] > top and not turn[cell]:
            best, top = cell, scores[cell]
    return best


@jit_helper_no_alloc
def _near_the_hits(known: Knowledge) -> range:
    """Return the cells that can have a score. No placement through an open hit reaches further."""
    hits = known.open_hits[: known.totals[OPEN]]
    reach = (known.tables.lengths[-1] - 1) * known.tables.stride
    return range(max(0, min(hits) - reach), min(len(known.turn), max(hits) + reach + 1))
