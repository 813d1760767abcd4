"""Trails on which Alice really hunts Bob, so that the floor's structure decides the verdict."""

from random import Random

from darkgrid.generators.darkness.bitboards import Trail, open_neighbours, survivors_after

MAX_STATES = 64  # Enough for nearly any floor of 20 cells on which she can win.


def shortest_capture(alice: int, bob: int, floor: int, bob_allowed: int = -1) -> tuple[Trail, int]:
    """Return a shortest trail that catches Bob, and the mask of the positions that it leaves him.

    Bob starts anywhere in the mask `bob` and stays within `bob_allowed`. If the breadth-first
    search finds no capture within MAX_STATES, it returns a long trail that leaves him few
    positions.

    The search drops a state if Alice has stood there before with Bob on a subset of his positions,
    since such a state cannot be better for her.
    """
    seen: dict[int, list[int]] = {}
    states = [([alice], bob)]
    for trail, before in states:
        for pos in open_neighbours(trail[-1], floor):
            if not (survivors := survivors_after(before, (pos,), floor) & bob_allowed):
                return [*trail, pos], 0
            for earlier in seen.setdefault(pos, []):
                if earlier & survivors == earlier:
                    break
            else:
                seen[pos].append(survivors)
                states.append(([*trail, pos], survivors))
        if len(states) > MAX_STATES:
            break
    return min(reversed(states[len(states) // 2 :]), key=lambda state: state[1].bit_count())


def trail_without_capture(
    alice: int, bob: int, floor: int, moves: int, rng: Random
) -> tuple[Trail, int]:
    """Return a random trail that avoids catching Bob, and the mask of where it leaves him.

    Bob starts anywhere in the mask `bob`. The trail ends early if every step would catch him.
    """
    turn_back_chance, trail, previous = rng.choice((0, 0.1, 0.3)), [alice], 0
    for _ in range(moves):
        onward = open_neighbours(here := trail[-1], floor)
        at = int(rng.random() * len(onward))
        if onward[at] == previous and rng.random() >= turn_back_chance:
            at -= 1
        for pos in onward[at], *onward:
            if survivors := survivors_after(bob, (pos,), floor):
                break
        else:
            break
        trail.append(pos)
        bob, previous = survivors, here
    return trail, bob


def dfs_tour(start: int, floor: int, rng: Random) -> Trail:
    """Return a depth-first tour of `floor` from `start`.

    Some tours are the textbook one. The others are hunts: they skip the last cell of each dead end,
    take the longest branch last, and may skip a short branch.
    """
    hunting, skip_chance = rng.random() < 0.8, rng.choice((0, 0.25))
    unseen = floor

    def visit(pos: int) -> Trail:
        nonlocal unseen
        unseen ^= 1 << pos
        onward = list(open_neighbours(pos, floor))
        if hunting and len(onward) == 1 and pos != start:
            return []
        if len(onward) > 2:
            rng.shuffle(onward)
        branches = [visit(to) for to in onward if unseen & (1 << to)]
        if hunting and len(branches) > 1:
            *others, longest = sorted(branches, key=len)
            branches = [*(b for b in others if len(b) > 5 or rng.random() >= skip_chance), longest]
        trail = [pos]
        for branch in filter(None, branches):
            trail += [*branch, pos]
        return trail

    trail = visit(start)
    if len(trail) == 1:
        return [start, open_neighbours(start, floor)[0]]
    *_, last_new = dict.fromkeys(trail)
    return trail[: trail.index(last_new) + 1] if rng.random() < 0.75 else trail
