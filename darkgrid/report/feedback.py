"""The reports of `stress` beyond a terminal: a page for each, and a table or spreadsheet of all."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from darkgrid.excerpts import first_error
from darkgrid.files import write_atomically
from darkgrid.pages import Failure
from darkgrid.report.stress import Report
from darkgrid.report.terminal import say, show, table_of
from darkgrid.result import Verdict
from darkgrid.text import counted, digest, duration, printable

MOST_IN_A_CELL = 30_000  # Characters. A spreadsheet refuses many more.
CUT = "… (cut short)"
MOST_IN_A_ROW = 36  # Of a counterexample in the table; a longer one is given by its size.
NOT_TEXT = re.compile(r"\s*[=+@-]|(?!(?:0|[1-9]\d{0,10})\Z)[\d.][\d.,:/eE%+-]*\Z")
COLUMNS = (
    "solution status counterexample expected got likely slowest_seconds cases detail saved page"
)


def write_feedback(path: Path, report: Report, force: bool) -> None:
    """Write a page on the counterexample, or on the slowest case of a solution that passed."""
    case, problem = report.counterexample, report.problem
    title, failure, notes = f"{report.solution}: {report.standing}", None, {"Result": str(report)}
    if case is not None:
        expected, got = report.facts.get("expected", ""), report.facts.get("got", "")
        saved = report.saved and problem.codec.replayed_from(report.saved, case)
        failure = Failure(
            expected,
            got,
            report.detail,
            report.likely,
            report.output,
            input=problem.judge.stdin(case),
            replay=report.replay or "",
            saved=str(saved or ""),
        )
        notes = {label: said for label, said in (("Expected", expected), ("Got", got)) if said}
    case = report.coverage.slowest if report.passed else case
    problem.view.write_page(path, case, title, notes, failure, force)


def page_paths(folder: Path, solutions: Sequence[Path]) -> list[Path]:
    """Named after as much of each path as tells it from the others."""
    depth = max(len(path.parts) for path in solutions)
    for kept in range(1, depth + 1):
        names = ["-".join(path.parts[-kept:]).strip("/.-")[-200:] for path in solutions]
        if len({name.lower() for name in names}) == len(names):
            return [folder / f"{name}.html" for name in names]
    return [folder / f"{digest(str(path))}.html" for path in solutions]


def show_class(reports: Sequence[Report]) -> None:
    table = table_of(["solution", "status", "counterexample", "likely mistake"], ["slowest"])
    for report in reports:
        seconds = _slowest(report)
        cells = report.solution, report.standing, _in_short(report), _mistakes(report)
        table.add_row(*map(printable, cells), duration(seconds) if seconds else "")
    show(table)
    passed = sum(report.standing == Verdict.PASSED for report in reports)
    say(f"\n{passed} of {counted(len(reports), 'solution')} passed.")


def write_csv(path: Path, reports: Sequence[Report], pages: Sequence[Path | None]) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(COLUMNS.split())
    for report, page in zip(reports, pages, strict=True):
        case = report.counterexample
        shown = "" if case is None else report.problem.view.show(case)
        texts = (
            report.solution,
            report.standing,
            shown,
            report.expected,
            report.got,
            _mistakes(report),
        )
        numbers = round(_slowest(report), 4), report.cases
        writer.writerow(
            [*map(_cell, texts), *numbers, *map(_cell, (report.detail, report.saved, page))]
        )
    write_atomically(path, "\ufeff" + sheet.getvalue())  # Without the mark, Excel guesses wrongly.


def _cell(value: object) -> str:
    """An apostrophe keeps a spreadsheet from taking text for a formula, or respelling a number."""
    text = printable(str(value or "").removesuffix("\n")[: MOST_IN_A_CELL + 1], keep="\n")
    if len(text) > MOST_IN_A_CELL:
        text = text[: MOST_IN_A_CELL - len(CUT)] + CUT
    return f"'{text}" if NOT_TEXT.match(text) else text


def _in_short(report: Report) -> str:
    if (case := report.counterexample) is None:
        error = first_error(report.detail) or report.detail
        return error.removeprefix(report.solution).lstrip(": ")[: 2 * MOST_IN_A_ROW]
    text = report.problem.view.show(case).strip().replace("\n\n", "  ").replace("\n", "/")
    return text if len(text) <= MOST_IN_A_ROW else report.problem.view.describe_size(case)


def _mistakes(report: Report) -> str:
    return " or ".join(report.diagnosis.faults if report.diagnosis else ())


def _slowest(report: Report) -> float:
    return max(report.coverage.slowest_seconds, report.result.seconds)
