"""The steered shapes do what they say, and the stream exposes the kinds of fault they aim at."""

from itertools import pairwise
from random import Random

import pytest

from darkgrid.generators.darkness import near_misses
from darkgrid.generators.darkness.bitboards import (
    STRIDE,
    BitCase,
    adjacent_mask,
    board_mask,
    bounding_box,
    open_neighbours,
    positions_in,
    survivors_after,
)
from darkgrid.generators.darkness.hunting_trails import shortest_capture, trail_without_capture
from darkgrid.generators.darkness.parts import floor_of_parts, symmetric_floor, with_teeth
from darkgrid.generators.darkness.sampling import largest, sample
from darkgrid.generators.darkness.shapes.scaled_up import lengthen_corridors
from darkgrid.generators.darkness.sizes import SIZES, size_of
from darkgrid.impls.darkness import ALICE_WINS, BOB_WINS, Case, solve
from darkgrid.impls.darkness.routes import ReachableCells
from tests.problems import GAME, PROBLEM

MEDIUM = SIZES["medium"]


def stream(count, shape, size="medium"):
    return [sample(7, index, size, shape).case for index in range(count)]


def starting_on(play, bob):
    return BitCase(play.floor, play.trail, bob)


def test_a_play_is_its_case_and_ends_like_it():
    for case in stream(200, None) + stream(3, None, "max"):
        play = BitCase.from_case(case)
        draft = play.draft(range(case.rows), range(case.cols))
        assert (tuple(draft.field), draft.walk) == (case.field, case.walk)
        cells = {divmod(spot - STRIDE, STRIDE) for spot in positions_in(play.survivors())}
        assert cells == solve(case, "grid").survivors


def test_winning_starts_are_those_from_which_bob_wins():
    for play in map(BitCase.from_case, stream(100, "refuges")):
        starts = [spot for spot in positions_in(play.floor) if spot != play.trail[0]]
        winning = [spot for spot in starts if starting_on(play, spot).survivors()]
        assert positions_in(play.winning_starts()) == winning


def test_bob_starts_two_steps_from_the_other_verdict():
    race = BitCase.from_case(Case(["###.#######", "###.#######", "A.........B"], "R" * 9))
    plays = [
        near_misses.choose_bob_start(race.floor, race.trail, Random(seed)) for seed in range(60)
    ]
    outcomes = {(play.bob - race.trail[0], bool(play.survivors())) for play in plays}
    assert {column for column, wins in outcomes if column > 3 and wins} == {4}
    assert {column for column, wins in outcomes if column > 3 and not wins} == {5, 6}


def test_edits_end_on_either_side_of_the_brink_and_keep_the_capture_late():
    caught = BitCase.from_case(
        Case(["#######", "#######", "A.B....", "#######", "#######"], "R" * 5)
    )
    plays = [
        near_misses.mutate_to_near_miss(
            caught, board_mask(5, 7), rng.choices(near_misses.BOARD_AND_WALK_MUTATIONS, k=12), rng
        )
        for rng in map(Random, range(100))
    ]
    assert 25 <= sum(bool(play.survivors()) for play in plays) <= 75
    assert all(survivors_after(1 << play.bob, play.trail[1:-3], play.floor) for play in plays)


def test_closing_in_finds_the_shortest_capture_or_says_what_is_left():
    def closed_in(field):
        play = BitCase.from_case(Case(field, "R"))
        trail, left = shortest_capture(play.trail[0], 1 << play.bob, play.floor)
        assert BitCase(play.floor, trail, play.bob).survivors() == left
        return len(trail) - 1, bool(left)

    assert closed_in(["A.B..", "##.##", "##.##"]) == (5, False)
    assert closed_in(["A..B.", "###.."])[1]


def test_teasing_spares_bob():
    line = BitCase.from_case(Case(["A.B..."], "R"))
    trail, left = trail_without_capture(line.trail[0], 1 << line.bob, line.floor, 200, Random(1))
    assert len(trail) == 201
    assert len(set(trail)) == 4
    assert BitCase(line.floor, trail, line.bob).survivors() == left != 0


def loops_in(floor):
    return (
        sum(len(open_neighbours(spot, floor)) for spot in positions_in(floor)) // 2
        - floor.bit_count()
        + 1
    )


def test_arms_and_teeth_make_no_loop():
    for rng in map(Random, range(100)):
        floor = floor_of_parts(MEDIUM, 20, 0, rng)
        toothed = with_teeth(floor, board_mask(14, 14), rng)
        assert floor != toothed
        assert loops_in(floor) == loops_in(toothed) == 0
        assert toothed & adjacent_mask(toothed) == toothed


def test_a_symmetric_floor_is_its_own_image():
    for rng in map(Random, range(50)):
        floor = symmetric_floor(floor_of_parts(SIZES["max"], 20, 1, rng), SIZES["max"], rng)
        field = (
            BitCase(floor, positions_in(floor)[:1], positions_in(floor)[-1])
            .draft(*bounding_box(floor))
            .field
        )
        walls = [[mark == "#" for mark in row] for row in field]
        assert [row[::-1] for row in walls] in (walls, walls[::-1])


@pytest.mark.parametrize(
    "shape", ["parts", "fishbone", "refuges", "tour", "mirror", "wait", "vigil", "stretched"]
)
def test_both_verdicts_are_common(shape):
    assert 50 <= sum(solve(case).verdict == BOB_WINS for case in stream(200, shape)) <= 150


def without_a_fourth_arm(play):
    floor = play.floor
    for spot in positions_in(play.floor):
        if len(arms := open_neighbours(spot, play.floor)) == 4:
            unused = [arm for arm in arms if arm not in (*play.trail, play.bob)]
            if all(len(open_neighbours(arm, play.floor)) == 2 for arm in arms) and unused:
                floor &= ~(1 << unused[0])
    return BitCase(floor, play.trail, play.bob).survivors()


def with_waits_in_a_byte(play):
    trail, run = play.trail[:2], 0
    for spot in play.trail[2:]:
        run = run + 1 if spot == trail[-2] else 0
        trail.append(spot)
        if run == 256:
            trail, run = trail[:-256], 0
    return BitCase(play.floor, trail, play.bob).survivors()


def with_steps_cached_by_count(play):
    bob, cache = 1 << play.bob, {}
    for spot in play.trail[1:]:
        bob = cache.setdefault(
            (spot, bob.bit_count(), bob.bit_length()), survivors_after(bob, [spot], play.floor)
        )
    return bob


def with_a_frontier_of_256(play):
    bob = 1 << play.bob
    for spot in play.trail[1:]:
        bob = survivors_after(bob, [spot], play.floor)
        while bob.bit_count() > 256:
            bob &= bob - 1
    return bob


def with_laps_skipped_by_their_ends(play):
    bob, seen, trail, t = 1 << play.bob, {}, play.trail, 0
    while t + 1 < len(trail):
        t += 1
        bob = survivors_after(bob, [trail[t]], play.floor)
        before = seen.get((trail[t], bob), t)
        if (
            t - before > 8
            and trail[before : t + 1][::-1][:3] == trail[t : 2 * t - before + 1][::-1][:3]
        ):
            t += t - before
        seen[trail[min(t, len(trail) - 1)], bob] = t
    return bob


def with_a_loop_reached_in_time(play):
    if loops_in(play.floor):
        play = BitCase(play.floor, play.trail[: 2 * play.floor.bit_count()], play.bob)
    return play.survivors()


def with_one_lap_for_all(play):
    trail = play.trail
    lap = next(n for n in range(1, len(trail) + 1) if trail[n:] == trail[:-n])
    return BitCase(play.floor, trail[: lap + 1], play.bob).survivors()


def with_a_far_bob_safe(play):
    near = 1 << play.trail[0]
    for _ in range(30):
        near |= adjacent_mask(near) & play.floor
    return not near >> play.bob & 1 or play.survivors()


@pytest.mark.parametrize(
    ("fault", "shape", "size", "count"),
    [
        (without_a_fourth_arm, "fishbone", "medium", 600),
        (with_waits_in_a_byte, "wait", "large", 30),
        (with_steps_cached_by_count, "tease", "medium", 200),
        (with_a_frontier_of_256, "crowd", "max", 30),
        (with_laps_skipped_by_their_ends, "laps", "medium", 200),
        (with_a_loop_reached_in_time, "vigil", "medium", 50),
        (with_one_lap_for_all, "patrol", "medium", 200),
        (with_a_far_bob_safe, "stretched", "large", 200),
    ],
)
def test_a_shape_exposes_its_kind_of_fault(fault, shape, size, count):
    plays = map(BitCase.from_case, stream(count, shape, size))
    assert sum(bool(fault(play)) != bool(play.survivors()) for play in plays) >= 2


def test_lengthening_keeps_the_junctions_the_loops_and_the_colours():
    play = BitCase.from_case(Case(["#.##", "A..B", "#.##"], "RUDR"))
    longer = [lengthen_corridors(play, board_mask(20, 20), Random(seed)) for seed in range(50)]
    assert max(each_one.floor.bit_count() for each_one in longer) > 15
    for floor, trail, bob in longer:
        assert floor & board_mask(20, 20) == floor
        assert sorted(
            n for spot in positions_in(floor) if (n := len(open_neighbours(spot, floor))) != 2
        ) == [1] * 4 + [4]
        assert (bob - trail[0]) % 2 == 1
        assert all(b in open_neighbours(a, floor) for a, b in pairwise(trail))


def test_solutions_meet_more_long_walks_than_solvers_do():
    def long_walks(cases):
        return sum(len(cases.sample(7, index).value.walk) > 50 for index in range(500))

    assert long_walks(PROBLEM.cases) > 3 * long_walks(GAME.fuzz_cases) > 0


def test_the_largest_cases_are_at_every_limit_with_both_verdicts_early():
    drawn = [largest(7, index) for index in range(8)]
    assert {size_of(each.case) for each in drawn} == {"max"}
    assert len({each.shape for each in drawn}) == 8
    assert {solve(each.case).verdict for each in drawn[:4]} == {ALICE_WINS, BOB_WINS}
    assert drawn[0] in [sample(7, index) for index in range(50)]


@pytest.mark.parametrize("seed", range(4))
def test_in_the_first_of_them_bob_is_everywhere_and_is_caught_on_the_last_move(seed):
    case = largest(seed, 0).case
    assert solve(case).caught_on == 2500
    assert min(len(ReachableCells(case).cells(t)) for t in (700, 1600)) > 750
