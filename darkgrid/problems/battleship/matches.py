"""One game of a seeded series, which can be played again alone from its seed and its number."""

import pickle
import random
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from darkgrid.generators.protocol import rng_for
from darkgrid.impls.battleship import make_player
from darkgrid.impls.battleship.fleets import draw_fleet
from darkgrid.impls.battleship.referee import Foul, Referee
from darkgrid.impls.battleship.rules import Cell, Fleet, Reply, Rules
from darkgrid.problems.battleship import GAME_SECONDS
from darkgrid.problems.battleship.entrants import Entrant
from darkgrid.problems.battleship.talking import Talker, too_long
from darkgrid.result import Verdict
from darkgrid.text import command_line, quoted


@dataclass(frozen=True)
class Played:
    shots: list[tuple[Cell, Reply]]
    foul: str | None  # Why the game ended early.


@dataclass(frozen=True)
class Match:
    rules: Rules
    seed: int
    number: int  # From 1.
    time_limit: float = GAME_SECONDS  # For a user's player.

    @cached_property
    def fleet(self) -> Fleet:
        return draw_fleet(self.rules, rng_for(self.seed, self.number))

    @property
    def player_seed(self) -> int:
        """From a hash of its own, so it tells nothing of the fleet."""
        return random.Random(f"player/{self.seed}/{self.number}").getrandbits(32)

    def play(self, entrant: Entrant) -> Played:
        """Under the Python referee. Raises InputError if a user's player does not load."""
        referee, program = Referee(self.rules, self.fleet), entrant.program
        if not program:
            referee.play(make_player(entrant.name, self.rules, self.player_seed))
            return Played(referee.shots, None)
        if program.spec.interactive:
            return self._talk(entrant)
        game = pickle.dumps((self.rules, self.fleet, self.player_seed))
        if (run := program.run(game, self.time_limit)).failed:
            late = run.verdict == Verdict.TIME_LIMIT
            return Played(
                [], too_long(self.time_limit) if late else f"it ended its process: {run.detail}"
            )
        cells, foul = pickle.loads(run.stdout)
        return Played(list(map(referee.fire, cells)), foul)

    def _talk(self, entrant: Entrant) -> Played:
        """A foul counts only in a program that was started for this game, as in its replay."""
        assert entrant.program
        runner = entrant.program.runner()
        referee, fresh, foul = Referee(self.rules, self.fleet), not runner.party, None
        try:
            referee.play(Talker(runner, self.rules, self.player_seed, self.time_limit))
        except Foul as error:
            foul = str(error)
        if foul or entrant.one_game_each:
            runner.stop()
        if foul and not fresh:
            entrant.one_game_each = True
            return self._talk(entrant)
        return Played(referee.shots, foul)

    def foul_record(self, entrant: Entrant, cause: str) -> dict[str, Any]:
        """All that replays a foul, as JSON values."""
        rules, player = self.rules, entrant.name
        board = f"--rows {rules.rows} --cols {rules.cols} --fleet {','.join(map(str, rules.fleet))}"
        game = f"--player {quoted(player)} --seed {self.seed} --game {self.number}"
        if self.time_limit != GAME_SECONDS:
            game += f" --time-limit {self.time_limit:g}"
        if entrant.program and (flags := entrant.program.settings.flags):
            game += f" {command_line([f'--flags={flags}'])}"
        return {
            "player": player,
            "cause": cause,
            "seed": self.seed,
            "game": self.number,
            "player_seed": self.player_seed,
            "fleet": [ship._asdict() for ship in self.fleet],
            "replay": f"darkgrid battleship play {game} {board}",
        }
