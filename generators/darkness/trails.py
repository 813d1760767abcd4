"""Ways for Alice to move. A trail is the list of her cells, her start included."""

from collections import deque
from collections.abc import Collection
from random import Random

from darkgrid.generators.darkness.floors import exits
from darkgrid.impls.darkness.board import Cell


def extend_randomly(
    trail: list[Cell], floor: Collection[Cell], moves: int, rng: Random
) -> list[Cell]:
    """`trail` cut or continued at random to exactly `moves` moves, dithering or pressing on."""
    trail = trail[: moves + 1]
    dither = rng.choice((0.02, 0.1, 0.3, 0.5))
    ways: dict[Cell, list[Cell]] = {}
    here, back = trail[-1], trail[-2] if len(trail) > 1 else None
    for _ in range(moves + 1 - len(trail)):
        choices = ways.get(here) or ways.setdefault(here, exits(here, floor))
        if back and len(choices) > 1:
            choices = [back] if rng.random() < dither else [c for c in choices if c != back]
        back, here = here, choices[int(rng.random() * len(choices))]
        trail.append(here)
    return trail


def shortest_trail(start: Cell, goal: Cell, floor: Collection[Cell]) -> list[Cell]:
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


def dfs_trail(start: Cell, floor: Collection[Cell], rng: Random) -> list[Cell]:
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
