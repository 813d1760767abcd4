"""Writing the cases that `grade` adds or finishes, in the forms that each problem has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from darkgrid.case import Input
from darkgrid.files import check_folder, write_folder
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import Format, check_writable, write_cases
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.problems.programs.writing import Written, files_of, named, named_after, named_files
from darkgrid.run import Program, Settings
from darkgrid.testsets.grading import Grade

__all__ = ["DarknessWriter", "Destination", "FolderWriter", "Writer", "Written"]

if TYPE_CHECKING:
    from darkgrid.problems.icpc.package import Package


class Destination(NamedTuple):
    place: str
    format: Format | None = None
    force: bool = False
    source: Path | None = None  # Where the graded set lies.
    jobs: int = 1


class Writer(ABC):
    @abstractmethod
    def check(self, to: Destination, whole: bool) -> None:
        """Raise InputError unless cases can be written there."""

    @abstractmethod
    def write(self, grade: Grade[Any], cases: Sequence[Input[Any]], to: Destination) -> None: ...

    def write_whole(
        self, grade: Grade[Any], solutions: Sequence[Program], to: Destination
    ) -> Written:
        self.write(grade, grade.finished, to)
        return Written(len(grade.finished))


class DarknessWriter(Writer):
    def check(self, to: Destination, whole: bool) -> None:
        check_writable(to.format, to.place, force=to.force)
        if to.force and to.source:
            new, old = Path(to.place).resolve(), to.source.resolve()
            is_nested = new in old.parents or old in new.parents  # Its files are named by number.
            if new == old or (is_nested and new.is_dir() and old.is_dir()):
                raise _replaces_the_set(to)

    def write(self, grade: Grade[Any], cases: Sequence[Input[Any]], to: Destination) -> None:
        answered = ((case.value, grade.problem.judge.answer(case).value) for case in cases)
        write_cases(answered, to.format, to.place, force=to.force)


@dataclass(frozen=True)
class FolderWriter(Writer):
    """For a user's problem: a folder of inputs and answers, or a whole package."""

    parts: ProgramProblem
    settings: Settings
    package: "Package | None" = None

    def check(self, to: Destination, whole: bool) -> None:
        if to.format not in (None, Format.OJ, Format.ICPC):
            others = "other problems have oj and icpc"
            raise InputError(f"--format {to.format} is for Darkness; {others}")
        if whole and to.format == Format.ICPC and not self.package:
            self._check_parts()
        check_folder(Path(to.place))
        if to.force and to.source and Path(to.place).resolve() == to.source.resolve():
            raise _replaces_the_set(to)

    def write(self, grade: Grade[Any], cases: Sequence[Input[Any]], to: Destination) -> None:
        files = files_of(grade.problem, cases, _answer_suffix(to))
        write_folder(list(files), Path(to.place), to.force)

    def write_whole(
        self, grade: Grade[Any], solutions: Sequence[Program], to: Destination
    ) -> Written:
        from darkgrid.problems.icpc.exporting import write_copy, write_package

        how = Path(to.place), to.force, to.jobs
        if to.format == Format.ICPC and self.package:
            return write_copy(self.package, self.settings, grade, *how)
        if to.format == Format.ICPC:
            return write_package(self.parts, self.settings, grade, solutions, *how)
        kept = {case.place for case in grade.finished}
        tests = {name: case for name, case in named(grade.tests).items() if case.place in kept}
        tests |= named_after(tests, [case for case in grade.extra if case not in grade.tests])
        files = named_files(grade.problem, tests, _answer_suffix(to))
        write_folder(list(files), Path(to.place), to.force)
        return Written(len(tests))

    def _check_parts(self) -> None:
        rules = self.parts.rules
        if self.parts.signature:
            raise InputError("a package holds programs that read stdin, and not classes")
        if not (self.parts.reference and rules.validators):
            raise InputError("a package needs --ref and --validator, or --problem")
        if rules.interactor and isinstance(rules.comparison, Checker):
            raise InputError("a package has one output validator; let the interactor check, too")


def _answer_suffix(to: Destination) -> str:
    return ".out" if to.format == Format.OJ else ".ans"


def _replaces_the_set(to: Destination) -> InputError:
    return InputError(f"{to.place}: the new cases would replace the set itself; name another place")
