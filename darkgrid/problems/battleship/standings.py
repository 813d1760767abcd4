"""What a tournament counts, and the statistics that the counts give."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, combinations
from typing import Any

from darkgrid.engine.job import State
from darkgrid.engine.statistics import Key, Tally


class Count(StrEnum):
    """The `who` of a Key is a player's place in the list. All but the last add up."""

    WON = "won"  # Games that it won in the named number of shots.
    NANOSECONDS = "time"
    APART = "apart"  # The sum of the squared differences to the games of the named, later player.
    SHOTS = "shots"  # Shots of the named kind,
    SORTED = "sorted"  # and the games in which shots were sorted into kinds.
    WORST = "worst"  # The shots of its worst game.


@dataclass(frozen=True)
class Standing:
    """In shots, but for the time. A standard error is None after a single game."""

    mean: float
    stderr: float | None
    median: float
    p95: int
    worst: int
    seconds_per_game: float
    behind: float  # The mean difference to the leader, on the same fleets.
    behind_stderr: float | None
    worst_game: int | None  # Its number. A checkpoint of an earlier release may not hold it.
    shots_by_kind: dict[str, float] | None  # Means a game.


def add_game(tally: Tally, unit: int, scores: Sequence[tuple[int, int]]) -> None:
    """`scores` holds each player's shots and nanoseconds."""
    counts = tally.counts
    for i, (shots, nanoseconds) in enumerate(scores):
        counts[Key(Count.WON, i, shots)] += 1
        tally.reach(Key(Count.WORST, i), shots, unit)
        counts[Key(Count.NANOSECONDS, i)] += nanoseconds
    for i, j in combinations(range(len(scores)), 2):
        counts[Key(Count.APART, i, j)] += (scores[i][0] - scores[j][0]) ** 2


def add_kinds(tally: Tally, who: int | str, shots: Mapping[str, int]) -> None:
    tally.counts.update({Key(Count.SHOTS, who, kind): count for kind, count in shots.items()})
    tally.counts[Key(Count.SORTED, who)] += 1


def shots_by_kind(state: State, who: int | str) -> dict[str, float] | None:
    counts = state.tally.counts
    games = counts[Key(Count.SORTED, who)]
    means = {
        str(key.name): count / games
        for key, count in counts.items()
        if (key.stat, key.who) == (Count.SHOTS, who)
    }
    return means or None


def histograms(state: State) -> dict[str, dict[int, int]]:
    """For each player, how many games it won in each number of shots, rising."""
    names = state.options["players"]
    won: list[dict[int, int]] = [{} for _ in names]
    for key, games in state.tally.counts.items():
        if key.stat == Count.WON:
            won[int(key.who)][int(key.name)] = games
    return {name: dict(sorted(games.items())) for name, games in zip(names, won, strict=True)}


def games_played(state: State) -> int:
    return sum(next(iter(histograms(state).values())).values())


def fouls_in(state: State) -> list[dict[str, Any]]:
    """Those of the game at which the run halted."""
    return [foul for finding in state.tally.findings for foul in finding.get("fouls", [])]


def standings(state: State) -> dict[str, Standing]:
    """The leader comes first. It is empty if no game was finished."""
    games, counts = games_played(state), state.tally.counts
    if not games:
        return {}
    players = list(histograms(state).items())
    totals = [sum(shots * n for shots, n in won.items()) for _, won in players]
    order = sorted(range(len(players)), key=totals.__getitem__)
    leader, table = order[0], {}
    for i in order:
        name, won = players[i]
        behind = totals[i] - totals[leader]
        apart = counts[Key(Count.APART, min(i, leader), max(i, leader))]
        worst, unit = state.tally.peaks.get(Key(Count.WORST, i), (0, 0))
        table[name] = Standing(
            mean=totals[i] / games,
            stderr=_stderr(games, totals[i], sum(shots**2 * n for shots, n in won.items())),
            median=(_ranked(won, (games + 1) // 2) + _ranked(won, games // 2 + 1)) / 2,
            p95=_ranked(won, math.ceil(95 * games / 100)),
            worst=max(won),
            seconds_per_game=counts[Key(Count.NANOSECONDS, i)] / games / 1e9,
            behind=behind / games,
            behind_stderr=_stderr(games, behind, apart),
            worst_game=unit + 1 if worst == max(won) else None,
            shots_by_kind=shots_by_kind(state, i),
        )
    return table


def _stderr(games: int, total: int, squares: int) -> float | None:
    return math.sqrt((games * squares - total**2) / (games - 1)) / games if games > 1 else None


def _ranked(won: dict[int, int], rank: int) -> int:
    """The shots of the game with this rank, counted from 1."""
    return list(won)[bisect_left(list(accumulate(won.values())), rank)]
