"""Trails on which Alice really hunts, so that the structure of the floor decides the verdict."""

from random import Random

from darkgrid.generators.darkness.bitboards import Trail, open_neighbours, survivors_after

MOST_STATES = 64  # Enough for nearly any floor of 20 cells on which she can win.


def shortest_capture(alice: int, bob: int, floor: int, his: int = -1) -> tuple[Trail, int]:
    """A shortest trail that catches Bob, who starts on any of `bob` and keeps to `his` spots; or
    failing that, a long one that leaves him few. With it come the spots that it leaves him.

    A state is dropped if she has stood there before with him on a subset: it cannot be better.
    """
    met: dict[int, list[int]] = {}
    states = [([alice], bob)]
    for trail, before in states:
        for spot in open_neighbours(trail[-1], floor):
            if not (left := survivors_after(before, (spot,), floor) & his):
                return [*trail, spot], 0
            for earlier in met.setdefault(spot, []):
                if earlier & left == earlier:
                    break
            else:
                met[spot].append(left)
                states.append(([*trail, spot], left))
        if len(states) > MOST_STATES:
            break
    return min(reversed(states[len(states) // 2 :]), key=lambda state: state[1].bit_count())


def trail_without_capture(
    alice: int, bob: int, floor: int, moves: int, rng: Random
) -> tuple[Trail, int]:
    """A random trail that spares Bob, who starts on any of `bob`, whenever it could catch him; and
    the spots that it leaves him. It ends early if every step would catch him.
    """
    dither, trail, back = rng.choice((0, 0.1, 0.3)), [alice], 0
    for _ in range(moves):
        onward = open_neighbours(here := trail[-1], floor)
        at = int(rng.random() * len(onward))
        if onward[at] == back and rng.random() >= dither:
            at -= 1
        for spot in onward[at], *onward:
            if left := survivors_after(bob, (spot,), floor):
                break
        else:
            break
        trail.append(spot)
        bob, back = left, here
    return trail, bob


def dfs_tour(start: int, floor: int, rng: Random) -> Trail:
    """A depth-first tour. By turns it is textbook, or a hunt: one that spares the tips of dead
    ends, takes the longest branch last, and may overlook a short one.
    """
    hunting, careless = rng.random() < 0.8, rng.choice((0, 0.25))
    unseen = floor

    def visit(spot: int) -> Trail:
        nonlocal unseen
        unseen ^= 1 << spot
        onward = list(open_neighbours(spot, floor))
        if hunting and len(onward) == 1 and spot != start:
            return []
        if len(onward) > 2:
            rng.shuffle(onward)
        branches = [visit(to) for to in onward if unseen >> to & 1]
        if hunting and len(branches) > 1:
            *others, longest = sorted(branches, key=len)
            branches = [*(b for b in others if len(b) > 5 or rng.random() >= careless), longest]
        trail = [spot]
        for branch in filter(None, branches):
            trail += [*branch, spot]
        return trail

    trail = visit(start)
    if len(trail) == 1:
        return [start, open_neighbours(start, floor)[0]]
    *_, last_new = dict.fromkeys(trail)
    return trail[: trail.index(last_new) + 1] if rng.random() < 0.75 else trail
