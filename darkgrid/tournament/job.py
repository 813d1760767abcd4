"""A tournament as a campaign. A unit is one fleet, which every entrant meets."""

import functools
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from darkgrid.campaign.checkpoint import source_digest
from darkgrid.campaign.driver import run_campaign
from darkgrid.campaign.job import KILLS_WORKERS, Plan, Result, Tally
from darkgrid.impls.battleship import Rules, make_player
from darkgrid.tournament.entrants import Entrant
from darkgrid.tournament.matches import Match
from darkgrid.tournament.standings import COMMAND, add_game


@dataclass(frozen=True)
class Tournament:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    units: int
    time_limit: float

    @property
    def options(self) -> Mapping[str, Any]:
        return {
            "command": COMMAND,
            "seed": self.seed,
            "rows": self.rules.rows,
            "cols": self.rules.cols,
            "fleet": list(self.rules.fleet),
            "players": [entrant.name for entrant in self.entrants],
            "player files": [each.identity for each in self.entrants if each.source is not None],
            "generators": source_digest("darkgrid.impls.battleship", "darkgrid.tournament.matches"),
        }

    def run(self, start: int, stop: int) -> Tally:
        """A foul halts the run, and its game counts for nobody."""
        tally = Tally()
        for entrant in self.entrants:
            _warm_up(entrant, self.rules)
        for index in range(start, stop):
            match = Match(self.rules, self.seed, index + 1)
            fleet, scores = match.fleet, []
            for entrant in self.entrants:
                began = time.perf_counter_ns()
                if entrant.source is None:
                    shots = len(make_player(entrant.name, self.rules).play_compiled(fleet))
                elif (played := match.play(entrant, self.time_limit)).foul is None:
                    shots = len(played.shots)
                else:
                    foul = match.foul_record(entrant.name, played.foul)
                    return Tally(tally.counts, [foul], halted=True)
                scores.append((shots, time.perf_counter_ns() - began))
            add_game(tally.counts, scores)
        return tally


def hold(
    tournament: Tournament, plan: Plan, on_progress: Callable[[float, Tally], object]
) -> tuple[Result, list[dict[str, Any]]]:
    """The result and the fouls. A player that fouls is out, and the rest start again without it.

    With a checkpoint, which belongs to one set of players, a foul ends the tournament.
    """
    rules, seed = tournament.rules, tournament.seed
    Match(rules, seed, 1).fleet  # noqa: B018 (a fleet that cannot be drawn is refused at once)
    fouls: list[dict[str, Any]] = []
    while True:
        users = [each.name for each in tournament.entrants if each.source is not None]
        result = run_campaign(tournament, replace(plan, isolated=bool(users)), on_progress)
        if not result.tally.halted:
            return result, fouls
        found = result.tally.findings[-1]
        if found.get("kind") == KILLS_WORKERS:
            match = Match(rules, seed, found["start"] + 1)
            cause = "it ended its process" if len(users) == 1 else "it or another ended the process"
            suspects = users or [each.name for each in tournament.entrants]
            fouls += [match.foul_record(name, cause) for name in suspects]
        else:
            fouls.append(found)
        out = {foul["player"] for foul in fouls}
        rest = tuple(each for each in tournament.entrants if each.name not in out)
        if plan.checkpoint or result.interrupted or not rest:
            return result, fouls
        tournament = replace(tournament, entrants=rest)


@functools.cache
def _warm_up(entrant: Entrant, rules: Rules) -> None:
    """Loading, compiling and planning are done once, and are no part of the time of a game."""
    if entrant.source is None:
        make_player(entrant.name, rules).play_compiled(())
    else:
        entrant.maker()
