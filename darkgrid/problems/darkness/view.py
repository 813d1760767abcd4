"""How a Darkness case is shown in a report."""

from collections.abc import Mapping
from pathlib import Path

from darkgrid.engine.view import View
from darkgrid.impls.darkness import ALICE_WINS, BOB_WINS, Case, Outcome
from darkgrid.pages import Failure
from darkgrid.problems.darkness.explain import explain, folded
from darkgrid.problems.darkness.formats import as_literals
from darkgrid.problems.darkness.replay import write_darkness_page
from darkgrid.result import Result
from darkgrid.text import counted

CELLS_SHOWN = 12


class DarknessView(View[Case]):
    known_cases = "of the corpus"

    def show(self, value: Case) -> str:
        """Return the board, a blank line, and each chunk; or for a long walk, its repeats."""
        return "\n".join([*value.field, "", *(folded(value.walk) or value.moves)])

    def describe_size(self, value: Case) -> str:
        return f"{value.rows}×{value.cols} with {counted(len(value.walk), 'move')}"

    def doubt(self, source: str) -> str:
        if "wins" in source.lower() or "darkness" in source.lower():
            return ""
        return (
            "it was judged as a solution of Darkness; for another problem, "
            "give --ref with --samples, --input or --gen"
        )

    def facts(self, result: Result, language: str) -> dict[str, str]:
        assert result.case
        got = result.got or ""
        if result.got is not None and got not in (ALICE_WINS, BOB_WINS):
            got = repr(got[:200])
        return {
            "expected": result.expected,
            "got": got,
            "why": explain(result.case.value),
            "paste": as_literals(
                result.case.value, "[]" if language.startswith("Python") else "{}"
            ),
        }

    def write_page(
        self,
        path: Path,
        value: Case | None,
        title: str,
        notes: Mapping[str, str],
        failure: Failure | None,
        force: bool,
    ) -> None:
        if value is None:
            super().write_page(path, value, title, notes, failure, force)
            return
        notes = {} if failure else {"This is its slowest case": notes["Result"]}
        write_darkness_page(path, value, title=title, notes=notes, failure=failure, force=force)


def show_outcome(outcome: Outcome) -> str:
    words = [outcome.verdict]
    if outcome.caught_on is not None:
        words.append(f"caught in round {outcome.caught_on:,}")
    if cells := sorted(outcome.survivors):
        shown = " ".join(f"({r},{c})" for r, c in cells[:CELLS_SHOWN])
        if len(cells) > CELLS_SHOWN:
            shown += " ..."
        words.append(f"on {counted(len(cells), 'cell')} at the end: {shown}")
    return ", ".join(words)
