"""The built-in players by name. Importing this module does not load numba."""

from typing import TYPE_CHECKING

from darkgrid.impls.battleship.rules import Rules
from darkgrid.impls.battleship.tactics import (
    BY_HEAT,
    BY_INFERENCE,
    BY_LATTICE,
    BY_LINE,
    BY_PLAN,
    IGNORE,
    IN_ORDER,
    Tactics,
)
from darkgrid.impls.errors import InputError

if TYPE_CHECKING:
    from darkgrid.impls.battleship.engine import BuiltInPlayer

LARGE_SIDE = 24

PLAYERS = {
    "brute": Tactics(IN_ORDER, IGNORE),
    "checkerboard": Tactics(IN_ORDER, BY_LINE, diagonals=(2,)),
    "coarse-to-fine": Tactics(IN_ORDER, BY_LINE, diagonals=(8, 4, 2)),
    "tables": Tactics(BY_HEAT, BY_INFERENCE),
    "best": Tactics(
        BY_PLAN, BY_INFERENCE, on_a_small_board=Tactics(BY_LATTICE, BY_INFERENCE, extra_ships=1)
    ),
}


def make_player(name: str, rules: Rules, seed: int = 0) -> "BuiltInPlayer":
    """Return a player for one game. The built-in players are deterministic and ignore `seed`."""
    if name not in PLAYERS:
        raise InputError(f"there is no player {name!r}; choose from {', '.join(PLAYERS)}")
    if not isinstance(rules, Rules):
        raise InputError(f"the rules must be a Rules(rows, cols, fleet), not {rules!r:.60}")
    # The engine loads numba, which is slow.
    from darkgrid.impls.battleship.engine import BuiltInPlayer

    tactics = PLAYERS[name]
    if max(rules.rows, rules.cols) < LARGE_SIDE:
        tactics = tactics.on_a_small_board or tactics
    return BuiltInPlayer(rules, tactics)
