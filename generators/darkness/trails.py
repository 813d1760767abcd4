"""Ways for Alice to move. A trail is the list of her cells, her start included."""

from collections import deque
from collections.abc import Collection
from random import Random

from darkgrid.generators.darkness.floors import exits
from darkgrid.impls.darkness.board import Cell


def extend_randomly(
    trail: list[Cell], floor: Collection[Cell], moves: int, rng: Random
) -> list[Cell]:
    """Return `trail`, cut or continued at random to exactly `moves` moves.

    Each call draws its own chance of turning back, so some trails stay close and others go far.
    """
    trail = trail[: moves + 1]
    turn_back_chance = rng.choice((0.02, 0.1, 0.3, 0.5))
    exits_of: dict[Cell, list[Cell]] = {}
    here, previous = trail[-1], trail[-2] if len(trail) > 1 else None
    for _ in range(moves + 1 - len(trail)):
        if here not in exits_of:
            exits_of[here] = exits(here, floor)
        choices = exits_of[here]
        if previous and len(choices) > 1:
            if rng.random() < turn_back_chance:
                choices = [previous]
            else:
                choices = [cell for cell in choices if cell != previous]
        previous, here = here, choices[int(rng.random() * len(choices))]
        trail.append(here)
    return trail


def shortest_trail(start: Cell, goal: Cell, floor: Collection[Cell]) -> list[Cell]:
    """Return a shortest trail from `start` to `goal`, or only `start` if there is none."""
    next_cell = {goal: goal}
    queue = deque([goal])
    while queue and start not in next_cell:
        cell = queue.popleft()
        for other in exits(cell, floor):
            if other not in next_cell:
                next_cell[other] = cell
                queue.append(other)
    trail = [start]
    while start in next_cell and trail[-1] != goal:
        trail.append(next_cell[trail[-1]])
    return trail


def dfs_trail(start: Cell, floor: Collection[Cell], rng: Random) -> list[Cell]:
    """Return the trail of a depth-first search that ends back at `start`.

    It skips the last cell of each dead end, where Bob cannot stay anyway.
    """
    seen, path, trail = {start}, [start], []
    while path:
        trail.append(path[-1])
        new = [c for c in exits(path[-1], floor) if c not in seen and len(exits(c, floor)) > 1]
        if new:
            path.append(rng.choice(new))
            seen.add(path[-1])
        else:
            path.pop()
    return trail
