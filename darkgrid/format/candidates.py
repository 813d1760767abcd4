"""The link between the shrinker, which compares texts, and the passes, which edit columns."""

from collections.abc import Callable
from typing import Protocol

from darkgrid.format.columns import Column, Columns
from darkgrid.format.editing import settle
from darkgrid.format.planning import Plan
from darkgrid.format.rules import Rule, all_hold
from darkgrid.generators.protocol import Shrinking


class Shrinkable(Protocol):
    """What the passes need of a `Format`."""

    @property
    def plan(self) -> Plan: ...

    @property
    def rules(self) -> tuple[Rule, ...]: ...

    def read_columns(self, text: str) -> Columns: ...

    def encode(self, columns: Columns) -> str: ...


class Failure:
    """The simplest failing input so far, as columns."""

    def __init__(self, format: Shrinkable, state: Shrinking[str]) -> None:
        self._format, self._state = format, state
        self.plan = format.plan
        self.layout = format.plan.layout
        self.columns = format.read_columns(state.best)
        # A name that the rules give no lower bound keeps to the default one, if it does now.
        kept = [rule for rule in self.plan.assumptions if not rule.broken_rows(self.columns)]
        self._rules = (*kept, *format.rules)

    def attempt(self, columns: Columns | None) -> bool:
        """Make `columns` the best if they fail too. If they break a rule, mend them first."""
        if columns is not None and not all_hold(self._rules, columns):
            columns = settle(self.plan, columns)
            if not all_hold(self._rules, columns):
                columns = None
        if columns is None:
            return self._state.attempt(None)  # This lets the shrinker watch the time.
        if not self._state.attempt(self._format.encode(columns)):
            return False
        self.columns = columns
        return True

    def replace(self, changes: dict[str, Column]) -> bool:
        """Attempt the input with some columns changed."""
        is_new = any(self.columns[name] != column for name, column in changes.items())
        return is_new and self.attempt({**self.columns, **changes})


def try_chunks(count: int, change: Callable[[range], bool], most_parts: int | None) -> None:
    """Call `change` on ever shorter stretches of `count` items, until there are `most_parts`.

    It returns whether the stretch is gone. The last comes first, so the others keep their places.
    """
    length = count
    while length >= 1 and (most_parts is None or count <= most_parts * length):
        for stop in range(count, 0, -length):
            stretch = range(max(0, stop - length), stop)
            if change(stretch):
                count -= len(stretch)
        # Powers of two keep an even length even.
        length = min(length, count)
        length = 1 << (length - 1).bit_length() >> 1 if length else 0
