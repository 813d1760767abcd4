"""Ways for Alice to move. A trail is the list of her cells, her start included."""

from collections import deque
from collections.abc import Collection
from random import Random

from darkgrid.generators.darkness.floors import exits
from darkgrid.impls.darkness.board import Cell


def wander(trail: list[Cell], floor: Collection[Cell], moves: int, rng: Random) -> list[Cell]:
    """`trail` cut or continued at random to exactly `moves` moves, dithering or pressing on."""
    trail = trail[: moves + 1]
    dither = rng.choice((0.02, 0.1, 0.3, 0.5))
    while len(trail) <= moves:
        choices = exits(trail[-1], floor)
        if len(trail) > 1 and len(choices) > 1:
            if rng.random() < dither:
                choices = [trail[-2]]
            else:
                choices.remove(trail[-2])
        trail.append(choices[int(rng.random() * len(choices))])
    return trail


def approach(start: Cell, goal: Cell, floor: Collection[Cell]) -> list[Cell]:
    """A shortest trail to `goal`, or just the start if there is none."""
    towards = {goal: goal}
    queue = deque([goal])
    while queue and start not in towards:
        cell = queue.popleft()
        for other in exits(cell, floor):
            if other not in towards:
                towards[other] = cell
                queue.append(other)
    trail = [start]
    while start in towards and trail[-1] != goal:
        trail.append(towards[trail[-1]])
    return trail


def tour(start: Cell, floor: Collection[Cell], rng: Random) -> list[Cell]:
    """A depth-first search and back. It skips the dead ends, where Bob cannot stay anyway."""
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
