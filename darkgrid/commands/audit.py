"""The part of `grade` that only a package has: its submissions, their filings and its tests."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.judge import NOT_ASKED, Answer
from darkgrid.problems.icpc import audit
from darkgrid.problems.icpc.layout import folded
from darkgrid.problems.icpc.load import build_submissions
from darkgrid.problems.icpc.submissions import Submission
from darkgrid.problems.load import Loaded
from darkgrid.problems.writers import FolderWriter
from darkgrid.run import CompileError, Program
from darkgrid.testsets.grading import Grade


class Audit:
    """For a problem that is not a package, it finds nothing."""

    def __init__(self, loaded: Loaded) -> None:
        self._loaded, writer = loaded, loaded.writer
        self._parts = writer.parts if isinstance(writer, FolderWriter) else None
        self._package = writer.package if isinstance(writer, FolderWriter) else None

    def submissions(
        self, jobs: int, notes: list[str]
    ) -> tuple[dict[str, Submission], list[Program]]:
        """Build the submissions. One that cannot be run here is left out, with a note."""
        filings, programs, left_out = {}, [], []
        submissions = self._loaded.submissions
        built = build_submissions(submissions, self._loaded.settings, jobs)
        for submission, program in zip(submissions, built, strict=True):
            if program.error and not isinstance(program.error, CompileError):
                cause = str(program.error).removeprefix(f"{program.name}: ")
                left_out.append((program.name, cause.partition("; pass an")[0]))
            else:
                filings[program.name] = submission
                programs.append(program)
        notes += folded(left_out, " is not judged: ")
        return filings, programs

    def illegal_tests(self) -> dict[str, str]:
        return audit.illegal_tests(self._parts, self._loaded.tests) if self._parts else {}

    def independent(self, tests: Sequence[Input[Any]], answers: Sequence[Answer]) -> list[Answer]:
        """Return the answers to hold the tests' own against. A package's need not be outputs."""
        return [
            NOT_ASKED if self._package and answer.value == case.answer else answer
            for case, answer in zip(tests, answers, strict=True)
        ]

    def checked(
        self,
        grade: Grade[Any],
        filings: Mapping[str, Submission],
        programs: Sequence[Program],
        notes: list[str],
    ) -> Grade[Any]:
        """Return `grade` with what goes against the package's own word. Add warnings to `notes`."""
        package, settings = self._package, self._loaded.settings
        if not package or not self._parts:
            return grade
        complaints, uncaught, graded = {}, [], {}
        for program, row in zip(programs, grade.marks, strict=True):
            if not (submission := filings.get(row.name)):
                continue
            graded[submission] = program, row
            statuses = dict(zip((case.place for case in grade.tests), row.statuses, strict=True))
            refusal = row.error or package.refusal(submission.code)
            if complaint := refusal or submission.complaint(statuses):
                complaints[row.name] = complaint
            if submission.is_wrong and not row.failures:
                uncaught.append(row.name)
        legal = [case for case in grade.tests if case.place not in grade.illegal]
        notes += audit.doubtful_answers(self._parts, legal)
        notes += audit.tight_margins(package, grade.problem.judge, grade.tests, graded)
        return replace(
            grade,
            misjudged=audit.failed_validator_tests(self._parts, package),
            complaints=complaints,
            uncaught=uncaught,
            limits=f"{settings.time_limit:g} s and {settings.memory_limit} MB",
        )
