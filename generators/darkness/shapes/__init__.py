"""The shapes: plain functions from a size and a random source to a valid case of that size."""

from collections.abc import Callable
from random import Random

from darkgrid.generators.darkness.shapes import (
    borderline,
    head_on,
    hunts,
    laps,
    random_boards,
    scaled_up,
    structures,
    waits,
)
from darkgrid.generators.darkness.sizes import Size
from darkgrid.impls.darkness.rules import Case

Shape = Callable[[Size, Random], Case]

PLAIN_SHAPES: dict[str, Shape] = {
    "open": random_boards.open_board,
    "scattered": random_boards.scattered,
    "maze": random_boards.maze,
    "tree": random_boards.tree,
    "line": random_boards.line,
    "loop": random_boards.loop,
    "regions": hunts.regions,
    "hunt": hunts.hunt,
    "edge-move": borderline.edge_move,
    "edge-wall": borderline.edge_wall,
    "race": borderline.race,
    "one-route": borderline.one_route,
}
# The corpus does not draw on the shapes added here. Most of them solve the game while they build a
# case, to get close to the other verdict.
SHAPES = PLAIN_SHAPES | {
    "parts": structures.parts,
    "refuges": structures.refuges,
    "tour": structures.tour,
    "fishbone": structures.fishbone,
    "tease": structures.tease,
    "mirror": structures.mirror,
    "wait": waits.wait,
    "crowd": waits.crowd,
    "laps": laps.laps,
    "patrol": laps.patrol,
    "vigil": scaled_up.vigil,
    "stretched": scaled_up.stretched,
    "head-on": head_on.head_on,
}
