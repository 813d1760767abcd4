"""A user's problem and its finished tests, as the files of an ICPC package."""

import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

import yaml

from darkgrid.decoding import encoded
from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.package import Package
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.inputs import read_bytes
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.programs.writing import File, files_of
from darkgrid.result import Verdict
from darkgrid.run import Program, Settings
from darkgrid.run.languages import language_of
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
# A package's validators accept with 42 and reject with 43, so ours stand behind these scripts.
VALIDATING = "{}\ncase $? in 0|42) exit 42;; esac\nexit 43\n"
CHECKING = """cat > "$3/output"
{} "$1" "$3/output" "$2" > "$3/judgemessage.txt" 2>&1
case $? in 0) exit 42;; 1|2|4|8) exit 43;; esac
exit 1
"""


def extended(package: Package, grade: Grade[str]) -> Iterator[File]:
    """A copy, with wrong answers put right and the new tests added."""
    right = {place: encoded(answer) for place, _, answer in grade.wrong}
    mended = {test.answer: right[test.name] for test in package.tests if test.name in right}
    for path in sorted(package.folder.rglob("*")):
        name = path.relative_to(package.folder)
        if path.is_file() and ".git" not in name.parts:
            yield name.as_posix(), mended[path] if path in mended else path.read_bytes()
    yield from _within(f"data/{package.new_group}", files_of(grade.problem, grade.extra))


def assembled(
    parts: ProgramProblem, settings: Settings, grade: Grade[str], solutions: Sequence[Program]
) -> Iterator[File]:
    """In the legacy format. The smallest test is the sample, unless it is the only one."""
    assert parts.reference
    judge, cases = parts.rules.comparison, sorted(grade.finished, key=lambda case: len(case.value))
    facts: dict[str, object] = {"name": "Untitled", "limits": {"memory": settings.memory_limit}}
    facts["uuid"] = str(uuid5(NAMESPACE_OID, grade.problem.cases.fingerprint()))
    if isinstance(judge, Checker):
        facts["validation"] = "custom"
        yield from _within("output_validators/check", _wrapped(judge.program, (), CHECKING))
    else:
        tolerance = "" if judge.absolute is None else f" float_tolerance {judge.absolute}"
        facts["validator_flags"] = f"case_sensitive{tolerance}"
    yield "problem.yaml", yaml.safe_dump(facts).encode()
    yield "domjudge-problem.ini", f"timelimit={settings.time_limit:g}\n".encode()
    yield "problem_statement/problem.en.tex", STATEMENT
    validator = parts.rules.validators[0].program
    yield from _within(
        "input_validators/valid", _wrapped(validator, validator.spec.args, VALIDATING)
    )
    yield from _within("data/sample", files_of(grade.problem, cases[:-1][:1]))
    yield from _within("data/secret", files_of(grade.problem, cases[1:] or cases))

    filed = {parts.reference.program.name: (parts.reference.program, Verdict.PASSED)}
    for program, row in zip(solutions, grade.marks, strict=True):
        if not row.error:
            found = grade.found.get(row.name)
            statuses = {
                *row.statuses,
                found.verdict if found and found.case in cases else Verdict.PASSED,
            }
            filed[row.name] = program, next(s for s in FOLDERS if s in statuses)
    for number, (program, status) in enumerate(filed.values(), start=1):
        (name, text), *headers = _sources(program)
        place = f"submissions/{FOLDERS[status]}/{number}-"  # A class has many a main.cpp.
        if headers or name.endswith(".java"):
            yield from _within(place + Path(name).stem, [(name, text), *headers])
        else:
            yield place + name, text


def _within(folder: str, files: Iterable[File]) -> Iterator[File]:
    return ((f"{folder}/{name}", data) for name, data in files)


def _sources(program: Program) -> list[File]:
    """Its file, under a name that a package allows, and the headers beside it that it includes."""
    if not (source := program.spec.source):
        raise InputError(f"{program.name}: a package needs its source file")
    stem = re.sub(r"(?a)^\W|[^\w-]", "x", source.path.stem)
    included = re.findall(r'#\s*include\s*"([\w.-]+)"', source.text)
    headers = (source.path.with_name(name) for name in dict.fromkeys(included))
    return [
        (stem + language_of(source).suffixes[0], source.text.encode()),
        *((path.name, read_bytes(path)) for path in headers if path.is_file()),
    ]


def _wrapped(program: Program, args: Sequence[str], script: str) -> list[File]:
    files = _sources(program)
    assert program.spec.source
    build, run = (
        command.format(source=files[0][0], here='"$(dirname "$0")"')
        for command in language_of(program.spec.source).elsewhere
    )
    scripts = {"build": f"{build}\n", "run": script.format(f"{run} {shlex.join(args)}".strip())}
    return files + [(name, f"#!/bin/sh\n{text}".encode()) for name, text in scripts.items()]
