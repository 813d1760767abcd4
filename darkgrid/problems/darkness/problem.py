"""Darkness, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from darkgrid.case import Input, OnInvalid
from darkgrid.engine.codec import Codec
from darkgrid.engine.game import Game
from darkgrid.engine.problem import Cases, Catalogue, Problem, Trait
from darkgrid.engine.shrinker import on_values
from darkgrid.engine.solvers import SolverJudge, Solvers
from darkgrid.generators.darkness import corpus_cases, sampling, shrinking
from darkgrid.generators.darkness.edits import Draft
from darkgrid.generators.darkness.enumeration import every_case
from darkgrid.generators.darkness.mutations import neighbour
from darkgrid.generators.darkness.sizes import SIZES, size_of
from darkgrid.impls.darkness import SOLVERS, Case, InvalidCase, Outcome, grid, search, solve
from darkgrid.impls.darkness.examples import EXAMPLES
from darkgrid.impls.darkness.faults import FAULTS
from darkgrid.impls.darkness.rules import MAX_MOVES, MAX_SIDE
from darkgrid.method import Kind, Method, Type
from darkgrid.problems.darkness import traits
from darkgrid.problems.darkness.formats import read_cases
from darkgrid.problems.darkness.formats.writers import as_input
from darkgrid.problems.darkness.view import DarknessView, show_outcome
from darkgrid.testsets import load_corpus, load_regressions

# A checkpoint resumes only if it holds this value. New shapes and mixes leave it as it is: cases
# are independent, so a run can go on with today's cases, and its totals still count what was run.
# Change it only if a stored count would come to mean something else, as when a size is redefined.
FINGERPRINT = "a20a55a5c48079e6"
TINY = (2, 2, 2), (1, 4, 2), (4, 1, 2)  # Every case within these rows, columns and moves.
SMALL = {"small": 1000, "medium": 400}  # And so many of these sizes.
METHOD = Method(
    "GameInDarknessDiv2",
    "check",
    parameters=("field", "moves"),
    types=(Type(Kind.STRING, 1), Type(Kind.STRING, 1)),
    returns=Type(Kind.STRING),
)


class DarknessCases(Cases[Case]):
    sizes = tuple(SIZES)
    slow_sizes = frozenset({"large", "max"})
    openers = 60

    def __init__(self, stream: sampling.Stream) -> None:
        self._stream = stream

    def prepare(self) -> Sequence[str]:
        grid.check(["AB"], ["R"])  # A solution that calls it would load it again in each run.
        return ()

    def sample(self, seed: int, index: int) -> Input[Case]:
        sample = self._stream.sample(seed, index)
        return Input(sample.case, size=sample.size, shape=sample.shape)

    def size_at(self, index: int) -> str:
        return self._stream.size_at(index)

    def fingerprint(self) -> str:
        return FINGERPRINT

    def known(self) -> list[Input[Case]]:
        """Return the statement's examples, the regressions and the corpus, smallest first."""
        entries = [*load_regressions(GAME.problem), *load_corpus(GAME.problem)]
        cases = [*(case for case, _ in EXAMPLES), *(entry.case for entry in entries)]
        return list(map(_sized, sorted(dict.fromkeys(cases), key=cost)))

    def small(self) -> Iterator[Input[Case]]:
        yield from map(_sized, _tiny_cases())
        for size, count in SMALL.items():
            drawn = (sampling.sample(0, at, size).case for at in range(count))
            yield from map(_sized, sorted(drawn, key=shrinking.sort_key))

    def largest(self, seed: int, index: int) -> Input[Case]:
        return Input(sampling.largest(seed, index).case)

    def neighbour(self, case: Input[Case], rng: Random) -> Input[Case] | None:
        other = neighbour(case.value, rng)
        return Input(other) if other else None

    def prolonged(self, case: Input[Case], steps: int) -> Input[Case]:
        """Return `case` with some idling first, which slows a search that has no memo."""
        if not (idling := min(steps, MAX_MOVES - len(case.value.walk)) // 2 * 2):
            return case
        return Input(Draft.from_case(case.value).with_idle_start(idling).to_case())

    def growth(self) -> dict[str, list[tuple[int, Input[Case]]]]:
        """Only on the short walks does an exhaustive search get through."""
        sides = 3, 4, 6, 9, 13, 18, 25, 35, MAX_SIDE
        walks = 1, 2, 3, 4, 6, 8, 24, 60, 150, 400, 1000, MAX_MOVES
        return {
            "side of an open board, at 6 moves": [(n, _idling(n, 6)) for n in sides],
            "side of an open board, at 200 moves": [(n, _idling(n, 200)) for n in sides],
            "moves, on an open 20×20 board": [(n, _idling(20, n)) for n in walks],
        }


class DarknessCodec(Codec[Case]):
    def encode(self, value: Case) -> dict[str, Any]:
        return {"field": list(value.field), "moves": list(value.moves)}

    def decode(self, record: Mapping[str, Any]) -> Input[Case]:
        for key in "field", "moves":
            if key not in record:
                raise InvalidCase(f'the case has no "{key}"')
        return _sized(Case(record["field"], record["moves"]))

    def cost(self, value: Case) -> int:
        return cost(value)

    def sort_key(self, value: Case) -> tuple[int, ...]:
        return shrinking.sort_key(value)

    def given(self, value: Case) -> Input[Case]:
        return _sized(value)

    def read(
        self, path: Path, warnings: list[str], on_invalid: OnInvalid | None = None
    ) -> Iterator[Input[Case]]:
        for case in read_cases(path, on_invalid):
            yield Input(case.value, case.answer, case.place, size_of(case.value))


def cost(case: Case) -> int:
    """Return the number of pairs of a cell and a round."""
    return case.rows * case.cols * len(case.walk)


def _sized(case: Case) -> Input[Case]:
    return Input(case, size=size_of(case))


def _verdict(outcome: Outcome) -> str:
    return outcome.verdict


def _tags(case: Case, outcome: Outcome) -> Sequence[str]:
    if outcome.caught_on is None:
        return ()
    return ("alice_wins", "late_captures") if traits.is_late(case, outcome) else ("alice_wins",)


def _traits_of(case: Case) -> Iterable[Trait]:
    return traits.traits_of(case, solve(case))


def _without_chunks(case: Case) -> object:
    return case.field, case.walk


@cache
def _tiny_cases() -> list[Case]:
    cases = dict.fromkeys(chain(*(every_case(*size) for size in TINY)))
    return sorted(cases, key=shrinking.sort_key)


def _idling(side: int, moves: int) -> Input[Case]:
    """Return an open board on which Alice steps back and forth in the corner opposite Bob."""
    field = ["A".ljust(side, "."), *["." * side] * (side - 2), "B".rjust(side, ".")]
    return Input(Case(field, ("RL" * moves)[:moves]))


_SOLVERS = Solvers[Case, Outcome](
    reference=solve,
    by_name={name: partial(solve, impl=name) for name in SOLVERS}
    | {"search": partial(search.solve, budget=search.QUICK_BUDGET)},
    outcome_type=Outcome,
    answer_of=_verdict,
    show=show_outcome,
    tags=_tags,
    tag_titles={"alice_wins": "Alice wins", "late_captures": "late captures"},
)
GAME: Game[Case] = Game(
    Problem(
        "darkness",
        DarknessCases(sampling.FOR_SOLUTIONS),
        SolverJudge(_SOLVERS, as_input),
        on_values(shrinking.PASSES),
        codec=DarknessCodec(),
        view=DarknessView(),
        method=METHOD,
        catalogue=Catalogue(FAULTS, traits.ALL_TRAITS, _traits_of, _without_chunks),
    ),
    _SOLVERS,
    fuzz_cases=DarknessCases(sampling.FOR_SOLVERS),
    candidates=corpus_cases.candidates,
    edge_cases=corpus_cases.edge_cases,
    replay="darkgrid fuzz --tests",
)
