"""A game: a problem that comes with several solvers, a catalogue of faults and a corpus."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from darkgrid.case import V
from darkgrid.engine.problem import Cases, Problem
from darkgrid.engine.solvers import CrossCheck, Solvers
from darkgrid.impls.catalogue import Fault
from darkgrid.text import digest


@dataclass(frozen=True)
class Game(Generic[V]):
    problem: Problem[V]  # As solutions meet it.
    solvers: Solvers[V, Any]
    fuzz_cases: Cases[V]  # Weighted for a search in which the slow solvers take part.
    candidates: Callable[[], Iterable[V]]  # The corpus looks for its counterexamples among these,
    edge_cases: Callable[[], Iterable[tuple[str, V]]]  # and adds these named cases to them.
    replay: str  # The command that cross-checks a saved case, given its path after this.

    @property
    def name(self) -> str:
        return self.problem.name

    @property
    def faults(self) -> Sequence[Fault[V]]:
        return self.problem.catalogue.faults

    def cross_checked(self) -> Problem[V]:
        """Return the problem with all the solvers as its judge."""
        judge: CrossCheck[V] = CrossCheck(self.solvers, self.problem.judge.stdin)
        return replace(self.problem, cases=self.fuzz_cases, judge=judge)


def fingerprint_of(generators: str, game: Game[Any]) -> str:
    """Return a digest of `generators` and of some cases, which also depend on Python's `random`."""
    cases = [game.fuzz_cases.sample(0, index) for index in range(16)]
    return digest(generators + json.dumps([game.problem.codec.encode(c.value) for c in cases]))
