"""All that the engine knows of a problem. docs/architecture.md shows how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Self

from darkgrid.case import Input, V
from darkgrid.engine.codec import Codec, TextCodec
from darkgrid.engine.judge import Judge
from darkgrid.engine.view import View
from darkgrid.generators.protocol import Pass
from darkgrid.impls.catalogue import Fault
from darkgrid.method import Method
from darkgrid.result import JudgeError
from darkgrid.run import Program
from darkgrid.run.program import closing_all

Trait = tuple[str, str]  # A kind of case: its aspect and its name.


class Cases(ABC, Generic[V]):
    """Where a problem's cases come from. Only `sample` has to be written."""

    sizes: Sequence[str] = ()  # The names of those that `sample` draws from, smallest first.
    slow_sizes: frozenset[str] = frozenset()  # They must not crowd the others out of a timed run.
    length: int | None = None  # How many samples are worth trying, if not all.
    openers = 0  # How many of the `small` cases run before the samples.
    may_repeat = False  # Whether `sample` is not to be trusted to vary.
    shortfall = ""  # Why they are fewer than a user would expect.

    @abstractmethod
    def sample(self, seed: int, index: int) -> Input[V]:
        """Return one of an endless stream of legal cases."""

    def prepare(self) -> Sequence[str]:
        """Do whatever is slow the first time, and return warnings."""
        return ()

    def size_at(self, index: int) -> str:
        """Return the size of a sample, which its index alone decides."""
        return ""

    def fingerprint(self) -> str:
        """Return a text that changes with the samples. A checkpoint resumes only under the same."""
        return ""

    def known(self) -> Sequence[Input[V]]:
        """Return the cases that every solution meets first."""
        return ()

    def small(self) -> Iterable[Input[V]]:
        """Return small cases, the smallest first."""
        return ()

    def around(self, tests: Sequence[Input[V]]) -> "Cases[V]":
        """Return the cases with which to look for what `tests` let through."""
        return self

    def largest(self, seed: int, index: int) -> Input[V]:
        """Return one of the cases that make solutions slow."""
        return self.sample(seed, index)

    def neighbour(self, case: Input[V], rng: Random) -> Input[V] | None:
        """Return a legal case much like `case`."""
        return None

    def prolonged(self, case: Input[V], steps: int) -> Input[V]:
        """Return `case` with more steps, so that a solution without memoization times out."""
        return case

    def growth(self) -> Mapping[str, Sequence[tuple[int, Input[V]]]]:
        """Return, for each dimension, cases that differ in it alone, with its value in each."""
        return {}


@dataclass(frozen=True)
class Catalogue(Generic[V]):
    """What is known of the mistakes that solutions make. Only the games have any."""

    faults: Sequence[Fault[V]] = ()
    traits: Sequence[Trait] = ()  # A test set should have a case of each.
    traits_of: Callable[[V], Iterable[Trait]] = lambda value: ()
    essence: Callable[[V], object] = lambda value: value  # Cases that share it are duplicates.


def accept_all(case: Input[Any], plain: bool) -> str | None:
    return None


@dataclass(frozen=True, eq=False)
class Problem(Generic[V]):
    """It is sent to workers, so it can be pickled. Its `with` block ends its own programs."""

    name: str
    cases: Cases[V]
    judge: Judge[V]
    passes: Sequence[Pass[Input[V]]] = ()  # They shrink a failing case.
    # Returns why a case is illegal, or None. Its second argument asks for a plain run.
    validate: Callable[[Input[V], bool], str | None] = accept_all
    codec: Codec[V] = field(default_factory=TextCodec)  # type: ignore[arg-type]
    view: View[V] = field(default_factory=View)
    method: Method | None = None  # What a judge calls, if a solution may be a class.
    catalogue: Catalogue[V] = field(default_factory=Catalogue)
    # Where no smaller case is sure to be legal, returns the problem with a guess at which are.
    with_a_guess: "Callable[[Input[V]], Problem[V] | None] | None" = None
    programs: Sequence[Program] = ()  # Those that generate, validate and judge its cases.
    notes: Sequence[str] = ()  # Warnings that came up while it was loaded.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        closing_all(self.programs).close()

    def is_legal(self, case: Input[V]) -> bool:
        with suppress(JudgeError):  # Few validators are written to survive a mangled input.
            return not self.validate(case, False)
        return False

    def prepare(self, tests: Sequence[Input[V]] = ()) -> list[str]:
        """Load or build what judging needs, off the clock and before any fork. Return warnings."""
        notes = [*self.notes, *self.cases.prepare(), *self.judge.prepare(self.cases, tests)]
        return list(dict.fromkeys(notes))
