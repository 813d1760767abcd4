"""What `bench` measured: as a table, as JSON and as a plot."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.problem import Problem
from darkgrid.plots import drawing, legend
from darkgrid.report.terminal import say, show, table_of
from darkgrid.result import Verdict
from darkgrid.text import counted, duration, printable

Curves = dict[str, dict[str, list[tuple[int, float]]]]  # By dimension and by name: size and time.


@dataclass(frozen=True)
class Row:
    """One program's times, which leave out its start-up."""

    name: str
    status: Verdict
    detail: str = ""
    median_seconds: float | None = None
    slowest_seconds: float | None = None
    start_seconds: float | None = None
    peak_megabytes: float | None = None
    slowest_case: Input[Any] | None = None
    counterexample: Input[Any] | None = None
    saved: str | None = None  # The file of its slowest case.


@dataclass(frozen=True)
class Ranking:
    problem: Problem[Any]
    rows: Sequence[Row]  # The fastest first.
    cases: Sequence[Input[Any]]
    curves: Curves
    warnings: Sequence[str]


def ranking_as_json(ranking: Ranking) -> dict[str, Any]:
    def encoded(case: Input[Any] | None) -> dict[str, Any] | None:
        return ranking.problem.codec.encode(case.value) if case else None

    def as_json(row: Row) -> dict[str, Any]:
        return vars(row) | {
            "slowest_case": encoded(row.slowest_case),
            "counterexample": encoded(row.counterexample),
            "ratio": _ratio(ranking, row),
        }

    rows = list(map(as_json, ranking.rows))
    return {"cases": len(ranking.cases), "rows": rows, "warnings": ranking.warnings}


def show_ranking(ranking: Ranking) -> None:
    problem = ranking.problem
    values = [case.value for case in ranking.cases]
    largest = problem.view.describe_size(max(values, key=problem.codec.cost))
    say(f"{counted(len(ranking.cases), 'case')}, up to {largest}. Times are of the CPU.\n")
    table = table_of(["solution", "answers"], ["median", "slowest", "ratio", "start-up", "memory"])
    for row in ranking.rows:
        ratio = _ratio(ranking, row)
        table.add_row(
            printable(row.name),
            "right" if row.status == Verdict.PASSED else row.status,
            *(
                duration(s) if s and ratio else ""
                for s in (row.median_seconds, row.slowest_seconds)
            ),
            "" if ratio is None else f"{ratio:,.{1 if ratio < 100 else 0}f}×",
            duration(row.start_seconds) if row.start_seconds and ratio else "",
            "" if row.peak_megabytes is None else f"{row.peak_megabytes:,.0f} MB",
        )
    show(table)
    if remarks := [
        f"{row.name}: {text}" for row in ranking.rows for text in _remarks(ranking, row)
    ]:
        say("\n" + "\n".join(remarks))


def plot_curves(path: Path, dimensions: Curves) -> None:
    with drawing(path, len(dimensions)) as panels:
        for axes, (title, curves) in zip(panels, dimensions.items(), strict=True):
            drawn = {name: points for name, points in curves.items() if points}
            for points in drawn.values():
                axes.loglog(*zip(*points, strict=True), marker=".")
            values = sorted({value for points in drawn.values() for value, _ in points})
            axes.set_xticks(values[::2], [f"{value:,}" for value in values[::2]])
            axes.set_xticks([], minor=True)
            axes.set(xlabel=title, ylabel="CPU seconds")
            legend(axes, list(drawn))


def _remarks(ranking: Ranking, row: Row) -> list[str]:
    remarks, describe_size = [], ranking.problem.view.describe_size
    if row.counterexample is not None:
        how = "".join(row.detail.splitlines()[:1]) or row.status
        remarks.append(f"on {describe_size(row.counterexample.value)}: {how}")
    elif row.detail:
        remarks.append(row.detail)
    if row.saved:
        remarks.append(f"its slowest case is saved as {row.saved}")
    return remarks


def _ratio(ranking: Ranking, row: Row) -> float | None:
    fastest = ranking.rows[0].median_seconds
    return row.median_seconds / fastest if row.median_seconds and fastest else None
