"""The class behind every built-in player. It hunts until it hits a ship, and then sinks it."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from darkgrid.impls.battleship.diagonal_plan import NO_PLAN, plan_for
from darkgrid.impls.battleship.hunt_by_heat import Hunt, hottest_cell, next_at_level, start_hunt
from darkgrid.impls.battleship.hunt_by_lattice import hottest_near_lattice
from darkgrid.impls.battleship.incremental import Ints, block
from darkgrid.impls.battleship.knowledge import (
    WOUNDS,
    Knowledge,
    initial_knowledge,
    is_untried,
    record_reply,
)
from darkgrid.impls.battleship.rules import Cell, Fleet, Reply, Rules, check_cell
from darkgrid.impls.battleship.sink_by_inference import likeliest_cell
from darkgrid.impls.battleship.sink_by_line import extend_line
from darkgrid.impls.battleship.tactics import (
    BY_INFERENCE,
    BY_LATTICE,
    BY_LINE,
    BY_PLAN,
    IN_ORDER,
    Tactics,
)
from darkgrid.impls.errors import InputError
from darkgrid.impls.jit import compiled, jit_helper_no_alloc


class _KernelTactics(NamedTuple):
    """Tactics in the form that the numba kernels take."""

    hunting: int
    sinking: int
    extra_ships: int
    order: Ints  # Every cell, in the fixed order.
    cursor: Ints  # One number: how many cells at the head of the order have been tried.


class BuiltInPlayer:
    """A player that plays one shot at a time under a referee, or a whole game in compiled code."""

    def __init__(self, rules: Rules, tactics: Tactics) -> None:
        self._rules = rules
        self._known = initial_knowledge(rules)
        plan = plan_for(rules) if tactics.hunting == BY_PLAN else NO_PLAN
        self._hunt = start_hunt(self._known.tables, plan)
        self._tactics = _KernelTactics(
            tactics.hunting,
            tactics.sinking,
            tactics.extra_ships,
            order=_fixed_order(rules.rows, rules.cols, tactics.diagonals),
            cursor=np.zeros(1, np.int64),
        )

    def shoot(self) -> Cell:
        """Return the next cell to shoot. Raise InputError if every cell has been shot."""
        if cell := _choose(self._known, self._hunt, self._tactics):
            return self._known.tables.cell(cell)
        raise InputError("every cell has been shot")

    def observe(self, cell: Cell, reply: Reply) -> None:
        """Record the reply to a shot at `cell`. Raise InputError if it sinks no ship afloat."""
        if not isinstance(reply, Reply):
            raise InputError(f"the reply must be a Reply(hit, sunk), not {reply!r:.60}")
        known = self._known
        number = known.tables.number(check_cell(self._rules.rows, self._rules.cols, cell))
        if not is_untried(known, number):
            return  # A repeated shot tells nothing new.
        if reply.sunk is not None and not (reply.hit and reply.sunk in self.afloat()):
            raise InputError(f"{reply} at {cell} cannot be: it must hit and sink a ship afloat")
        record_reply(known, number, bool(reply.hit), int(reply.sunk or 0))

    def afloat(self) -> list[int]:
        """Return the length of each ship that is not yet sunk."""
        return [int(length) for length in self._known.tables.lengths.repeat(self._known.afloat)]

    def blocked(self) -> set[Cell]:
        """Return the misses, and the hits that are proved to belong to sunk ships."""
        tables = self._known.tables
        return {(r, c) for r, c in np.argwhere(tables.board(tables.blocked)).tolist()}

    def heat(self) -> Ints:
        """Return the heat by row and column: the sum of the tables of the ships afloat."""
        tables = self._known.tables
        return tables.board(tables.covers @ self._known.afloat)

    def play_compiled(self, fleet: Fleet) -> Ints:
        """Play a new game against a legal `fleet` in compiled code, and return the cells shot."""
        tables = self._known.tables
        ship_at = np.full(len(tables.blocked), -1, np.int64)
        for number, ship in enumerate(fleet):
            for cell in ship.cells:
                ship_at[tables.number(cell)] = number
        lengths = np.array([ship.length for ship in fleet], np.int64)
        shots = _play(self._known, self._hunt, self._tactics, ship_at, lengths)
        return np.column_stack(np.divmod(shots - tables.stride, tables.stride))


@functools.lru_cache(maxsize=8)
def _fixed_order(rows: int, cols: int, diagonals: Sequence[int]) -> Ints:
    """Return the numbers of all cells, in the order in which an IN_ORDER hunt shoots them.

    The order has one sweep for each spacing in `diagonals`, and a last one over the other cells.
    """
    row, col = np.divmod(np.arange(rows * cols), cols)
    sweep = np.zeros(rows * cols)
    for spacing in diagonals:
        sweep[(row + col) % spacing != 1] += 1
    numbers: Ints = (row + 1) * (cols + 1) + col
    return numbers[np.argsort(sweep, kind="stable")]


@compiled
def _choose(known: Knowledge, hunt: Hunt, tactics: _KernelTactics) -> int:
    """Return the next cell to shoot, or 0 if none is left.

    The cell is an untried one, even if the replies contradict each other.
    """
    cell = 0
    if known.totals[WOUNDS] == 0:
        if tactics.hunting == BY_LATTICE:
            cell = hottest_near_lattice(known)
        elif tactics.hunting != IN_ORDER:
            cell = hottest_cell(known, hunt)
    elif tactics.sinking == BY_LINE:
        cell = extend_line(known)
    elif tactics.sinking == BY_INFERENCE:
        cell = likeliest_cell(known, tactics.extra_ships)
    return cell or _next_in_order(tactics.order, tactics.cursor, known.tables.blocked, known.turn)


@jit_helper_no_alloc
def _next_in_order(order: Ints, cursor: Ints, blocked: NDArray[np.bool_], turn: Ints) -> int:
    """Move `cursor` on to the first untried cell of `order` and return that cell, or 0."""
    while cursor[0] < len(order):
        cell: int = order[cursor[0]]
        if not blocked[cell] and not turn[cell]:
            return cell
        cursor[0] += 1
    return 0


@compiled
def _play(
    known: Knowledge, hunt: Hunt, tactics: _KernelTactics, ship_at: Ints, lengths: Ints
) -> Ints:
    """Play until every ship is sunk, and return the numbers of the cells shot.

    Most shots are misses in a hunt. Those bypass `_choose` and `record_reply`, because numba counts
    a reference to each array at each call, and that would take longer than the shot itself.
    """
    tables, totals, bounds, state = known.tables, known.totals, hunt.bounds, hunt.state
    covers, afloat_by_kind = tables.covers, known.afloat
    shots = np.empty(len(tactics.order), np.int64)
    fired = 0
    unhit = lengths.copy()
    afloat = len(lengths)
    while afloat and fired < len(shots):
        cell = 0
        if totals[WOUNDS] == 0:
            cell = next_at_level(covers, afloat_by_kind, bounds, state)
        if cell == 0:
            cell = _choose(known, hunt, tactics)
        shots[fired] = cell
        fired += 1
        ship = ship_at[cell]
        if ship < 0:
            block(tables, cell)
        else:
            unhit[ship] -= 1
            sunk = 0
            if unhit[ship] == 0:
                afloat -= 1
                sunk = lengths[ship]
            # For a literal True, numba would compile `record_reply` a second time.
            record_reply(known, cell, ship >= 0, sunk)
    return shots[:fired]
