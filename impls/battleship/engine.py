"""The built-in players' one body: hunt while no ship is wounded, and sink while one is."""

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


class _Method(NamedTuple):
    """Tactics, as the kernels take them."""

    hunting: int
    sinking: int
    extra_ships: int
    order: Ints  # Every cell.
    passed: Ints  # One number: how many cells at the head of the order have been tried.


class BuiltInPlayer:
    """Plays a shot at a time under any referee, or a whole game in compiled code."""

    def __init__(self, rules: Rules, tactics: Tactics) -> None:
        self._rules = rules
        self._known = initial_knowledge(rules)
        tables = self._known.tables
        plan = plan_for(rules) if tactics.hunting == BY_PLAN else NO_PLAN
        self._hunt = start_hunt(tables, plan)
        order = _order(rules.rows, rules.cols, tactics.diagonals)
        passed = np.zeros(1, np.int64)
        self._method = _Method(tactics.hunting, tactics.sinking, tactics.extra_ships, order, passed)

    def shoot(self) -> Cell:
        if cell := _choose(self._known, self._hunt, self._method):
            return self._known.tables.cell(cell)
        raise InputError("every cell has been shot")

    def observe(self, cell: Cell, reply: Reply) -> None:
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
        """The length of each ship not yet sunk."""
        return [int(length) for length in self._known.tables.lengths.repeat(self._known.afloat)]

    def blocked(self) -> set[Cell]:
        """The misses, and the hits that are proved to belong to sunk ships."""
        tables = self._known.tables
        return {(r, c) for r, c in np.argwhere(tables.board(tables.blocked)).tolist()}

    def heat(self) -> Ints:
        """By row and column: the tables, summed over the ships afloat."""
        tables = self._known.tables
        return tables.board(tables.covers @ self._known.afloat)

    def play_compiled(self, fleet: Fleet) -> Ints:
        """Sink a legal fleet from the start, with no Python between shots. Returns their cells."""
        tables = self._known.tables
        ship_at = np.full(len(tables.blocked), -1, np.int64)
        for number, ship in enumerate(fleet):
            for cell in ship.cells:
                ship_at[tables.number(cell)] = number
        lengths = np.array([ship.length for ship in fleet], np.int64)
        shots = _play(self._known, self._hunt, self._method, ship_at, lengths)
        return np.column_stack(np.divmod(shots - tables.stride, tables.stride))


@functools.lru_cache(maxsize=8)
def _order(rows: int, cols: int, diagonals: Sequence[int]) -> Ints:
    """A sweep for each spacing of the diagonals, and a last one over all the other cells."""
    row, col = np.divmod(np.arange(rows * cols), cols)
    sweep = np.zeros(rows * cols)
    for apart in diagonals:
        sweep += (row + col) % apart != 1
    numbers: Ints = (row + 1) * (cols + 1) + col
    return numbers[np.argsort(sweep, kind="stable")]


@compiled
def _choose(known: Knowledge, hunt: Hunt, method: _Method) -> int:
    """The next cell, or 0 if none is left. Whatever the replies were, it has not been tried."""
    cell = 0
    if known.totals[WOUNDS] == 0:
        if method.hunting == BY_LATTICE:
            cell = hottest_near_lattice(known)
        elif method.hunting != IN_ORDER:
            cell = hottest_cell(known, hunt)
    elif method.sinking == BY_LINE:
        cell = extend_line(known)
    elif method.sinking == BY_INFERENCE:
        cell = likeliest_cell(known, method.extra_ships)
    return cell or _next_in_order(method.order, method.passed, known.tables.blocked, known.turn)


@jit_helper_no_alloc
def _next_in_order(order: Ints, passed: Ints, blocked: NDArray[np.bool_], turn: Ints) -> int:
    while passed[0] < len(order):
        cell: int = order[passed[0]]
        if not blocked[cell] and not turn[cell]:
            return cell
        passed[0] += 1
    return 0


@compiled
def _play(known: Knowledge, hunt: Hunt, method: _Method, ship_at: Ints, lengths: Ints) -> Ints:
    """Most shots are misses in a hunt. Those go round `_choose` and `learn`, because numba counts a
    reference to each array at each call, and that would take longer than the shot itself.
    """
    tables, totals, bounds, state = known.tables, known.totals, hunt.bounds, hunt.state
    covers, by_kind = tables.covers, known.afloat
    shots, fired = np.empty(len(method.order), np.int64), 0
    unhit, afloat = lengths.copy(), len(lengths)
    while afloat and fired < len(shots):
        cell = 0 if totals[WOUNDS] else next_at_level(covers, by_kind, bounds, state)
        shots[fired] = cell = cell or _choose(known, hunt, method)
        fired += 1
        ship = ship_at[cell]
        if ship < 0:
            block(tables, cell)
        else:
            unhit[ship] -= 1
            afloat -= unhit[ship] == 0
            record_reply(known, cell, ship >= 0, 0 if unhit[ship] else lengths[ship])
    return shots[:fired]
