"""How a problem's cases are shown to people."""

from collections.abc import Mapping
from pathlib import Path
from typing import Generic

from darkgrid.case import Input, V
from darkgrid.decoding import encoded
from darkgrid.excerpts import contrasted
from darkgrid.pages import REPORT, Failure, write_page
from darkgrid.result import Result
from darkgrid.text import counted


class View(Generic[V]):
    """This one shows a case as its text. A game's subclass draws a board."""

    known_cases = "known"  # What a report calls the cases that every solution meets first.
    input_format: str | None = None

    def show(self, value: V) -> str:
        return str(value)

    def describe_size(self, value: V) -> str:
        return f"an input of {counted(len(encoded(self.show(value))), 'byte')}"

    def doubt(self, source: str) -> str:
        """Return a hint if this source code seems to solve another problem."""
        return ""

    def legality(self, case: Input[V]) -> str:
        """Return why the case is taken to be legal, as the JSON report has it."""
        return "validated"

    def setting(self) -> dict[str, str]:
        """Return what every report says about the problem, by label."""
        return {}

    def facts(self, result: Result, language: str) -> dict[str, str]:
        """Return what a report says about a failure, by label."""
        expected, got = contrasted(str(result.expected or ""), result.got)
        return {"expected": expected, "got": got}

    def write_page(
        self,
        path: Path,
        value: V | None,
        title: str,
        notes: Mapping[str, str],
        failure: Failure | None,
        force: bool,
    ) -> None:
        """Write the page of a report. `value` is its counterexample, or else its slowest case."""
        write_page(path, REPORT, {}, title=title, notes=notes, failure=failure, force=force)
