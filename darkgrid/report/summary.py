"""The report of a cross-check, for people or as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich import box
from rich.table import Table

from darkgrid.engine.finding import Finding
from darkgrid.engine.game import Game
from darkgrid.engine.job import State
from darkgrid.engine.statistics import Stat, Totals
from darkgrid.engine.store.findings import encode_finding
from darkgrid.report.terminal import say, say_json, show
from darkgrid.result import Role, Verdict
from darkgrid.text import counted, printable

_FINDING_KEYS = "kind case place report path replay unsaved original shrunk start stop"
_HEADLINES = {
    Role.SOLVERS: "The solvers disagree",
    Role.SOLUTION: "Your solver disagrees with ours",
    Role.EXPECTED: "The expected answer is not the solvers'",
}


@dataclass(frozen=True)
class Summary:
    game: Game[Any]
    state: State
    findings: Sequence[Finding]
    complete: bool = False  # Whether it ran all that it was asked to.

    @property
    def totals(self) -> Totals:
        return Totals(self.state.tally, order=self.game.fuzz_cases.sizes)

    @property
    def discrepancies(self) -> int:
        """Return how many findings are discrepancies. The death of a worker is not one."""
        return sum(not found.lost for found in self.findings)


def report_summary(summary: Summary, as_json: bool) -> None:
    """Print the tables, any finding and the totals; or all of that as JSON."""
    facts, totals, solvers = _as_json(summary), summary.totals, summary.game.solvers
    if as_json:
        say_json(facts)
        return
    if not summary.findings or facts["cases"] > 1:
        if totals.shapes:
            show(_by_shape(totals, solvers.tag_titles))
        show(_by_size(totals, solvers.tag_titles, list(solvers.by_name)))
    if facts["left_out"]:
        say(
            f"Big cases took {facts.get('slow_share', 0):.0%} of the time. A timed run starts one "
            f"only when the small cases are ahead, so it left out {facts['left_out']:,}.\n"
            "With --cases, every case runs."
        )
    for finding in summary.findings:
        _show_finding(finding)
    cases, found = counted(facts["cases"], "case"), counted(summary.discrepancies, "discrepancy")
    unfinished = "" if summary.complete or summary.discrepancies else " so far"
    say(f"{cases}{unfinished} in {summary.state.seconds:,.1f} s: {found}.")


def _as_json(summary: Summary) -> dict[str, Any]:
    state, totals, limits = summary.state, summary.totals, ("seed", "rows", "cols", "moves")
    facts = {
        **{key: state.options[key] for key in limits if key in state.options},
        "cases": totals.of(Stat.CASES),
        **{tag: totals.of(Stat.TAG, tag) for tag in summary.game.solvers.tag_titles},
        "discrepancies": summary.discrepancies,
        "sizes": {size: totals.of(Stat.CASES, size=size) for size in totals.sizes},
        "shapes": {shape: totals.of(Stat.CASES, shape=shape) for shape in totals.shapes},
        "covered": {name: totals.of(Stat.COVERED, name) for name in totals.solvers},
        "refused": {name: totals.of(Stat.REFUSED, name) for name in totals.solvers},
        "left_out": totals.of(Stat.LEFT_OUT),
        "seconds": round(state.seconds, 3),
        "complete": summary.complete,
        "interrupted": state.interrupted,
        "findings": [_finding_as_json(summary, found) for found in summary.findings],
    }
    slow = totals.of(Stat.SLOW_MICROSECONDS)
    if timed := slow + totals.of(Stat.QUICK_MICROSECONDS):
        facts["slow_share"] = round(slow / timed, 3)
    return facts


def _finding_as_json(summary: Summary, found: Finding) -> dict[str, Any]:
    always = {"place": "", "blamed": found.blamed, "path": None, "replay": None}
    stored = encode_finding(summary.game.problem.codec, found)
    return always | {key: stored[key] for key in _FINDING_KEYS.split() if key in stored}


def _by_shape(totals: Totals, tags: Mapping[str, str]) -> Table:
    table = _table("shape", *totals.sizes, *tags.values())
    for shape in totals.shapes:
        cases = totals.of(Stat.CASES, shape=shape)
        table.add_row(
            shape,
            *(f"{totals.of(Stat.CASES, size=size, shape=shape):,}" for size in totals.sizes),
            *(f"{totals.of(Stat.TAG, tag, shape=shape) / cases:.0%}" for tag in tags),
        )
    return table


def _by_size(totals: Totals, tags: Mapping[str, str], ours: list[str]) -> Table:
    """Return the table by size. A solver has columns of its own if it refused a case."""
    columns: dict[tuple[Stat, str | None], str] = {(Stat.TAG, tag): tags[tag] for tag in tags}
    for name in totals.names(Stat.REFUSED) or ours[-1:]:
        columns[Stat.COVERED, name] = f"{name if name in ours else 'yours'} covered"
        columns[Stat.REFUSED, name] = "refused"
    if totals.of(Stat.LEFT_OUT):
        columns[Stat.LEFT_OUT, None] = "left out"

    table = _table("size", "cases", *columns.values())
    for size in *totals.sizes, None:
        cases = totals.of(Stat.CASES, size=size)
        cells = [f"{cases:,}"]
        for stat, who in columns:
            count = totals.of(stat, who, size)
            share = f" {count / cases:4.0%}" if cases and stat == Stat.TAG else ""
            cells.append(f"{count:,}{share}")
        table.add_row(size or "all", *cells)
    return table


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for title in others:
        table.add_column(printable(title), justify="right", overflow="fold")
    return table


def _show_finding(found: Finding) -> None:
    if found.lost:
        units = f"from number {found.lost.start:,} up to {found.lost.stop:,}"
        say(f"\nThe batch {units} kills every worker that runs it, so it was not judged.")
    else:
        place = f" on {printable(found.place)}" if found.place else ""
        shrunk = ", shrunk" if found.original else ""
        say(f"\n{_HEADLINES[found.blamed]}{place}{shrunk}:")
    if found.report:
        say(f"\n{found.report}\n")
    if found.verdict == Verdict.FLAKY:
        say("It did not fail when run again by itself: look for state that is kept, or for chance.")
    if found.path:
        say(f"Saved as {printable(found.path)}. To replay it:\n  {found.replay}\n")
    if found.unsaved:
        say(f"It is not saved: {found.unsaved}\n")
