"""A test set, measured against the rules and the fault catalogue; and the cases that it lacks."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from darkgrid.case import Input, V
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Progress, unwatched
from darkgrid.engine.judge import Answer
from darkgrid.engine.marking import NO_FAILURE, Marks
from darkgrid.engine.problem import Problem, Trait
from darkgrid.impls.catalogue import Fault
from darkgrid.testsets.corpus import load_corpus
from darkgrid.testsets.coverage import catches, cover
from darkgrid.testsets.mutants import MutantGrade


class WrongAnswer(NamedTuple):
    place: str
    stated: str
    right: str


@dataclass(frozen=True)
class Duplicate:
    place: str
    of: str
    rechunked: bool  # The same in essence, but not to the letter.


@dataclass(frozen=True)
class Grade(Generic[V]):
    problem: Problem[V]
    tests: Sequence[Input[V]]
    wrong: Sequence[WrongAnswer]
    duplicates: Sequence[Duplicate]
    caught: dict[str, str]  # By fault, the first place to catch it.
    coverage: Counter[Trait]  # Repeats are not counted.
    marks: Sequence[Marks] = ()
    extra: Sequence[Input[V]] = ()  # What it lacks, if that was asked for.
    found: Mapping[str, Finding | None] = field(default_factory=dict)  # For solutions that pass.
    mutants: MutantGrade | None = None
    notes: Sequence[str] = ()

    # Only of a package:
    illegal: Mapping[str, str] = field(default_factory=dict)  # By test: a validator's reason.
    misjudged: Mapping[str, str] = field(default_factory=dict)  # Of its validators' own tests.
    complaints: Mapping[str, str] = field(default_factory=dict)  # Against a submission's filing.
    uncaught: Sequence[str] = ()  # The submissions that are filed as wrong, and pass every test.
    limits: str = ""

    @property
    def unbroken(self) -> list[str]:
        return [name for name, found in self.found.items() if found is None]

    @property
    def missed(self) -> list[Fault[V]]:
        return [fault for fault in self.problem.catalogue.faults if fault.name not in self.caught]

    @property
    def gaps(self) -> list[Trait]:
        return [trait for trait in self.problem.catalogue.traits if not self.coverage[trait]]

    @property
    def finished(self) -> list[Input[V]]:
        """The tests without duplicates, and then the extra cases.

        A test that only differs in its chunks stays if it alone catches something or has a trait.
        """
        traits_of, firsts = self.problem.catalogue.traits_of, set(self.caught.values())
        rechunked = {each.place for each in self.duplicates if each.rechunked} - firsts
        kept = [case for case in self.tests if case.place not in rechunked]
        had = {trait for case in kept for trait in traits_of(case.value)}
        for at, case in enumerate(self.tests):
            breaks = any(
                row.failures == 1 and row.statuses[at] not in NO_FAILURE for row in self.marks
            )
            if case.place in rechunked and (breaks or not had.issuperset(traits_of(case.value))):
                kept.append(case)
        return list(dict.fromkeys([*kept, *self.extra]))


def survey(
    problem: Problem[V],
    tests: Sequence[Input[V]],
    answers: Sequence[Answer],
    on_progress: Progress = unwatched,
) -> Grade[V]:
    """Return all that can be said without running a solution. `answers` are the right ones."""
    catalogue, wrong, duplicates = problem.catalogue, [], []
    coverage, seen, caught = Counter[Trait](), dict[object, str](), dict[str, str]()
    for done, (case, answer) in enumerate(zip(tests, answers, strict=True)):
        value, place = case.value, case.place
        on_progress(done / len(tests), place)
        if (right := problem.judge.correction(case, answer)) is not None:
            wrong.append(WrongAnswer(place, case.answer, right))
        if value in seen:
            duplicates.append(Duplicate(place, seen[value], rechunked=False))
            continue
        if (essence := catalogue.essence(value)) in seen:
            duplicates.append(Duplicate(place, seen[essence], rechunked=True))
        seen[value] = place
        seen.setdefault(essence, place)
        coverage.update(catalogue.traits_of(value))
        if left := [fault for fault in catalogue.faults if fault.name not in caught]:
            caught |= dict.fromkeys(catches(problem, value, left), place)
    return Grade(problem, tests, wrong, duplicates, caught, coverage)


def complete(grade: Grade[V], required: Iterable[Input[V]] = ()) -> list[Input[V]]:
    """Return `required`, and corpus cases that catch each missed fault and fill each gap."""
    problem, chosen = grade.problem, list(dict.fromkeys(required))
    traits_of, sort_key = problem.catalogue.traits_of, problem.codec.sort_key
    if not problem.catalogue.faults:
        return chosen
    left: set[Hashable] = {*(fault.name for fault in grade.missed), *grade.gaps}
    for case in chosen:
        left -= {*catches(problem, case.value, grade.missed), *traits_of(case.value)}
    corpus = sorted(load_corpus(problem), key=lambda entry: sort_key(entry.case))
    offers = {Input(e.case): left & {*e.catches, *traits_of(e.case)} for e in corpus}
    return sorted(chosen + cover(offers), key=lambda case: sort_key(case.value))
