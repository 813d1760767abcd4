"""Writing a user's problem and its finished tests as an ICPC package, and checking the result."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

import yaml

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.marking import Marks, mark
from darkgrid.files import write_folder, writing_to
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.bundling import Bundle, as_submission
from darkgrid.problems.icpc.layout import files_in, folded, reading
from darkgrid.problems.icpc.load import MEGABYTES, TIMING_SECONDS, as_the_judge_runs_it
from darkgrid.problems.icpc.package import USUAL_OUTPUT_LIMIT, Package
from darkgrid.problems.icpc.verifying import fault_of
from darkgrid.problems.icpc.wrapping import CHECKING, INTERACTING, VALIDATING, wrapped
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.programs.writing import (
    Written,
    legal_name,
    named,
    named_after,
    named_files,
    unused,
)
from darkgrid.result import Verdict
from darkgrid.run import Program, Settings
from darkgrid.testsets.grading import Grade

# The first status that a submission has decides its folder.
FOLDERS = {
    Verdict.CRASH: "run_time_error",
    Verdict.MEMORY_LIMIT: "run_time_error",
    Verdict.TIME_LIMIT: "time_limit_exceeded",
    Verdict.WRONG_ANSWER: "wrong_answer",
    Verdict.PASSED: "accepted",
}
STATEMENT = b"\\problemname{Untitled}\n\nThe statement is yet to be written.\n"
USUAL_CODE_LIMIT = 128  # KiB.
_SAMPLE = re.compile(r"(?i)(?:^|/)(?:sample|example)s?(?![a-z])")
_JUDGED = "data/", "submissions/", "input_validators/", "output_validators/"


def write_copy(
    package: Package, settings: Settings, grade: Grade[str], folder: Path, force: bool, jobs: int
) -> Written:
    """Write a copy of a package, with wrong answers put right and the new tests added."""
    with reading(package.folder):
        originals = files_in(package.folder, hidden=True)
        files = {name: path.read_bytes() for name, path in originals.items()}
    for place, _, answer in grade.wrong:
        files[f"data/{place}.ans"] = encoded(answer)
    names, group = [test.name for test in package.tests], f"{package.new_group}/"
    beside = [name.removeprefix(group) for name in names if name.startswith(group)]
    new = {group + name: case for name, case in named_after(beside, grade.extra).items()}
    files |= _within("data", dict(named_files(grade.problem, new)))
    notes = _write(files, folder, force)
    with writing_to(folder):
        for name, path in originals.items():
            if path.stat().st_mode & 0o100:
                (folder / name).chmod(0o755)

    options = [f"--jobs={jobs}"]
    if package.time_limit is None:  # Deriving it again could give another, by chance.
        options.append(f"--time-limit={settings.time_limit}")
    flagged = [each.name for each in package.submissions if str(each.path) in grade.complaints]
    excused = {*grade.illegal, *grade.misjudged, *flagged}
    fault = fault_of(folder, settings, options, [*names, *new], excused)
    return Written(len(names) + len(new), notes, fault)


def write_package(
    parts: ProgramProblem,
    settings: Settings,
    grade: Grade[str],
    solutions: Sequence[Program],
    folder: Path,
    force: bool,
    jobs: int,
) -> Written:
    """Write a package in the legacy format, which every judge reads."""
    assert parts.reference
    notes: list[str] = []
    tests = _tests(parts, grade, notes)
    files = _within("data", dict(named_files(grade.problem, tests)))
    answers = [data for name, data in files.items() if name.endswith(".ans")]

    reference = parts.reference.program
    bundles = {reference.name: as_submission(reference)} | _solutions(solutions, notes)
    own = replace(settings, flags=reference.settings.flags, python=reference.settings.python)
    programs = {each.name: each for each in solutions if each.name in bundles}
    programs[reference.name] = reference.variant(settings=own, strict=False)
    limits, rows = _limits(grade, list(tests.values()), programs, reference.name, jobs, notes)
    for number, (name, bundle) in enumerate(bundles.items(), start=1):
        files |= _submission(number, Path(name).stem, bundle, rows[name])

    helpers = {"input_validators/valid": wrapped(parts.rules.validators[0].program, VALIDATING)}
    facts: dict[str, object] = {"name": "Untitled"}
    facts["uuid"] = str(uuid5(NAMESPACE_OID, grade.problem.cases.fingerprint()))
    facts["limits"] = _stated_limits(limits, answers, bundles, rows)
    if interactor := parts.rules.interactor:
        facts["validation"] = "custom interactive"
        helpers["output_validators/interact"] = wrapped(interactor.program, INTERACTING)
    elif isinstance(comparison := parts.rules.comparison, Checker):
        facts["validation"] = "custom"
        helpers["output_validators/check"] = wrapped(comparison.program, CHECKING)
    elif flags := _flags(comparison, answers):
        facts["validator_flags"] = " ".join(flags)
    for place, bundle in helpers.items():
        files |= _within(place, bundle.files)
    files["problem.yaml"] = yaml.safe_dump(facts).encode()
    files["domjudge-problem.ini"] = f"timelimit={limits.time_limit:g}\n".encode()
    files["problem_statement/problem.en.tex"] = STATEMENT

    notes += [note for bundle in (*bundles.values(), *helpers.values()) for note in bundle.notes]
    notes += _write(files, folder, force)
    fault = fault_of(folder, settings, [f"--jobs={jobs}", "--flags=-UONLINE_JUDGE"], tests)
    return Written(len(tests), notes, fault)


def _tests(parts: ProgramProblem, grade: Grade[str], notes: list[str]) -> dict[str, Input[str]]:
    """Return the tests by their names under data/. Only the user's own samples become public."""
    by_name = named(grade.tests)
    samples = {name: case for name, case in by_name.items() if _SAMPLE.search(name)}
    samples |= {name: case for name, case in by_name.items() if _is_among_samples(case)}
    public = dict.fromkeys([*parts.tests, *samples.values()])
    tests: dict[str, Input[str]] = {}
    for case in public:
        tests[unused(f"sample/{legal_name(Path(case.place).stem)}", tests)] = case
    kept = {case.place for case in grade.finished if case not in public}
    secret = {n.removeprefix("secret/"): case for n, case in by_name.items() if case.place in kept}
    secret |= named_after(secret, [case for case in grade.extra if case not in public])
    if not public:
        notes.append("the package has no sample; give --samples, or put some in a folder sample/")
    elif not secret:
        notes.append("every test is a sample, so the samples are the secret tests too")
        secret = {name.removeprefix("sample/"): case for name, case in tests.items()}
    by_their_names = (case.place for case in public if case not in parts.tests)
    notes += folded((place, "by its name, it is a public sample") for place in by_their_names)
    return tests | {f"secret/{name}": case for name, case in secret.items()}


def _is_among_samples(case: Input[str]) -> bool:
    return Path(case.place).parent.name.lower() in ("sample", "samples")


def _solutions(solutions: Sequence[Program], notes: list[str]) -> dict[str, Bundle]:
    bundles = {}
    for program in solutions:
        try:
            if program.error:
                raise InputError(f"{program.name}: it cannot be built")
            bundles[program.name] = as_submission(program)
        except InputError as error:
            notes.append(f"{error}; so it is left out of the package")
    return bundles


def _limits(
    grade: Grade[str],
    cases: Sequence[Input[str]],
    programs: Mapping[str, Program],
    reference: str,
    jobs: int,
    notes: list[str],
) -> tuple[Settings, dict[str, Marks]]:
    """Return limits under which some program passes every test, and how each one does then."""
    judge = grade.problem.judge
    answers = [judge.answer(case) for case in cases]

    def marked(names: Sequence[str], seconds: float, megabytes: int) -> dict[str, Marks]:
        variants = []
        for name in names:
            own = as_the_judge_runs_it(programs[name].spec).settings
            limits = replace(own, time_limit=seconds, memory_limit=megabytes)
            variants.append(programs[name].variant(settings=limits))
        return {row.name: row for row in mark(judge, variants, cases, answers, jobs)}

    given = programs[reference].settings
    seconds, megabytes = given.time_limit, given.memory_limit
    rows = marked(list(programs), seconds, megabytes)
    if any(row.passes for row in rows.values()):
        if not rows[reference].passes:
            folder = _folder_of(rows[reference])
            notes.append(f"{reference} fails under the package's limits, so it is in {folder}/")
        return given, rows
    [roomy] = marked([reference], max(seconds, TIMING_SECONDS), max(megabytes, MEGABYTES)).values()
    if not roomy.passes:
        at = next(at for at, status in enumerate(roomy.statuses) if status != Verdict.PASSED)
        place = cases[at].place or "a new test"
        why = f"run as a judge would run it, {reference} gets {roomy.statuses[at]} on {place}"
        raise InputError(f"no solution passes every test, so there is no package to write: {why}")
    while seconds < 2 * roomy.slowest:
        seconds *= 2
    if Verdict.MEMORY_LIMIT in rows[reference].statuses or roomy.megabytes > megabytes:
        while megabytes < 1.25 * roomy.megabytes:
            megabytes *= 2
    notes.append(f"the package's limits are {seconds:g} s and {megabytes} MB, as {reference} needs")
    rows = marked([name for name in programs if name != reference], seconds, megabytes)
    return replace(given, time_limit=seconds, memory_limit=megabytes), rows | {reference: roomy}


def _folder_of(row: Marks) -> str:
    return next((FOLDERS[status] for status in FOLDERS if status in row.statuses), "accepted")


def _submission(number: int, stem: str, bundle: Bundle, row: Marks) -> dict[str, bytes]:
    place = f"submissions/{_folder_of(row)}/{number}-"  # A class has many a main.cpp.
    if len(bundle.files) > 1 or bundle.main.endswith(".java"):
        return _within(place + legal_name(stem), bundle.files)
    return {place + bundle.main: bundle.files[bundle.main]}


def _stated_limits(
    limits: Settings,
    answers: Sequence[bytes],
    bundles: Mapping[str, Bundle],
    rows: Mapping[str, Marks],
) -> dict[str, int]:
    """Return the memory limit, and each other limit whose usual value is too low."""
    stated = {"memory": limits.memory_limit}
    output = math.ceil(2 * max(map(len, answers)) / 2**20)
    if output > USUAL_OUTPUT_LIMIT:
        stated["output"] = output
    code = math.ceil(max(sum(map(len, each.files.values())) for each in bundles.values()) / 1024)
    if code > USUAL_CODE_LIMIT:
        stated["code"] = code
    # problemtools reads no time limit in this format. It takes 5 times the slowest accepted run.
    slowest = max(row.slowest for row in rows.values() if row.passes)
    if 5 * slowest > limits.time_limit:
        stated["time_multiplier"] = 2 if 2 * slowest <= limits.time_limit else 1
    return stated


def _flags(matching: Matching, answers: Sequence[bytes]) -> list[str]:
    """Return the flags with which the default output validator compares as `matching` does."""
    flags = ["case_sensitive"] if matching.case_sensitive else []
    if matching.space_change_sensitive:
        flags.append("space_change_sensitive")
    # A judge compares doubles under any tolerance, even 0, and so would round long integers.
    if matching.absolute or (matching.absolute == 0 and any(b"." in each for each in answers)):
        flags.append(f"float_tolerance {matching.absolute}")
    return flags


def _write(files: Mapping[str, bytes], folder: Path, force: bool) -> list[str]:
    """Write the files, and return warnings about the folder."""
    write_folder(sorted(files.items()), folder, force)
    with reading(folder):
        older = [name for name in files_in(folder) if name.startswith(_JUDGED)]
    remark = "it was there before, and a judge will use it too"
    notes = folded((str(folder / name), remark) for name in older if name not in files)
    if not re.fullmatch(r"[a-z0-9]+", folder.resolve().name):
        notes.append(f"{folder}: a package's name has only a-z and 0-9; rename the folder")
    return notes


def _within(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}
