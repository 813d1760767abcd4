"""The built-in players, as the tactics of each. Listing them does not load numba."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from darkgrid.impls.battleship.rules import Rules
from darkgrid.impls.errors import InputError

if TYPE_CHECKING:
    from darkgrid.impls.battleship.engine import BuiltInPlayer

LARGE_SIDE = 24

# How to hunt: in a fixed order, or at the hottest cell of all, of those on planned diagonals, or
# with a leaning to a lattice.
IN_ORDER, BY_HEAT, BY_PLAN, BY_LATTICE = range(4)
IGNORE, FOLLOW, EXPLAIN = range(3)  # What to do about a wounded ship.


@dataclass(frozen=True)
class Tactics:
    hunting: int
    sinking: int
    diagonals: tuple[int, ...] = ()  # The fixed order: diagonals this far apart, then all the rest.
    doubt: int = 0  # How many more wounded ships than the fewest an explanation may have.
    on_a_small_board: "Tactics | None" = None  # With both sides under LARGE_SIDE.


PLAYERS = {
    "brute": Tactics(IN_ORDER, IGNORE),
    "checkerboard": Tactics(IN_ORDER, FOLLOW, diagonals=(2,)),
    "coarse-to-fine": Tactics(IN_ORDER, FOLLOW, diagonals=(8, 4, 2)),
    "tables": Tactics(BY_HEAT, EXPLAIN),
    "best": Tactics(BY_PLAN, EXPLAIN, on_a_small_board=Tactics(BY_LATTICE, EXPLAIN, doubt=1)),
}


def make_player(name: str, rules: Rules, seed: int = 0) -> "BuiltInPlayer":
    """A player for one game. The built-in ones need no luck, so they leave the seed unused."""
    if name not in PLAYERS:
        raise InputError(f"there is no player {name!r}; choose from {', '.join(PLAYERS)}")
    if not isinstance(rules, Rules):
        raise InputError(f"the rules must be a Rules(rows, cols, fleet), not {rules!r:.60}")
    from darkgrid.impls.battleship.engine import BuiltInPlayer

    tactics = PLAYERS[name]
    if max(rules.rows, rules.cols) < LARGE_SIDE:
        tactics = tactics.on_a_small_board or tactics
    return BuiltInPlayer(rules, tactics)
