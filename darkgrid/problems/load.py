"""From a command's options to the problem that they mean."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.problem import Problem
from darkgrid.engine.solutions import Given, build_all, name_given, open_solution
from darkgrid.files import STDIN
from darkgrid.impls.errors import InputError
from darkgrid.problems import load_game
from darkgrid.problems.classes.examples import read_statement
from darkgrid.problems.classes.load import ClassProblem, find_class_problem
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.programs.assemble import assemble
from darkgrid.problems.programs.inputs import find_tests, read_bytes
from darkgrid.problems.programs.load import ProblemOptions, load_programs, with_samples_checked
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.writers import DarknessWriter, FolderWriter, Writer
from darkgrid.run import Program, Settings, Spec
from darkgrid.run.program import closing_all

Limits = Mapping[str, Any]  # Fields of Settings. None leaves one to the package, or to its default.
Tests = str | os.PathLike[str] | Iterable[Any]  # A file, a folder, or the cases' values.


@dataclass(frozen=True)
class Loaded:
    """A problem, and what a command needs beside it."""

    problem: Problem[Any]
    settings: Settings
    writer: Writer = DarknessWriter()  # noqa: RUF009 (It has no state.)
    tests: Sequence[Input[Any]] = ()  # Of a package,
    submissions: Sequence[Submission] = ()  # and its example solutions.
    adapt: Callable[[Spec], Spec] = lambda spec: spec  # Fits a solution to the problem's judge.
    classes: ClassProblem | None = None

    def build(
        self, solutions: Sequence[Given], jobs: int, sanitizers: bool = False
    ) -> list[Program]:
        """Return a program for each solution. One that cannot be built has an `error`."""

        def opened(given: Given) -> Spec:
            if self.classes:
                return self.classes.open(given, self.settings)
            return self.adapt(open_solution(given, self.problem.method, self.settings))

        openers = {name_given(each): partial(opened, each) for each in solutions}
        return build_all(openers, jobs, sanitizers)

    def read(self, tests: Tests, warnings: list[str]) -> list[Input[Any]]:
        codec = self.problem.codec
        if isinstance(tests, str | os.PathLike):
            cases = list(codec.read(Path(tests), warnings))
        else:
            cases = list(map(codec.given, tests))
        if not cases:
            raise InputError("tests holds no case")
        return cases


def load_problem(
    options: ProblemOptions,
    limits: Limits,
    tests: Tests | None = None,
    jobs: int = 1,
    solutions: Sequence[Given] = (),
) -> Loaded:
    """With no options the problem is Darkness, unless `tests` have answers of another.

    If the `solutions` are classes, the first of them gives the problem its signature.
    """
    given = {name: value for name, value in limits.items() if value is not None}
    if options.problem is not None:
        return _load_package(options, given, jobs)
    settings = Settings(**given)
    if not options and not has_other_answers(tests):
        return Loaded(load_game("darkness").problem, settings)
    classes = None if options.interactor else find_class_problem(options, solutions, tests)
    parts = classes.parts(options, settings) if classes else load_programs(options, settings)
    parts = _checked(parts, parts.tests)
    return Loaded(
        assemble(parts),
        settings,
        FolderWriter(parts, settings),
        adapt=partial(replace, interactive=bool(options.interactor)),
        classes=classes,
    )


def has_other_answers(tests: Tests | None) -> bool:
    """Whether `tests` are files with answers, none of which is an answer of Darkness."""
    if not isinstance(tests, str | os.PathLike) or Path(tests) == STDIN:
        return False
    with suppress(InputError, OSError):  # Whoever reads them will say what is wrong.
        if statement := read_statement(Path(tests)):
            results = str([example.result for example in statement.examples]).lower()
            return bool(statement.examples) and not ("alice" in results or "bob" in results)
        answers = list(filter(None, find_tests(Path(tests), []).values()))
        said = (read_bytes(answer).replace(b"\0", b"").lower() for answer in answers)
        return bool(answers) and not any(b"alice" in each or b"bob" in each for each in said)
    return False


def _load_package(options: ProblemOptions, given: Limits, jobs: int) -> Loaded:
    from darkgrid.problems.icpc import load as icpc
    from darkgrid.problems.icpc.package import read_package

    package = read_package(Path(options.problem or ""))
    settings = replace(icpc.stated_limits(package), **given)

    def with_package() -> ProgramProblem:
        return icpc.with_package(load_programs(options, settings), package, options, settings)

    if package.time_limit is None and "time_limit" not in given:
        seconds = icpc.derived_time_limit(with_package(), package, settings, jobs)
        settings = replace(settings, time_limit=seconds)
    parts = with_package()
    if not options.ref:
        parts = icpc.with_a_reference(parts, package, settings)
    samples = [case for case in parts.tests if case.place not in parts.rules_of]
    parts = _checked(parts, samples)
    return Loaded(
        assemble(parts),
        settings,
        FolderWriter(parts, settings, package),
        parts.tests[len(samples) :],
        package.submissions,
        icpc.as_the_judge_runs_it,
    )


def _checked(parts: ProgramProblem, samples: Sequence[Input[str]]) -> ProgramProblem:
    with closing_all(parts.programs()):
        return with_samples_checked(parts, samples)
