"""The built-in players, as the tactics of each. Listing them does not load numba."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from darkgrid.impls.battleship.rules import Rules
from darkgrid.impls.errors import InputError

if TYPE_CHECKING:
    from darkgrid.impls.battleship.engine import BuiltInPlayer

IGNORE, FOLLOW, EXPLAIN = range(3)  # What to do about a wounded ship.


@dataclass(frozen=True)
class Tactics:
    diagonals: tuple[int, ...] = ()  # Sweep diagonals this far apart, in turn, then all the rest.
    by_tables: bool = False  # Hunt by the tables instead.
    planned: bool = False  # But only on the diagonals of a plan.
    sinking: int = IGNORE
    doubt: int = 0  # How many more wounded ships than the fewest an explanation may have.


PLAYERS = {
    "brute": Tactics(),
    "checkerboard": Tactics(diagonals=(2,), sinking=FOLLOW),
    "coarse-to-fine": Tactics(diagonals=(8, 4, 2), sinking=FOLLOW),
    "tables": Tactics(by_tables=True, sinking=EXPLAIN),
    "best": Tactics(by_tables=True, planned=True, sinking=EXPLAIN),
}


def make_player(name: str, rules: Rules, seed: int = 0) -> "BuiltInPlayer":
    """A player for one game. The built-in ones need no luck, so they leave the seed unused."""
    if name not in PLAYERS:
        raise InputError(f"there is no player {name!r}; choose from {', '.join(PLAYERS)}")
    from darkgrid.impls.battleship.engine import BuiltInPlayer

    return BuiltInPlayer(rules, PLAYERS[name])
