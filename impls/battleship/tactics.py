"""The choices that make one built-in player differ from another."""

from dataclasses import dataclass

# These are plain integers, because the numba kernels compare them.
# How a player hunts, which it does while no ship afloat has been hit:
IN_ORDER = 0  # It shoots the cells in a fixed order.
BY_HEAT = 1  # It shoots the hottest cell of the board.
BY_PLAN = 2  # It shoots the hottest cell on the diagonals that `diagonal_plan` picks.
BY_LATTICE = 3  # It shoots the hottest cell, with a bonus for the cells of one lattice.

# How a player sinks a ship that it has hit:
IGNORE = 0  # It goes on in its fixed order.
BY_LINE = 1  # It extends the line of hits; see `sink_by_line`.
BY_INFERENCE = 2  # It shoots where a ship is most likely; see `sink_by_inference`.


@dataclass(frozen=True)
class Tactics:
    """How one player hunts and sinks."""

    hunting: int
    sinking: int
    # The fixed order takes the diagonals at each of these spacings, and then all other cells.
    diagonals: tuple[int, ...] = ()
    # An explanation of the hits may have this many more ships afloat than the smallest one has.
    extra_ships: int = 0
    # These tactics apply instead if both sides of the board are under `players.LARGE_SIDE`.
    on_a_small_board: "Tactics | None" = None
