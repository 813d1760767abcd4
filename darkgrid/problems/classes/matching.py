"""Comparing the results of two methods, as the sites do."""

import json
import math
from dataclasses import dataclass
from typing import Any

from darkgrid.method import as_json
from darkgrid.problems.programs.matching import Difference, Matching, shared_length


@dataclass(frozen=True)
class JsonMatching(Matching):
    """The tolerance holds only for doubles. Integers and strings must be equal."""

    any_order: bool = False

    def first_difference(self, output: str, answer: str) -> Difference | None:
        if output == answer:
            return None
        try:
            why = self._mismatch(self._value(output), self._value(answer), "the result")
        except (ValueError, RecursionError):  # A reference that is a program printed plain text.
            return super().first_difference(output, answer)
        if why is None:
            return None
        at = shared_length(output, answer)
        return Difference((at, at + 1), (at, at + 1), why)

    def _value(self, text: str) -> Any:
        value = json.loads(text if self.case_sensitive else text.lower())
        return _in_order(value) if self.any_order else value

    def _mismatch(self, got: Any, due: Any, place: str) -> str | None:
        if isinstance(got, list) and isinstance(due, list):
            if len(got) != len(due):
                return f"the length of {place} is {len(got)}, not {len(due)}"
            for at, pair in enumerate(zip(got, due, strict=True)):
                if why := self._mismatch(*pair, f"{place.removeprefix('the ')}[{at}]"):
                    return why
            return None
        if {type(got), type(due)} in ({float}, {int, float}):
            if math.isclose(got, due, rel_tol=self.relative or 0, abs_tol=self.absolute or 0):
                return None
        elif got == due:  # Python's True is its 1, and the sites accept either for the other.
            return None
        return f"{place} is {as_json(got):.40}, not {as_json(due):.40}"


def _in_order(value: Any) -> Any:
    return sorted(map(_in_order, value), key=as_json) if isinstance(value, list) else value
