"""From a package to a problem: its validators, its time limit, and a reference to adopt."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from darkgrid.case import Input
from darkgrid.engine.judge import NOT_ASKED, Answer
from darkgrid.engine.marking import mark
from darkgrid.engine.solutions import build_all
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc import testdata
from darkgrid.problems.icpc.package import Package
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.programs.assemble import assemble
from darkgrid.problems.programs.checkers import ICPC_ACCEPTS, Checker, with_room_for_paths
from darkgrid.problems.programs.helpers import roomy
from darkgrid.problems.programs.inputs import as_it_is
from darkgrid.problems.programs.load import (
    LEAST_REFERENCE_SECONDS,
    TOOL,
    ProblemOptions,
    for_a_reference,
)
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Origin
from darkgrid.problems.programs.problem import ProgramProblem, Rules
from darkgrid.problems.programs.reference import Reference
from darkgrid.problems.programs.validators import Validator
from darkgrid.result import JudgeError, Role
from darkgrid.run import Program, Settings, Spec
from darkgrid.run.folders import open_folder_or_file
from darkgrid.run.languages import without_foreign_flags

MEGABYTES = 2048  # Where a package states no limit.
JAVA_STACK = 64  # Megabytes, as Kattis gives it.
TIMING_SECONDS = 60  # For an accepted submission, while the time limit is yet to be derived.
_QUICKEST_FIRST = ".cpp", ".cc", ".c", ".rs", ".java", ".js", ".py"


def stated_limits(package: Package) -> Settings:
    """Return the package's limits. A time limit that is yet to be derived stands at 1 second."""
    megabytes = package.memory_limit or MEGABYTES
    return Settings(package.time_limit or 1.0, megabytes, output_limit=package.output_limit)


def with_package(
    parts: ProgramProblem, package: Package, options: ProblemOptions, settings: Settings
) -> ProgramProblem:
    """Return `parts` with the package's tests, and with its programs where no option names one."""
    notes, limits = [*package.notes, *parts.notes], roomy(settings)

    @cache
    def validator(path: Path, flags: testdata.Args) -> Validator | None:
        try:
            return _open_validator(path, flags, limits)
        except InputError as error:
            notes.append(f"{error}; so no input is made up, and none is checked by it")
            return None

    @cache
    def comparison(flags: testdata.Args) -> Matching | Checker:
        if not (path := package.output_validator):
            return Matching.from_flags(flags)
        try:
            spec = without_foreign_flags(open_folder_or_file(path, limits, strict=True))
        except InputError as error:
            raise JudgeError(Role.CHECKER, str(path), str(error)) from None
        return Checker(with_room_for_paths(spec, 3, flags), icpc=True)

    def rules_with(flags: testdata.Settings) -> Rules:
        rules = parts.rules
        if not options.validator:
            validators = list(map(validator, package.input_validators, flags.input_args))
            usable = tuple(filter(None, validators))
            rules = replace(rules, validators=usable, complete=all(validators))
        if not options.sets_comparison:
            rules = replace(rules, comparison=comparison(flags.output_args))
        return rules

    tests = [
        Input(
            as_it_is(test.input),
            as_it_is(test.answer),
            test.name,
            origin=Origin(test.name, official=not options.ref),
        )
        for test in package.tests
    ]
    reference = parts.reference and Reference(parts.reference.program, _patience(settings))
    return replace(
        parts,
        rules=rules_with(package.new_settings),
        reference=reference,
        tests=[*parts.tests, *tests],
        rules_of={test.name: rules_with(test.settings) for test in package.tests},
        compares=True,
        notes=notes,
    )


def derived_time_limit(
    parts: ProgramProblem, package: Package, settings: Settings, jobs: int
) -> float:
    """Return a time limit from the slowest run of the accepted submissions."""
    slowest, unhurried = 0.0, replace(settings, time_limit=TIMING_SECONDS)
    groups: dict[tuple[Input[str], ...], list[Submission]] = {}
    for submission in package.submissions:
        if cases := tuple(case for case in parts.tests if submission.is_timed(case.place)):
            groups.setdefault(cases, []).append(submission)
    with assemble(parts) as problem:
        for cases, submissions in groups.items():
            programs = build_submissions(submissions, unhurried, jobs)
            marks = mark(problem.judge, programs, cases, [NOT_ASKED] * len(cases), jobs)
            slowest = max([slowest, *(row.slowest for row in marks)])
    return package.derived_time_limit(slowest)


def with_a_reference(parts: ProgramProblem, package: Package, settings: Settings) -> ProgramProblem:
    """Adopt the accepted submission that is likely to be quickest, of those that pass every test.

    The submissions after it have to agree with it on any input that is reported.
    """

    def slowness(submission: Submission) -> tuple[bool, int]:
        path = submission.path
        plodding = any(word in path.name.lower() for word in ("brute", "naive", "slow"))
        return plodding, (*_QUICKEST_FIRST, path.suffix).index(path.suffix)

    notes = list(parts.notes)
    right = sorted((each for each in package.submissions if each.is_right), key=slowness)
    with assemble(parts) as problem:
        for at, submission in enumerate(right):
            [program] = build_submissions([submission], for_a_reference(settings))
            why = str(program.error or "").partition("\n")[0]
            with program:
                for test in () if why else parts.tests:
                    if problem.judge.judge(program, test, Answer(test.answer)).failed:
                        why = f"it fails {test.place}"
                        break
            if why:
                notes.append(f"{submission.path} is not the reference: {why}")
                continue
            return replace(
                parts,
                reference=Reference(program, _patience(settings)),
                accepted=_unbuilt(right[at + 1 :], settings),
                caveat=f"on a new input, what is expected comes from {submission.path}",
                notes=notes,
            )
    return replace(parts, notes=notes)


def build_submissions(
    submissions: Sequence[Submission], settings: Settings, jobs: int = 1
) -> list[Program]:
    return build_all({str(each.path): partial(_open, each, settings) for each in submissions}, jobs)


def as_the_judge_runs_it(spec: Spec) -> Spec:
    """Return a solution with the settings that a package's judge gives to its language."""
    if spec.source and spec.source.path.suffix == ".java" and not spec.settings.stack:
        return replace(spec, settings=replace(spec.settings, stack=JAVA_STACK))
    return spec


def _open(submission: Submission, settings: Settings) -> Spec:
    spec = open_folder_or_file(submission.path, settings, entry=submission.entrypoint)
    return without_foreign_flags(as_the_judge_runs_it(spec))


def _unbuilt(submissions: Sequence[Submission], settings: Settings) -> list[Program]:
    """Return programs that are built only once they are needed."""
    programs = []
    for submission in submissions:
        try:
            programs.append(Program(_open(submission, settings)))
        except InputError as error:
            programs.append(Program(Spec(str(submission.path)), error))
    return programs


def _open_validator(path: Path, flags: testdata.Args, settings: Settings) -> Validator:
    if path.suffix != ".ctd":
        spec = open_folder_or_file(path, settings, args=flags, **TOOL)
        return Validator(Program(without_foreign_flags(spec)), (ICPC_ACCEPTS,))
    if not find_spec("checktestdata"):
        raise InputError(f"{path}: it needs checktestdata (pip install checktestdata)")
    args = "-m", "checktestdata", str(path.absolute())  # It takes no flags, and accepts with 0.
    return Validator(
        Program(Spec(str(path), settings, args, executable=Path(sys.executable))), (0,)
    )


def _patience(settings: Settings) -> float:
    return max(settings.time_limit, LEAST_REFERENCE_SECONDS)
