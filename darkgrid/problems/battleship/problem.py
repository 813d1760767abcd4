"""Battleship's table builders, as the engine sees them."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from darkgrid.case import Input, OnInvalid
from darkgrid.engine.codec import Codec
from darkgrid.engine.game import Game, fingerprint_of
from darkgrid.engine.problem import Cases, Catalogue, Problem
from darkgrid.engine.shrinker import on_values
from darkgrid.engine.solvers import SolverJudge, Solvers
from darkgrid.engine.store.findings import read_findings
from darkgrid.engine.view import View
from darkgrid.generators.battleship import histories, shrinking
from darkgrid.impls.battleship import incremental, sets, subsets
from darkgrid.impls.battleship.faults import FAULTS
from darkgrid.impls.battleship.history import History
from darkgrid.impls.battleship.rules import Table
from darkgrid.impls.errors import InputError

NAME = "battleship"
# Stands for what the generators do. Change it whenever a seed gives other cases.
GENERATORS = "8ff5762ddbaf8081"
BUILDERS = {"sets": sets.build, "incremental": incremental.build, "subsets": subsets.build}
KEYS = ("rows", "cols", "length", "steps")


class Histories(Cases[History]):
    slow_sizes = frozenset({"large"})

    def sample(self, seed: int, index: int) -> Input[History]:
        sample = histories.sample(seed, index)
        return Input(sample.case, size=sample.size, shape=sample.shape)

    def size_at(self, index: int) -> str:
        return histories.size_at(index)

    def fingerprint(self) -> str:
        return fingerprint_of(GENERATORS, GAME)


class HistoryCodec(Codec[History]):
    def encode(self, value: History) -> dict[str, Any]:
        steps = [[list(cell) for cell in step] for step in value.steps]
        return dict(zip(KEYS, (value.rows, value.cols, value.length, steps), strict=True))

    def decode(self, record: Mapping[str, Any]) -> Input[History]:
        for key in KEYS:
            if key not in record:
                raise InputError(f'the history has no "{key}"')
        return Input(History(*(record[key] for key in KEYS)))

    def cost(self, value: History) -> int:
        return value.rows * value.cols

    def sort_key(self, value: History) -> tuple[int, ...]:
        return shrinking.sort_key(value)

    def read(
        self, path: Path, warnings: list[str], on_invalid: OnInvalid | None = None
    ) -> Sequence[Input[History]]:
        return read_findings(path, NAME, self)


class HistoryView(View[History]):
    def show(self, value: History) -> str:
        blocked, cols = set(value.blocked), range(value.cols)
        board = [
            "".join("#" if (r, c) in blocked else "." for c in cols) for r in range(value.rows)
        ]
        steps = "; ".join(" ".join(f"({r},{c})" for r, c in step) for step in value.steps)
        last = f"length {value.length}, blocked in turn: {steps or 'nothing'}"
        return "\n".join([*board, "", last])


def table_by(build: Callable[..., Table], history: History) -> Table:
    return build(history.rows, history.cols, history.length, history.blocked)


def _as_lists(table: Table) -> list[list[int]]:
    return [list(row) for row in table]


def _show_table(table: Table) -> str:
    return " / ".join(" ".join(map(str, row)) for row in table)


def _tags(history: History, table: Table) -> Sequence[str]:
    tags = []
    if any(len(step) > 1 for step in history.steps):
        tags.append("sinkings")
    if any(map(any, table)):
        tags.append("ship_fits")
    return tags


def _as_input(history: History) -> bytes:
    return json.dumps(HistoryCodec().encode(history)).encode()


_SOLVERS = Solvers[History, Table](
    reference=partial(table_by, incremental.build),
    by_name={name: partial(table_by, build) for name, build in BUILDERS.items()},
    outcome_type=tuple,
    answer_of=_as_lists,
    show=_show_table,
    tags=_tags,
    tag_titles={"sinkings": "with sinkings", "ship_fits": "ship fits"},
)
GAME: Game[History] = Game(
    Problem(
        NAME,
        Histories(),
        SolverJudge(_SOLVERS, _as_input),
        on_values(shrinking.PASSES),
        codec=HistoryCodec(),
        view=HistoryView(),
        catalogue=Catalogue(FAULTS),
    ),
    _SOLVERS,
    fuzz_cases=Histories(),
    candidates=histories.candidates,
    edge_cases=histories.edge_cases,
    replay="darkgrid battleship fuzz --tests",
)
