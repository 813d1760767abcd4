"""Battleship's table builders, as the engine sees them."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from darkgrid.generators.battleship import histories, shrinking
from darkgrid.generators.protocol import Sample
from darkgrid.impls.battleship import incremental, sets, subsets
from darkgrid.impls.battleship.faults import FAULTS
from darkgrid.impls.battleship.history import History
from darkgrid.impls.battleship.rules import Table
from darkgrid.impls.errors import InputError
from darkgrid.problem import OnInvalid, Problem, Record
from darkgrid.search.checkpoint import stream_digest
from darkgrid.search.findings import read_findings

BUILDERS = {"sets": sets.build, "incremental": incremental.build, "subsets": subsets.build}
KEYS = ("rows", "cols", "length", "steps")


def table_by(build: Callable[..., Table], history: History) -> Table:
    return build(history.rows, history.cols, history.length, history.blocked)


class Tables(Problem[History, Table]):
    name = "battleship"
    solvers = {name: partial(table_by, build) for name, build in BUILDERS.items()}  # noqa: RUF012
    result_type = tuple
    faults = FAULTS
    passes = shrinking.PASSES
    slow_sizes = frozenset({"large"})
    tag_titles = {"sinkings": "with sinkings", "ship_fits": "ship fits"}  # noqa: RUF012
    replay = "darkgrid battleship fuzz --tests"

    def sample(self, seed: int, index: int) -> Sample[History]:
        return histories.sample(seed, index)

    def size_at(self, index: int) -> str:
        return histories.size_at(index)

    def fingerprint(self) -> str:
        return stream_digest(self)

    def candidates(self) -> Iterable[History]:
        return histories.candidates()

    def edge_cases(self) -> Iterable[tuple[str, History]]:
        return histories.edge_cases()

    def input_of(self, case: History) -> bytes:
        return json.dumps(self.encode(case)).encode()

    def solve(self, case: History) -> Table:
        return table_by(incremental.build, case)

    def answer(self, result: Table) -> list[list[int]]:
        return [list(row) for row in result]

    def weight(self, case: History) -> tuple[int, ...]:
        return shrinking.sort_key(case)

    def encode(self, case: History) -> dict[str, Any]:
        steps = [[list(cell) for cell in step] for step in case.steps]
        return dict(zip(KEYS, (case.rows, case.cols, case.length, steps), strict=True))

    def decode(self, record: Mapping[str, Any]) -> History:
        for key in KEYS:
            if key not in record:
                raise InputError(f'the history has no "{key}"')
        return History(*(record[key] for key in KEYS))

    def read(self, path: Path, on_invalid: OnInvalid | None = None) -> list[Record[History]]:
        return read_findings(path, self)

    def show_case(self, case: History) -> str:
        blocked, cols = set(case.blocked), range(case.cols)
        board = ["".join(".#"[(r, c) in blocked] for c in cols) for r in range(case.rows)]
        steps = "; ".join(" ".join(f"({r},{c})" for r, c in step) for step in case.steps)
        return "\n".join(
            [*board, "", f"length {case.length}, blocked in turn: {steps or 'nothing'}"]
        )

    def show_result(self, result: Table) -> str:
        return " / ".join(" ".join(map(str, row)) for row in result)

    def tags(self, case: History, result: Table) -> Iterator[str]:
        if any(len(step) > 1 for step in case.steps):
            yield "sinkings"
        if any(map(any, result)):
            yield "ship_fits"


PROBLEM = Tables()
