"""Hypothesis strategies of games and of shot histories."""

from random import Random

from hypothesis import strategies as st

from darkgrid.generators.battleship.layouts import LAYOUTS, place_ships
from darkgrid.impls.battleship.history import History
from darkgrid.impls.battleship.rules import Fleet, Rules, Ship


@st.composite
def games(draw: st.DrawFn, max_side: int = 12) -> tuple[Rules, Fleet]:
    """Draw rules and a legal fleet, either from a layout or ship by ship, which shrinks well."""
    rows, cols = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    layout = draw(st.sampled_from([None, *LAYOUTS]))
    if layout:
        fleet = LAYOUTS[layout](rows, cols, Random(draw(st.integers(0, 2**64))))
    else:
        places = st.integers(0, rows - 1), st.integers(0, cols - 1)
        ships = st.builds(Ship, *places, st.integers(1, max(rows, cols)), st.booleans())
        fleet = place_ships(rows, cols, draw(st.lists(ships, min_size=3))) or (
            Ship(0, 0, 1, False),
        )
    return Rules(rows, cols, [ship.length for ship in fleet]), fleet


@st.composite
def histories(draw: st.DrawFn, max_side: int = 6) -> History:
    """Draw a history whose steps are single cells and whole ships of a legal fleet."""
    rules, fleet = draw(games(max_side))
    misses = st.tuples(st.tuples(st.integers(0, rules.rows - 1), st.integers(0, rules.cols - 1)))
    steps = draw(st.lists(misses | st.sampled_from([ship.cells for ship in fleet])))
    return History(rules.rows, rules.cols, draw(st.integers(1, max_side)), steps)
