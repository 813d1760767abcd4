"""One game of a seeded series, which can be played again alone from its seed and its number."""

import random
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from darkgrid.generators.protocol import rng_for
from darkgrid.impls.battleship.fleets import draw_fleet
from darkgrid.impls.battleship.referee import Foul, Referee
from darkgrid.impls.battleship.rules import Cell, Fleet, Reply, Rules
from darkgrid.text import quoted
from darkgrid.tournament.entrants import Entrant


@dataclass(frozen=True)
class Played:
    shots: list[tuple[Cell, Reply]]
    foul: str | None  # Why the game ended early.


@dataclass(frozen=True)
class Match:
    rules: Rules
    seed: int
    number: int  # From 1.

    @cached_property
    def fleet(self) -> Fleet:
        return draw_fleet(self.rules, rng_for(self.seed, self.number))

    @property
    def player_seed(self) -> int:
        """From a hash of its own, so it tells nothing of the fleet."""
        return random.Random(f"player/{self.seed}/{self.number}").getrandbits(32)

    def play(self, entrant: Entrant, time_limit: float) -> Played:
        """Under the Python referee. Whatever a user's player does wrong is a foul."""
        referee, make = Referee(self.rules, self.fleet), entrant.maker()
        if entrant.source is None:
            referee.play(make(self.rules, self.player_seed))
            return Played(referee.shots, None)
        random.seed(self.player_seed)  # Players that use the shared generators replay too.
        np.random.seed(self.player_seed)
        foul = None
        try:
            with redirect_stdout(sys.stderr), _alarm(time_limit):
                referee.play(make(replace(self.rules), self.player_seed))
        except Foul as error:
            foul = str(error)
        except _OutOfTime:
            foul = f"the game took over {time_limit:g} s (see --time-limit)"
        except (Exception, SystemExit) as error:
            foul = f"it raised {entrant.explain(error)}"
        return Played(referee.shots, foul)

    def foul_record(self, player: str, cause: str) -> dict[str, Any]:
        """All that replays a foul, as JSON values."""
        rules = self.rules
        board = f"--rows {rules.rows} --cols {rules.cols} --fleet {','.join(map(str, rules.fleet))}"
        game = f"--player {quoted(player)} --seed {self.seed} --game {self.number}"
        return {
            "player": player,
            "cause": cause,
            "seed": self.seed,
            "game": self.number,
            "player_seed": self.player_seed,
            "fleet": [ship._asdict() for ship in self.fleet],
            "replay": f"darkgrid battleship play {game} {board}",
        }


class _OutOfTime(BaseException):
    """Not an Exception, so that a player's own `except` lets it through."""


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Only the main thread gets signals, so a cluster's worker threads have no time limit."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, min(seconds, 1e6), 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
