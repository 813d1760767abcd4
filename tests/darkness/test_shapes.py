"""The generators are valid at every size, and really reach the cases that break solvers."""

from collections import Counter
from random import Random

import pytest

from darkgrid import Case, solve
from darkgrid.generators.darkness.sampling import sample, size_at
from darkgrid.generators.darkness.shapes import SHAPES
from darkgrid.generators.darkness.shapes.borderline import (
    escape_by_last_move,
    escape_by_open_wall,
    race_along,
)
from darkgrid.generators.darkness.shapes.hunts import winding_hunt
from darkgrid.generators.darkness.sizes import SIZES, Size, size_of
from darkgrid.impls.darkness import board
from darkgrid.impls.darkness.routes import ReachableCells

NARROW = [Size(1, 2, 1), Size(2, 1, 60), Size(2, 2, 3), Size(1, 50, 9), Size(50, 2, 300)]


def stream(count, size=None, shape=None):
    return [sample(7, index, size, shape).case for index in range(count)]


@pytest.fixture(scope="module")
def max_cases():
    return stream(400, "max")


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_valid_at_every_size(shape):
    for size in *SIZES.values(), *NARROW:
        for seed in range(3 if size.moves > 1000 else 30):
            case = SHAPES[shape](size, Random(seed))
            assert size.holds(case)
            assert case == Case(case.field, case.moves)  # The shapes do not validate.


def test_the_mix_at_full_size(max_cases):
    captures = [caught_on for case in max_cases if (caught_on := solve(case).caught_on)]
    assert [size_of(case) for case in max_cases] == ["max"] * 400
    assert len({case.field for case in max_cases}) >= 300
    assert 0.3 <= len(captures) / 400 <= 0.7
    assert sum(caught_on > 2250 for caught_on in captures) / 400 >= 0.15


def test_captures_happen_in_every_corner_and_on_every_border_at_both_colours(max_cases):
    def zone(at):
        return "near" if at <= 1 else "far" if at >= 48 else "middle"

    places = set()
    for case in max_cases + stream(150, "max", "tree"):
        if caught_on := solve(case).caught_on:
            r, c = board.trail(board.find(case.field, "A"), case.walk)[caught_on]
            places.add((zone(r), zone(c), board.start_distance(case.field) % 2))
    assert len(places) == 3 * 3 * 2


def test_dimensions_gather_round_the_limits_and_powers_of_two():
    picked = [SIZES["large"].pick(Random(seed)) for seed in range(2000)]
    for side in Counter(size.rows for size in picked), Counter(size.cols for size in picked):
        assert min(side[n] for n in (1, 2, 15, 16, 17, 31, 32, 33, 49, 50)) >= 15
    moves = Counter(size.moves for size in picked)
    assert min(moves[n] for n in (1, 50, 51, 255, 256, 1024, 2047, 2048, 2049, 2499, 2500)) >= 5


def test_chunks_are_regular_and_ragged():
    lengths = [set(map(len, case.moves[:-1])) for case in stream(200, "medium", "hunt")]
    assert sum(found == {50} for found in lengths) >= 20
    assert sum(len(found) > 2 for found in lengths) >= 20


def test_lines_run_both_ways():
    sides = {(case.rows > 1, case.cols > 1) for case in stream(20, "medium", "line")}
    assert sides == {(True, False), (False, True)}


@pytest.mark.parametrize("size", ["small", "medium", "max"])
def test_alice_wins_every_hunt(size):
    drawn = stream(10 if size == "max" else 200, size, "hunt")
    assert {solve(case).verdict for case in drawn} == {"Alice wins"}


@pytest.mark.parametrize("size", ["tiny", "medium", "max"])
def test_one_route_leaves_bob_exactly_one(size):
    for case in stream(3 if size == "max" else 100, size, "one-route"):
        whereabouts = ReachableCells(case)
        assert {len(whereabouts.cells(t)) for t in range(len(case.walk) + 1)} == {1}


@pytest.mark.parametrize("free", [escape_by_last_move, escape_by_open_wall])
@pytest.mark.parametrize("size", [Size(9, 9, 40, exact=True), SIZES["max"]])
def test_an_edge_pair_differs_in_one_character_and_in_the_verdict(free, size):
    for rng in map(Random, range(5)):
        caught = winding_hunt(size, rng).finish(size, rng)
        freed = free(caught, rng)
        texts = ("".join(case.field + case.moves) for case in (caught, freed))
        assert sum(a != b for a, b in zip(*texts, strict=True)) == 1
        assert (solve(caught).caught_on, solve(freed).caught_on) == (size.moves, None)


@pytest.mark.parametrize("idling", [0, 1, 8])
def test_a_race_is_decided_by_one_step(idling):
    frame = Size(3, 30, 60, exact=True)
    path = [(0, c) for c in range(30)]
    sketches = [race_along(frame, path, idling, late, Random(1)) for late in (-1, 0, 1, 2)]
    verdicts = [solve(sketch.draft().to_case()).verdict for sketch in sketches]
    assert verdicts == ["Bob wins", "Bob wins", "Alice wins", "Alice wins"]


def test_a_case_depends_on_its_seed_and_index_alone():
    assert stream(60)[::-1] == [sample(7, index).case for index in reversed(range(60))]
    assert sample(7, 7).case != sample(8, 7).case


def test_the_default_mix_has_enough_big_cases():
    sizes = Counter(map(size_at, range(3200)))
    assert sizes["medium"] >= 320
    assert min(sizes["large"], sizes["max"]) >= 25
    assert set(sizes) == set(SIZES)
