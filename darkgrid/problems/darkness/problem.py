"""Darkness, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any, Self

from darkgrid.generators.darkness import corpus_cases, sampling, shrinking
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.enumeration import every_case
from darkgrid.generators.darkness.mutations import neighbour
from darkgrid.generators.darkness.sizes import SIZES, size_of
from darkgrid.generators.protocol import Sample
from darkgrid.impls.darkness import SOLVERS, Case, InvalidCase, Outcome, grid, search, solve
from darkgrid.impls.darkness.examples import EXAMPLES
from darkgrid.impls.darkness.faults import FAULTS
from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE
from darkgrid.problem import Method, OnInvalid, Problem, Record, Trait
from darkgrid.problems.darkness import traits
from darkgrid.problems.darkness.explain import folded
from darkgrid.problems.darkness.formats import read_cases
from darkgrid.problems.darkness.formats.writers import as_input
from darkgrid.search.checkpoint import stream_digest
from darkgrid.testsets import load_corpus, load_regressions
from darkgrid.text import counted

CELLS_SHOWN = 12
TINY = (2, 2, 2), (1, 4, 2), (4, 1, 2)  # Every case within these rows, columns and moves.
SMALL = {"small": 1000, "medium": 400}  # And so many of these sizes.


class Darkness(Problem[Case, Outcome]):
    name = "darkness"
    method = Method("GameInDarknessDiv2", "check", ("field", "moves"))
    solvers = {name: partial(solve, impl=name) for name in SOLVERS} | {
        "search": partial(search.solve, budget=search.QUICK_BUDGET)
    }
    result_type = Outcome
    faults = FAULTS
    passes = shrinking.PASSES
    sizes = tuple(SIZES)
    slow_sizes = frozenset({"large", "max"})
    tag_titles = {"alice_wins": "Alice wins", "late_captures": "late captures"}  # noqa: RUF012
    traits = traits.ALL_TRAITS
    stream = sampling.FOR_SOLVERS
    openers = 60
    replay = "darkgrid fuzz --tests"

    def prepare(self) -> Sequence[str]:
        grid.check(["AB"], ["R"])  # A solution that calls it would load it again in each run.
        return super().prepare()

    def sample(self, seed: int, index: int) -> Sample[Case]:
        return self.stream.sample(seed, index)

    def size_at(self, index: int) -> str:
        return self.stream.size_at(index)

    def for_solutions(self) -> Self:
        twin = copy(self)
        twin.stream = sampling.FOR_SOLUTIONS
        return twin

    def size_of(self, case: Case) -> str:
        return size_of(case)

    def fingerprint(self) -> str:
        return stream_digest(self)

    def known_cases(self) -> list[Case]:
        """The statement's examples, the regressions and the corpus. Small ones fail soonest."""
        entries = [*load_regressions(self), *load_corpus(self)]
        cases = [*(case for case, _ in EXAMPLES), *(entry.case for entry in entries)]
        return sorted(dict.fromkeys(cases), key=self.effort)

    def small_cases(self) -> Iterator[Case]:
        yield from _tiny_cases()
        for size, count in SMALL.items():
            drawn = (sampling.sample(0, at, size).case for at in range(count))
            yield from sorted(drawn, key=self.weight)

    def largest(self, seed: int, index: int) -> Case:
        return sampling.largest(seed, index).case

    def neighbour(self, case: Case, rng: Random) -> Case | None:
        return neighbour(case, rng)

    def growth(self) -> dict[str, list[tuple[int, Case]]]:
        sides, walks = (3, 4, 6, 9, 13, 18, 25, 35, MAX_SIDE), (4, 10, 24, 60, 150, 400, 1000)
        return {
            "side of an open board, at 200 moves": [(n, _idling(n, 200)) for n in sides],
            "moves, on an open 20×20 board": [(n, _idling(20, n)) for n in (*walks, MAX_MOVES)],
        }

    def candidates(self) -> Iterable[Case]:
        return corpus_cases.candidates()

    def edge_cases(self) -> Iterable[tuple[str, Case]]:
        return corpus_cases.edge_cases()

    def input_of(self, case: Case) -> bytes:
        return as_input(case)

    def solve(self, case: Case) -> Outcome:
        return solve(case)

    def answer(self, result: Outcome) -> str:
        return result.verdict

    def weight(self, case: Case) -> tuple[int, ...]:
        return shrinking.sort_key(case)

    def effort(self, case: Case) -> int:
        """The pairs of a cell and a round."""
        return case.rows * case.cols * len(case.walk)

    def prolonged(self, case: Case, steps: int) -> Case:
        """Time that doubles with each round comes back with some idling, on any small board."""
        idling = min(steps, MAX_MOVES - len(case.walk)) // 2 * 2
        return Draft.from_case(case).with_idle_start(idling).to_case() if idling else case

    def encode(self, case: Case) -> dict[str, Any]:
        return {"field": list(case.field), "moves": list(case.moves)}

    def decode(self, record: Mapping[str, Any]) -> Case:
        for key in "field", "moves":
            if key not in record:
                raise InvalidCase(f'the case has no "{key}"')
        return Case(record["field"], record["moves"])

    def read(self, path: Path, on_invalid: OnInvalid | None = None) -> Iterator[Record[Case]]:
        return read_cases(path, on_invalid)

    def measure(self, case: Case) -> str:
        return f"{case.rows}×{case.cols} with {counted(len(case.walk), 'move')}"

    def show_case(self, case: Case) -> str:
        """The board, a blank line, and a line for each chunk; or for a long walk, its repeats."""
        return "\n".join([*case.field, "", *(folded(case.walk) or case.moves)])

    def show_result(self, result: Outcome) -> str:
        words = [result.verdict]
        if result.caught_on is not None:
            words.append(f"caught in round {result.caught_on:,}")
        if cells := sorted(result.survivors):
            shown = " ".join(f"({r},{c})" for r, c in cells[:CELLS_SHOWN])
            rest = " ..." * (len(cells) > CELLS_SHOWN)
            words.append(f"on {counted(len(cells), 'cell')} at the end: {shown}{rest}")
        return ", ".join(words)

    def tags(self, case: Case, result: Outcome) -> Sequence[str]:
        if result.caught_on is None:
            return ()
        return ("alice_wins", "late_captures")[: 1 + traits.is_late(case, result)]

    def traits_of(self, case: Case) -> list[Trait]:
        return traits.traits_of(case, solve(case))

    def essence(self, case: Case) -> object:
        return case.field, case.walk


@cache
def _tiny_cases() -> list[Case]:
    return sorted(
        dict.fromkeys(chain(*(every_case(*size) for size in TINY))), key=shrinking.sort_key
    )


def _idling(side: int, moves: int) -> Case:
    middle = ["." * side] * (side - 2)
    return Case(["A".ljust(side, "."), *middle, "B".rjust(side, ".")], "RL" * (moves // 2))


PROBLEM = Darkness()
