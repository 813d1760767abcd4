from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from darkgrid.impls.battleship import Reply, Rules
from darkgrid.impls.battleship.fleets import CountingSampler, RejectionSampler, draw_fleet
from darkgrid.impls.battleship.markov_chain import MarkovChainSampler
from darkgrid.impls.battleship.referee import Foul, Referee
from darkgrid.impls.battleship.rejection_sampling import CompiledRejectionSampler
from darkgrid.impls.battleship.rules import Ship
from darkgrid.impls.errors import InputError

RULES = Rules(2, 3, (3, 2))
FLEET = (Ship(0, 0, 3, False), Ship(1, 0, 2, False))


class Script:
    def __init__(self, *cells):
        self.cells = list(cells)

    def shoot(self):
        return self.cells.pop(0) if len(self.cells) > 1 else self.cells[0]

    def observe(self, cell, reply):
        pass


def test_repeats_count_and_sink_nothing_and_the_game_ends_at_the_last_sinking():
    referee = Referee(RULES, FLEET)
    cells = (1, 2), (1, 2), (1, 0), (1, 0), (1, 1), (1, 1), (0, 0), [0, 2], np.array([0, 1])
    referee.play(Script(*cells, (1, 2)))
    miss, hit = Reply(False), Reply(True)
    expected = [miss, miss, hit, hit, Reply(True, 2), hit, hit, hit, Reply(True, 3)]
    assert [reply for _, reply in referee.shots] == expected


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ((2, 0), r"shot 1: \(2, 0\) is off the 2×3 board"),
        ((0, -1), "off the 2×3 board"),
        ((0.5, 1), "not a .row, column. pair"),
        (None, "None is not"),
        ((0, 0), "cap of 120 shots"),
    ],
)
def test_fouls(cell, cause):
    with pytest.raises(Foul, match=cause):
        Referee(RULES, FLEET).play(Script(cell))


@pytest.mark.parametrize("fleet", [FLEET[:1], (FLEET[0], Ship(0, 0, 2, True))])
def test_an_illegal_fleet_is_refused(fleet):
    with pytest.raises(InputError, match="fleet"):
        Referee(RULES, fleet)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 5), "rows must be"),
        ((5, 101), "cols must be"),
        ((5.0, 5), "rows must be"),
        ((5, 5, ()), "no ship"),
        ((5, 5, 3), "list of lengths"),
        ((5, 5, (0,)), "length must be"),
        ((4, 4), "longer than the board"),
        ((5, 3), "needs 17 cells of 15"),
        ((6, 6, [4] * 9), "overlap however they lie"),
        pytest.param((30, 30, [5, 4, 3] * 72), "too tight", marks=pytest.mark.slow),
    ],
)
def test_rules_that_cannot_be_played(arguments, cause):
    with pytest.raises(InputError, match=cause):
        draw_fleet(Rules(*arguments), Random(1))


def every_fleet(rules):
    def placements(length):
        starts = product(range(rules.rows), range(rules.cols), [length], [False, True])
        ships = {Ship(*start).cells for start in starts}
        return [s for s in ships if s[-1][0] < rules.rows and s[-1][1] < rules.cols]

    fleets = product(*map(placements, rules.fleet))
    return {frozenset(f) for f in fleets if len(set().union(*f)) == sum(rules.fleet)}


@pytest.mark.parametrize(
    ("rules", "method"),
    [
        (Rules(3, 4, (3, 2)), RejectionSampler),
        (Rules(2, 4, (3, 2, 2)), CompiledRejectionSampler),
        (Rules(3, 4, (3, 2, 2)), CountingSampler),
        (Rules(3, 3, (3, 2)), MarkovChainSampler),
        (Rules(1, 8, (3, 2, 2)), CountingSampler),
        (Rules(2, 3, (2, 1, 1)), None),
    ],
)
def test_every_fleet_is_as_likely_as_any_other(rules, method):
    fleets, rng = every_fleet(rules), Random(1)
    draw = method(rules).draw if method else lambda rng: draw_fleet(rules, rng)
    seen = Counter(frozenset(s.cells for s in draw(rng)) for _ in range(60 * len(fleets)))
    assert set(seen) == fleets
    chi_squared = sum((count - 60) ** 2 / 60 for count in seen.values())
    assert chi_squared < len(fleets) + 4 * (2 * len(fleets)) ** 0.5


def test_the_markov_chain_on_a_crowded_board_matches_exact_draws():
    """Ships placed wherever there is room would keep further from the border."""
    rules, rng = Rules(5, 6, (4, 3, 3, 2, 2, 2, 2)), Random(1)

    def traits(ships):
        cells = [cell for ship in ships for cell in ship.cells]
        return sum(r in (0, 4) or c in (0, 5) for r, c in cells), sum(s.down for s in ships)

    exact, chained = (
        np.array([traits(method.draw(rng)) for _ in range(2000)])
        for method in (CountingSampler(rules), MarkovChainSampler(rules))
    )
    errors = np.sqrt((exact.var(axis=0) + chained.var(axis=0)) / 2000)
    assert (abs(exact.mean(axis=0) - chained.mean(axis=0)) < 3 * errors).all()


def test_ships_that_can_move_but_never_turn_get_no_markov_chain():
    assert not MarkovChainSampler(Rules(20, 21, [20] * 8)).rounds


def test_counting_finds_the_domino_tilings_of_a_chessboard():
    assert CountingSampler(Rules(8, 8, [2] * 32)).total == 12_988_816


@pytest.mark.parametrize(
    "rules",
    [
        Rules(10, 10, [10] * 10),
        Rules(10, 10, [5, 4, 3, 3, 2] * 3),
        Rules(1, 100, [5, 4, 3] * 8),
        Rules(9, 9, [1] * 81),
        Rules(100, 100),
        Rules(50, 50, [5, 4, 3, 3, 2] * 40),
    ],
)
def test_full_crowded_and_large_boards_get_a_legal_fleet(rules):
    assert not Referee(rules, draw_fleet(rules, Random(1))).won
