"""One conformance test for all the players, and what each of them is known for."""

from itertools import product
from random import Random

import numpy as np
import pytest
from hypothesis import given

from darkgrid.generators.battleship.layouts import place_ships
from darkgrid.generators.battleship.strategies import games
from darkgrid.impls.battleship import PLAYERS, Reply, Rules, make_player, sets
from darkgrid.impls.battleship.fleets import draw_fleet
from darkgrid.impls.battleship.referee import Referee
from darkgrid.impls.battleship.rules import Ship
from darkgrid.impls.errors import InputError

every_player = pytest.mark.parametrize("name", PLAYERS)


def assert_wins_cleanly(name, rules, fleet):
    referee = Referee(rules, fleet)
    referee.play(make_player(name, rules, seed=1))
    cells = [cell for cell, _ in referee.shots]
    assert len(set(cells)) == len(cells)
    assert list(map(tuple, make_player(name, rules).play_compiled(fleet).tolist())) == cells


@every_player
@given(games())
def test_wins_with_no_repeat_and_fires_the_same_shots_when_compiled(name, game):
    assert_wins_cleanly(name, *game)


@every_player
def test_the_same_on_the_full_board(name):
    for seed in range(3):
        assert_wins_cleanly(name, Rules(), draw_fleet(Rules(), Random(seed)))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(1, 100, (5, 3)),
        Rules(100, 2, (7, 2, 2)),
        Rules(26, 30, (6, 6, 5, 4, 3, 3, 2, 2)),
        Rules(40, 40, (40, 13)),
        Rules(24, 5, (3, 1)),
    ],
)
def test_the_same_where_best_plans_for_odd_fleets(rules):
    for seed in range(10):
        assert_wins_cleanly("best", rules, draw_fleet(rules, Random(seed)))


@pytest.mark.parametrize("name", ["checkerboard", "best"])
@pytest.mark.parametrize(("side", "lengths"), [(100, (100,)), (40, (2, 3, 5))])
def test_a_large_board_packed_full(name, side, lengths):
    rng = Random(1)
    cells = product(range(side), repeat=2)
    fleet = place_ships(
        side, side, (Ship(*cell, rng.choice(lengths), rng.random() < 0.5) for cell in cells)
    )
    shots = make_player(name, Rules(side, side, [s.length for s in fleet])).play_compiled(fleet)
    fired = set(map(tuple, shots.tolist()))
    assert len(fired) == len(shots)
    assert all(fired.issuperset(ship.cells) for ship in fleet)


@pytest.mark.parametrize("name", ["brute", "checkerboard", "best"])
@given(games(max_side=7))
def test_what_a_player_deduces_is_true_of_the_fleet(name, game):
    rules, fleet = game
    referee, player, fired = Referee(rules, fleet), make_player(name, rules), set()
    while not referee.won:
        cell, reply = referee.fire(player.shoot())
        player.observe(cell, reply)
        fired.add(cell)
        afloat = [ship for ship in fleet if not fired.issuperset(ship.cells)]
        wounds = fired & {cell for ship in afloat for cell in ship.cells}
        assert player.afloat() == sorted(ship.length for ship in afloat)
        blocked = player.blocked()
        assert blocked <= fired - wounds
        assert wounds or blocked == fired
        if reply.sunk and afloat:
            tables = [sets.build(rules.rows, rules.cols, n, blocked) for n in player.afloat()]
            assert player.heat().tolist() == np.sum(tables, axis=0).tolist()


def told(rules, *shots, name="tables"):
    player = make_player(name, rules)
    for col, sunk in shots:
        player.observe((0, col), Reply(True, sunk))
    return player


def test_an_unclear_sinking_is_left_open_until_another_settles_it():
    rules = Rules(1, 9, (2, 2, 3))
    shots = [(8, None), (1, None), (3, None), (2, 2)]  # It sank on 1 and 2, or on 2 and 3.
    assert told(rules, *shots).blocked() == set()
    assert told(rules, *shots, (4, 2)).blocked() == {(0, 1), (0, 2), (0, 3), (0, 4)}


@pytest.mark.parametrize("name", ["checkerboard", "coarse-to-fine", "tables", "best"])
def test_a_line_of_hits_is_followed(name):
    assert told(Rules(9, 9), (3, None), (4, None), name=name).shoot() in [(0, 2), (0, 5)]


def test_tables_hunts_at_the_first_of_the_hottest_cells():
    rules = Rules(22, 35)
    referee, player = Referee(rules, draw_fleet(rules, Random(2))), make_player("tables", rules)
    hunted = 0
    while not referee.won:
        if len(player.blocked()) == len(referee.shots):
            assert player.shoot() == divmod(player.heat().argmax(), rules.cols)
            hunted += 1
        player.observe(*referee.fire(player.shoot()))
    assert hunted > 50


@every_player
def test_replies_that_no_fleet_could_give_still_get_fresh_shots(name):
    player, fired = make_player(name, Rules(5, 5)), set()
    for reply in [Reply(True, 3), *[Reply(True)] * 12, *[Reply(False)] * 12]:
        fired.add(cell := player.shoot())
        player.observe(cell, reply)
        player.observe(cell, Reply(reply.hit))
    assert len(fired) == 25
    with pytest.raises(InputError, match="every cell"):
        player.shoot()


def test_misuse_is_named():
    with pytest.raises(InputError, match="choose from brute"):
        make_player("worst", Rules())
    with pytest.raises(InputError, match="off the 50×50 board"):
        make_player("tables", Rules()).observe((50, 0), Reply(False))
    with pytest.raises(InputError, match="a ship afloat"):
        make_player("tables", Rules()).observe((0, 0), Reply(True, 7))
    with pytest.raises(InputError, match="must be a Reply"):
        make_player("tables", Rules()).observe((0, 0), (True, None))
    with pytest.raises(InputError, match="must be a Rules"):
        make_player("tables", (10, 10))


@pytest.mark.parametrize(
    ("name", "side", "most"),
    [
        ("checkerboard", 50, 1050),
        ("coarse-to-fine", 50, 875),
        ("tables", 50, 845),
        ("best", 50, 810),
        ("best", 10, 44.37),
    ],
)
def test_mean_shots_are_within_two_standard_errors_of_the_promise(name, side, most):
    rules, rng = Rules(side, side), Random(5)
    fleets = (draw_fleet(rules, rng) for _ in range(1000))
    shots = np.array([len(make_player(name, rules).play_compiled(fleet)) for fleet in fleets])
    assert shots.mean() - 2 * shots.std() / len(shots) ** 0.5 <= most
