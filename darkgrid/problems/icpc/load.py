"""From a package to a problem: its validators, its time limit, and a reference to adopt."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.judge import NOT_ASKED, Answer, Judge
from darkgrid.engine.marking import mark
from darkgrid.engine.solutions import build_all
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc import testdata
from darkgrid.problems.icpc.audit import rejection
from darkgrid.problems.icpc.layout import folded, reading
from darkgrid.problems.icpc.package import Package
from darkgrid.problems.icpc.programs import Code, open_code
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.programs.assemble import assemble
from darkgrid.problems.programs.checkers import ICPC_ACCEPTS, Checker, with_room_for_paths
from darkgrid.problems.programs.helpers import roomy
from darkgrid.problems.programs.inputs import as_it_is
from darkgrid.problems.programs.interactors import Interactor
from darkgrid.problems.programs.load import LEAST_REFERENCE_SECONDS, ProblemOptions, for_a_reference
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Origin
from darkgrid.problems.programs.problem import ProgramProblem, Rules
from darkgrid.problems.programs.reference import Reference
from darkgrid.problems.programs.validators import Validator
from darkgrid.result import JudgeError, Role
from darkgrid.run import CompileError, Program, Settings, Spec
from darkgrid.run.program import closing_all
from darkgrid.run.toolchain import cached

MEGABYTES = 2048  # Where a package states no limit.
JAVA_STACK = 64  # Megabytes, as Kattis gives it.
TIMING_SECONDS = 60  # For an accepted submission, while the time limit is yet to be derived.
VALIDATION_SECONDS = 60  # Where a package states none.
PROBED = 5  # The shortest tests, on which to see what the output validator takes an answer for.
_QUICKEST_FIRST = ".cpp", ".cc", ".c", ".rs", ".java", ".js", ".py"


def stated_limits(package: Package) -> Settings:
    """Return the package's limits. A time limit that is yet to be derived stands at 1 second."""
    megabytes = package.memory_limit or MEGABYTES
    return Settings(package.time_limit or 1.0, megabytes, output_limit=package.output_limit)


def with_package(
    parts: ProgramProblem, package: Package, options: ProblemOptions, settings: Settings
) -> ProgramProblem:
    """Return `parts` with the package's tests, and with its programs where no option names one."""
    if not package.tests and not (parts.generators or parts.tests):
        raise _no_tests(package)
    notes, unusable = [*package.notes, *parts.notes], []
    limits = replace(roomy(settings), time_limit=VALIDATION_SECONDS)

    @cache
    def validator(path: Path, flags: testdata.Args) -> Validator | None:
        try:
            return _open_validator(package.code(path), flags, limits)
        except CompileError as error:
            raise JudgeError(Role.VALIDATOR, str(path), str(error)) from None
        except InputError as error:
            why = str(error).removeprefix(f"{path}: ")
            unusable.append(
                (str(path), f"{why}; so no input is made up, and none is checked by it")
            )
            return None

    @cache
    def output_validator(path: Path, flags: testdata.Args) -> Program:
        own = replace(
            limits,
            time_limit=package.validation_time or VALIDATION_SECONDS,
            memory_limit=package.validation_memory or MEGABYTES,
        )
        try:
            with reading(path):
                spec = open_code(package.code(path), own, among_its_files=False, strict=True)
        except InputError as error:
            raise JudgeError(Role.CHECKER, str(path), str(error)) from None
        return with_room_for_paths(replace(spec, interactive=package.interactive), 3, flags)

    def rules_with(flags: testdata.Settings) -> Rules:
        rules = parts.rules
        if not options.validator:
            validators = list(map(validator, package.input_validators, flags.input_args))
            usable = tuple(filter(None, validators))
            rules = replace(rules, validators=usable, complete=all(validators))
        if options.interactor or (options.sets_comparison and not package.interactive):
            return rules
        if not package.output_validator:
            return replace(rules, comparison=Matching.from_flags(flags.output_args))
        program = output_validator(package.output_validator, flags.output_args)
        if package.interactive:
            return replace(rules, interactor=Interactor(program, icpc=True))
        return replace(rules, comparison=Checker(program, icpc=True))

    tests = [
        Input(
            as_it_is(test.input),
            as_it_is(test.answer),
            test.name,
            origin=Origin(test.name, official=True),
        )
        for test in package.tests
    ]
    reference = parts.reference and Reference(parts.reference.program, _patience(settings))
    named = {test.name: test.settings for test in package.tests}
    named |= {test.name: test.settings for test in package.validator_tests}
    parts = replace(
        parts,
        rules=rules_with(package.new_settings),
        reference=reference,
        rules_of={name: rules_with(flags) for name, flags in named.items()},
        compares=True,
    )
    if options.ref and _answers_are_outputs(parts, tests):
        tests = [replace(case, origin=Origin(case.place)) for case in tests]
    elif options.ref:
        notes.append("the .ans files are not outputs, so --ref has to print what they hold")
    if not package.tests and package.time_limit is None:
        notes.append(f"{package.folder}: it has no tests from which to derive a time limit")
    return replace(parts, tests=[*parts.tests, *tests], notes=[*notes, *folded(unusable)])


def derived_time_limit(
    parts: ProgramProblem, package: Package, settings: Settings, jobs: int
) -> float:
    """Return a time limit from the slowest run of the accepted submissions."""
    if not package.tests:
        return Settings().time_limit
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

    refusals: list[tuple[str, str]] = []
    right = sorted((each for each in package.submissions if each.is_right), key=slowness)
    with assemble(parts) as problem:
        for at, submission in enumerate(right):
            [program] = build_submissions([submission], for_a_reference(settings))
            with program:
                if why := _unfit(parts, problem.judge, program):
                    refusals.append((str(submission.path), why))
                    continue
                notes = [*parts.notes, *folded(refusals, " is not the reference: ")]
                if test := _needs_its_answer(parts, problem.judge, program):
                    why = "no new input can be judged: the output validator needs an .ans file"
                    why += f" that no submission prints, as on {test}"
                    if parts.generators:
                        raise InputError(why)
                    return replace(parts, notes=[*notes, why])
            caveat = f"on a new input, what is expected comes from {submission.path}"
            return replace(
                parts,
                reference=Reference(program, _patience(settings)),
                accepted=_unbuilt(right[at + 1 :], settings),
                caveat="" if package.interactive else caveat,
                notes=notes,
            )
    return replace(parts, notes=[*parts.notes, *folded(refusals, " is not the reference: ")])


def build_submissions(
    submissions: Sequence[Submission], settings: Settings, jobs: int = 1
) -> list[Program]:
    return build_all({str(each.path): partial(_open, each, settings) for each in submissions}, jobs)


def as_the_judge_runs_it(spec: Spec) -> Spec:
    """Return a solution with the settings that a package's judge gives to its language."""
    if spec.source and spec.source.path.suffix == ".java" and not spec.settings.stack:
        return replace(spec, settings=replace(spec.settings, stack=JAVA_STACK))
    return spec


def _no_tests(package: Package) -> InputError:
    mend = "add some, or make inputs with --gen or --input"
    if (package.folder / "generators/generators.yaml").is_file():
        mend = "make them from generators.yaml with BAPCtools (bt generate), or give --gen"
    cause = "there is no .in file in sample/ or secret/"
    return InputError(f"{package.folder / 'data'}: {cause}; {mend}")


def _unfit(parts: ProgramProblem, judge: Judge[str], program: Program) -> str | None:
    """Return why an accepted submission cannot be the reference. An illegal test has no say."""
    if program.error:
        return str(program.error).partition("\n")[0].removeprefix(f"{program.name}: ")
    for test in parts.tests:
        try:
            failed = judge.judge(program, test, Answer(test.answer)).failed
        except JudgeError:
            if parts.surely_illegal(test):
                continue
            raise
        if failed and not parts.surely_illegal(test):
            return f"it fails {test.place}"
    return None


def _probes(parts: ProgramProblem, tests: Sequence[Input[str]]) -> list[Input[str]]:
    """Return a few short legal tests, if an output validator of the package judges them."""
    comparison = parts.rules.comparison
    if not (parts.rules.interactor or (isinstance(comparison, Checker) and comparison.icpc)):
        return []
    shortest = sorted(tests, key=lambda case: len(case.value))[:PROBED]
    return [case for case in shortest if case.answer is not None and parts.is_legal(case)]


def _answers_are_outputs(parts: ProgramProblem, tests: Sequence[Input[str]]) -> bool:
    """An .ans file may instead hold hints for the output validator, in any form."""
    with closing_all(parts.programs()):
        probes = _probes(parts, tests)
        rejected = [case for case in probes if rejection(parts, case, case.answer, case.answer)]
    return 2 * len(rejected) <= len(probes)


def _needs_its_answer(parts: ProgramProblem, judge: Judge[str], program: Program) -> str | None:
    """Return a test that a right program fails if the .ans file is made as for a new input."""
    for case in _probes(parts, parts.tests):
        made = "" if parts.rules.interactor else program.run(encoded(case.value)).text
        if made == case.answer:
            continue
        try:
            if judge.judge(program, replace(case, answer=made), Answer(made)).failed:
                return case.place
        except JudgeError:
            return case.place
    return None


def _open(submission: Submission, settings: Settings) -> Spec:
    with reading(submission.path):
        return as_the_judge_runs_it(open_code(submission.code, settings, among_its_files=True))


def _unbuilt(submissions: Sequence[Submission], settings: Settings) -> list[Program]:
    """Return programs that are built only once they are needed."""
    programs = []
    for submission in submissions:
        try:
            programs.append(Program(_open(submission, settings)))
        except InputError as error:
            programs.append(Program(Spec(str(submission.path)), error))
    return programs


def _open_validator(code: Code, flags: testdata.Args, settings: Settings) -> Validator:
    path = code.path
    if path.suffix != ".ctd":
        with reading(path):
            spec = open_code(code, settings, True, args=flags, strict=True, one_process=True)
        return Validator(Program(spec), (ICPC_ACCEPTS,), crash_rejects=True)
    if not find_spec("checktestdata"):
        raise InputError(f"{path}: it needs checktestdata (pip install checktestdata)")
    text = code.filled_files()[path.name]
    copy = cached([text], lambda folder: (folder / "format.ctd").write_bytes(text)) / "format.ctd"
    args = "-m", "checktestdata", str(copy)  # It takes no flags, and accepts with 0.
    return Validator(
        Program(Spec(str(path), settings, args, executable=Path(sys.executable))), (0,)
    )


def _patience(settings: Settings) -> float:
    return max(settings.time_limit, LEAST_REFERENCE_SECONDS)
