"""`grade --mutants`: the mistakes that a test set lets through, and the tests that finish it."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from darkgrid.case import Input
from darkgrid.commands.candidates import Maker, answered
from darkgrid.engine.background import wanted_header
from darkgrid.engine.job import Progress
from darkgrid.engine.judge import Answer
from darkgrid.engine.marking import mark
from darkgrid.engine.workers import Background, in_parallel
from darkgrid.impls.errors import InputError
from darkgrid.problems.load import Loaded
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.writers import FolderWriter
from darkgrid.result import Verdict
from darkgrid.run import Program, precompiled
from darkgrid.run.languages import language_of
from darkgrid.testsets.finishing import Candidate, new_tests
from darkgrid.testsets.mutants import Mutant, MutantGrade, Trial, with_text
from darkgrid.testsets.mutations import mutations
from darkgrid.text import counted

# The shares of the time by which the candidates are made, and the mutants are tried.
CANDIDATES_BY, MUTANTS_BY = 0.5, 0.85
# Many mutants never end. Each is stopped at this many times the reference's slowest run,
SLOWDOWN, LEAST_SECONDS = 10, 0.5  # but not before this.


def reference_of(loaded: Loaded) -> tuple[ProgramProblem, Program]:
    """Return the problem's programs, and a copy of its reference that is built as a mutant is."""
    if not isinstance(loaded.writer, FolderWriter) or not loaded.writer.parts.reference:
        raise InputError("--mutants needs a right solution to change; give it with --ref")
    [reference] = loaded.problem.judge.baselines(loaded.settings)
    if not (source := reference.spec.source):
        raise InputError(f"--mutants needs the source code of {reference.name}; give that as --ref")
    return loaded.writer.parts, with_text(reference, source.text)


@dataclass
class Mutating:
    """Call `grade` once, and then `missing_tests` if they are to be written."""

    loaded: Loaded
    tests: Sequence[Input[Any]]
    answers: Sequence[Answer]
    seconds: float
    seed: int
    jobs: int
    on_progress: Progress
    notes: list[str]
    _out_of_time: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self._began, problem = time.monotonic(), self.loaded.problem
        self._parts, self._reference = reference_of(self.loaded)
        self._problem = replace(problem, cases=problem.cases.around(self.tests))
        deadline = self._time_at(CANDIDATES_BY)
        self._maker = Maker(self._problem, self._parts, self._reference, self.seed, deadline)

    def grade(self) -> MutantGrade:
        """Make the candidates for new tests, and try the mutants."""
        with ExitStack() as stack:
            passed, slowest = self._passed_by_the_reference()
            if header := wanted_header([self._reference]):
                stack.enter_context(closing(Background(partial(precompiled.make, header))))
            self._candidates = self._make_candidates()
            trial, gaps = self._trial(passed, slowest), self._gaps()
            mutants = self._sharing_tests(trial, self._try_mutants(trial))
        mutants.sort(key=lambda each: (each.mutation.start, each.mutation.new))
        name, count = self._reference.name, len(self._candidates)
        return MutantGrade(name, mutants, count, gaps, self._out_of_time)

    def missing_tests(
        self, grade: MutantGrade, first: Sequence[Input[Any]], most: int
    ) -> list[Input[Any]]:
        """Return at most `most` tests to add, the smallest first. `first` are never left out."""
        self.on_progress(1, "choosing tests")
        catches = Counter(each.test for each in grade.survivors if each.test)
        known = {each.case: each for each in self._candidates}
        for_mutants = [
            known.get(case) or Candidate(answered(case, case.answer), self._maker.reaches(case))
            for case, _ in catches.most_common()
            if case not in first
        ]
        given = {*self.tests, *first}
        candidates = [each for each in self._candidates if each.case not in given]
        chosen = new_tests(given, for_mutants, candidates, grade.gaps, max(most - len(first), 0))
        cases = [each.case for each in chosen]

        left = sum(count for case, count in catches.items() if case not in {*first, *cases})
        gaps = set(grade.gaps).difference(*(each.reaches for each in chosen))
        if left or gaps:
            what = f"{counted(left, 'mutant')} and {counted(len(gaps), 'gap')}"
            self.notes.append(f"there was no room for tests for {what}; raise --add")
        if self._parts.guess:
            mend = "check them against the statement, or give --input"
            self.notes.append(f"the new tests rest on a guessed format; {mend}")
        sort_key = self._problem.codec.sort_key
        return sorted([*first, *self._trusted(cases)], key=lambda case: sort_key(case.value))

    def _time_at(self, share: float) -> float:
        return self._began + share * self.seconds

    def _check_time(self, share: float) -> None:
        self._out_of_time |= time.monotonic() > self._time_at(share)

    def _stage(self, start: float, stop: float, status: str) -> Callable[[float], object]:
        return lambda done: self.on_progress(start + done * (stop - start), status)

    def _passed_by_the_reference(self) -> tuple[list[int], float]:
        """Return the tests that can tell a mutant from it, the smallest first; and its time."""
        reference, cost = self._reference, self._problem.codec.cost
        self.on_progress(0, f"running {reference.name}")
        [row] = mark(self._problem.judge, [reference], self.tests, self.answers)
        passed = [at for at, status in enumerate(row.statuses) if status == Verdict.PASSED]
        if not passed:
            why = row.error or f"it gets {row.statuses[0]} on {self.tests[0].place}"
            what = f"a copy of {reference.name} that passes a test within the limits"
            raise InputError(f"--mutants needs {what}, but {why}")
        if failed := len(self.tests) - len(passed):
            what = (
                f"{counted(failed, 'test')} that {reference.name} does not pass within the limits"
            )
            self.notes.append(f"no mutant was run on {what}")
        passed.sort(key=lambda at: cost(self.tests[at].value))
        return passed, max(row.seconds[at] for at in passed)

    def _make_candidates(self) -> list[Candidate]:
        self._problem.prepare(self.tests)
        if self._problem.cases.shortfall:
            self.notes.append(f"{self._problem.cases.shortfall}; give --input or --gen")
        on_done = self._stage(0, CANDIDATES_BY / 2, "making inputs")
        with self._reference:
            candidates = self._maker.make_all(self.jobs, on_done, self.notes)
        self._check_time(CANDIDATES_BY)
        return candidates

    def _gaps(self) -> list[str]:
        """Return only what some candidate reaches, since the rules may forbid the rest."""
        had = set[str]().union(*in_parallel(self._maker.reaches, self.tests, self.jobs))
        return sorted({gap for each in self._candidates for gap in each.reaches} - had)

    def _trial(self, passed: Sequence[int], slowest: float) -> Trial:
        slowest = max([slowest, *(each.seconds for each in self._candidates)])
        settings = self._reference.settings
        limit = min(settings.time_limit, max(SLOWDOWN * slowest, LEAST_SECONDS))
        trial = Trial(
            self._problem,
            self._reference.variant(settings=replace(settings, time_limit=limit)),
            [self.tests[at] for at in passed],
            [self.answers[at] for at in passed],
            [each.case for each in self._candidates],
            self._time_at(MUTANTS_BY),
        )
        trial.original.build  # noqa: B018 (Once, before the workers are forked.)
        return trial

    def _try_mutants(self, trial: Trial) -> list[Mutant]:
        source, mutants = self._reference.spec.source, []
        assert source
        changes = mutations(source.text, language_of(source).name, self.seed)
        for mutant in in_parallel(trial.run, changes, self.jobs):
            mutants.append(mutant)
            status = f"mutant {len(mutants):,} of {len(changes):,}"
            self._stage(CANDIDATES_BY / 2, MUTANTS_BY, status)(len(mutants) / len(changes))
        self._check_time(MUTANTS_BY)
        return mutants

    def _sharing_tests(self, trial: Trial, mutants: list[Mutant]) -> list[Mutant]:
        """Give a survivor the test of another where that catches it too, so that few are needed.

        Of the small tests the largest is tried first, as it is the likeliest to catch others.
        """
        extreme = {each.case for each in self._candidates if each.is_extreme}
        tests = list(dict.fromkeys(each.test for each in mutants if each.test))
        tests.sort(key=lambda case: self._problem.codec.sort_key(case.value), reverse=True)
        tests.sort(key=lambda case: case in extreme)

        def shared(mutant: Mutant) -> Mutant:
            if not mutant.test or time.monotonic() > self._time_at(1):
                return mutant
            return trial.with_first_failure(mutant, tests)

        self.on_progress(MUTANTS_BY, "finding tests that catch several mutants")
        mutants = list(in_parallel(shared, mutants, self.jobs))
        self._check_time(1)
        return mutants

    def _trusted(self, cases: Sequence[Input[Any]]) -> list[Input[Any]]:
        """Return the cases whose answers a plain run repeats, and that nothing else disputes."""
        judge = self._problem.judge

        def doubt(case: Input[Any]) -> str | None:
            verdict = judge.judge(self._reference, case, Answer(case.answer), plain=True).verdict
            if verdict != Verdict.PASSED:
                return f"{self._reference.name} gets {verdict} when it is run again"
            return judge.dispute(case)

        with self._reference:
            doubts = list(in_parallel(doubt, cases, self.jobs))
        for why, count in Counter(filter(None, doubts)).items():
            self.notes.append(f"left out {counted(count, 'new test')}: {why}")
        return [case for case, why in zip(cases, doubts, strict=True) if not why]
