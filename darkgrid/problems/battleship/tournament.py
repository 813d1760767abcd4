"""A tournament as a campaign. A unit is one fleet, which every entrant meets."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from darkgrid.engine.campaign import Campaign
from darkgrid.engine.job import KILLS_WORKERS, Job, Plan, Progress, State, unwatched
from darkgrid.engine.statistics import Tally
from darkgrid.impls.battleship import Rules, make_player
from darkgrid.impls.battleship.shots import count_kinds
from darkgrid.problems.battleship import BASELINE, COMMAND
from darkgrid.problems.battleship.entrants import Entrant
from darkgrid.problems.battleship.matches import Match
from darkgrid.problems.battleship.standings import add_game, add_kinds, fouls_in
from darkgrid.run.program import closing_all

FOULS = "fouls"  # The "kind" of its findings.
# Stands for the fleets and the built-in players. Change it whenever a seed gives other games.
GAMES = "65b05ab96c1c7bbf"


@dataclass(frozen=True)
class Tournament(Job):
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int
    units: int
    time_limit: float

    @property
    def users(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.program]

    @property
    def options(self) -> Mapping[str, Any]:
        return {
            "command": COMMAND,
            "seed": self.seed,
            "rows": self.rules.rows,
            "cols": self.rules.cols,
            "fleet": list(self.rules.fleet),
            "players": [entrant.name for entrant in self.entrants],
            "player files": [entrant.identity for entrant in self.users],
            "generators": GAMES,
        }

    def match(self, unit: int) -> Match:
        return Match(self.rules, self.seed, unit + 1, self.time_limit)

    def prepare(self) -> None:
        """Loading, compiling and planning are done once, and are no part of the time of a game."""
        count_kinds(self.rules, self.match(0).fleet, [])  # A fleet that cannot be drawn is refused.
        for entrant in self.entrants:
            if entrant.program:
                entrant.program.runner().start()
            else:
                make_player(entrant.name, self.rules).play_compiled(())

    def run(self, units: range) -> Tally:
        """A game with fouls halts the run, and counts for nobody."""
        self.prepare()
        tally = Tally()
        for unit in units:
            match, fouls, games = self.match(unit), [], []
            fleet = match.fleet
            for entrant in self.entrants:
                began = time.perf_counter_ns()
                shots: Any
                if entrant.program:
                    played = match.play(entrant)
                    shots = [cell for cell, _ in played.shots]
                    if played.foul:
                        fouls.append(match.foul_record(entrant, played.foul))
                else:
                    shots = make_player(entrant.name, self.rules).play_compiled(fleet)
                games.append((shots, time.perf_counter_ns() - began))
            if fouls:
                return replace(tally, findings=[{"kind": FOULS, "fouls": fouls}], halted=True)
            add_game(tally, unit, [(len(shots), nanoseconds) for shots, nanoseconds in games])
            for place, (shots, _) in enumerate(games):
                add_kinds(tally, place, count_kinds(self.rules, fleet, shots))
            if self.users:
                shots = make_player(BASELINE, self.rules).play_compiled(fleet)
                add_kinds(tally, BASELINE, count_kinds(self.rules, fleet, shots))
        return tally

    def close(self) -> None:
        closing_all(entrant.program for entrant in self.entrants if entrant.program).close()


def hold(
    tournament: Tournament, plan: Plan, on_progress: Progress = unwatched
) -> tuple[State, list[dict[str, Any]]]:
    """Return the state and the fouls. A player that fouls is out, and the rest start again.

    With a checkpoint, which belongs to one set of players, a foul ends the tournament.
    """
    fouls: list[dict[str, Any]] = []
    while True:
        state = _play_out(tournament, plan, on_progress)
        fouls += fouls_in(state)
        out = {foul["player"] for foul in fouls}
        rest = tuple(each for each in tournament.entrants if each.name not in out)
        if not state.tally.halted or plan.checkpoint or state.interrupted or not rest:
            return state, fouls
        tournament = replace(tournament, entrants=rest)


def _play_out(tournament: Tournament, plan: Plan, on_progress: Progress) -> State:
    try:
        tournament.prepare()
        with Campaign(tournament, plan) as campaign, campaign.run(tournament) as batches:
            for batch in () if campaign.state.tally.halted else batches:
                on_progress(batch.units.stop / tournament.units, f"{batch.units.stop:,} games")
                for finding in batch.tally.findings:
                    if finding["kind"] == KILLS_WORKERS:
                        match, cause = tournament.match(finding["start"]), "workers kept dying here"
                        suspects = tournament.users or tournament.entrants
                        finding["fouls"] = [match.foul_record(each, cause) for each in suspects]
    finally:
        tournament.close()
    return campaign.state
