"""Shapes in which the board comes first, and Alice roams it. On a big board Bob mostly escapes."""

from random import Random

from darkgrid.generators.darkness import floors
from darkgrid.generators.darkness.floors import (
    Floor,
    all_cells,
    exits,
    grow_tree,
    neighbours_on_board,
    random_cell,
)
from darkgrid.generators.darkness.shapes.sketch import Sketch
from darkgrid.generators.darkness.sizes import Size, biased_randint
from darkgrid.generators.darkness.trails import dfs_trail, extend_randomly, shortest_trail
from darkgrid.impls.darkness.board import Cell
from darkgrid.impls.darkness.rules import Case


def open_board(size: Size, rng: Random) -> Case:
    """Return a board without walls. It has the most states, so it costs most time and memory."""
    return _scatter(size.pick(rng), 0, rng).finish(size, rng)


def scattered(size: Size, rng: Random) -> Case:
    """Return a board with random walls, from a few to about half of the cells."""
    return _scatter(size.pick(rng), rng.uniform(0.1, 0.55), rng).finish(size, rng)


def maze(size: Size, rng: Random) -> Case:
    """Return a maze that fills the board, sometimes with a few more walls opened."""
    frame = size.pick(rng)
    floor = grow_tree({random_cell(frame, rng): None}, frame, frame.rows * frame.cols, rng)
    for _ in range(rng.choice((0, 0, 1, 3))):
        floor[rng.choice(neighbours_on_board(rng.choice(list(floor)), frame))] = None
    alice, bob = rng.sample(list(floor), 2)
    return roam(frame, floor, alice, bob, rng).finish(size, rng)


def tree(size: Size, rng: Random) -> Case:
    """Return a tree with few branches, which Alice searches again and again in different orders."""
    return searched_tree(size.pick(rng), rng).finish(size, rng)


def line(size: Size, rng: Random) -> Case:
    """Return a board of a single row or a single column."""
    picked = size.pick(rng)
    if picked.rows > picked.cols:
        frame = Size(picked.rows, 1, picked.moves)
    else:
        frame = Size(1, picked.cols, picked.moves)
    return _scatter(frame, rng.choice((0, 0, 0, 0.1)), rng).finish(size, rng)


def loop(size: Size, rng: Random) -> Case:
    """Return a loop with branches. Bob is safe if he gets to the loop before Alice cuts him off."""
    frame = size.pick(rng)
    if min(frame.rows, frame.cols) < 2:
        return line(size, rng)
    inner = Size(
        biased_randint(frame.rows, rng, least=2),
        biased_randint(frame.cols, rng, least=2),
        frame.moves,
    )
    ring = floors.random_cycle(inner, rng)
    floor = grow_tree(dict.fromkeys(ring), frame, len(ring) + rng.randint(0, 12), rng)
    bob = rng.choice(list(floor)[-6:])
    nearby = extend_randomly([bob], floor, rng.randint(1, 12), rng)
    alice = next(cell for cell in reversed(nearby) if cell != bob)
    return roam(frame, floor, alice, bob, rng).finish(size, rng)


def searched_tree(frame: Size, rng: Random) -> Sketch:
    """Return a small tree that Alice searches depth first, with random moves between searches."""
    floor = grow_tree({random_cell(frame, rng): None}, frame, rng.randint(4, 30), rng)
    alice, bob = rng.sample(list(floor), 2)
    trail = [alice]
    while len(trail) <= frame.moves:
        trail += dfs_trail(trail[-1], floor, rng)[1:]
        trail += extend_randomly(trail[-1:], floor, rng.randint(1, 4), rng)[1:]
    return Sketch(frame, floor, trail[: frame.moves + 1], bob)


def roam(frame: Size, floor: Floor, alice: Cell, bob: Cell, rng: Random) -> Sketch:
    """Return a sketch in which Alice walks at random. Half of the time she first goes to `bob`."""
    trail = shortest_trail(alice, bob, floor) if rng.random() < 0.5 else [alice]
    return Sketch(frame, floor, extend_randomly(trail, floor, frame.moves, rng), bob)


def _scatter(frame: Size, wall_chance: float, rng: Random) -> Sketch:
    """Return a sketch in which each cell is a wall with `wall_chance`. Both players can move."""
    floor = dict.fromkeys(cell for cell in all_cells(frame) if rng.random() >= wall_chance)
    alice, bob = random_cell(frame, rng), random_cell(frame, rng)
    while bob == alice:
        bob = random_cell(frame, rng)
    floor |= {alice: None, bob: None}
    for piece in alice, bob:
        if not exits(piece, floor):
            floor[rng.choice(neighbours_on_board(piece, frame))] = None
    return roam(frame, floor, alice, bob, rng)
