"""The programs, tests and formats that make up a user's problem."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from darkgrid.case import Input
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.generators import Generator
from darkgrid.problems.programs.inputs import read_inputs
from darkgrid.problems.programs.interactors import Interactor
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Legal, origin_of
from darkgrid.problems.programs.reference import Reference
from darkgrid.problems.programs.validators import Validator
from darkgrid.result import JudgeError, Role
from darkgrid.run import Program

if TYPE_CHECKING:  # These are slow to import.
    from darkgrid.format import Format
    from darkgrid.format.infer import Guess
    from darkgrid.format.signature import Signature

ReadTests = Callable[[Path, list[str]], Iterable[Input[str]]]  # It adds warnings to the list.


@dataclass(frozen=True)
class Rules:
    """What is legal and what is right. In a package, each group of tests may have its own."""

    validators: tuple[Validator, ...] = ()
    comparison: Matching | Checker = field(default_factory=Matching)
    complete: bool = True  # False if a validator could not be run, so that no text may be made up.
    interactor: Interactor | None = None


@dataclass(frozen=True)
class ProgramProblem:
    rules: Rules
    reference: Reference | None = None
    generators: Sequence[Generator] = ()
    tests: Sequence[Input[str]] = ()  # The samples, or a package's tests,
    rules_of: Mapping[str, Rules] = field(default_factory=dict)  # and their rules by name.
    accepted: Sequence[Program] = ()  # Other right solutions, which must agree with the reference.
    format: "Format | None" = None  # As the user declared it,
    guess: "Guess | None" = None  # or as darkgrid inferred it.
    format_is_whole: bool = True  # False if some rules of a declared format are guessed.
    signature: "Signature | None" = None  # Of the method, if the solutions are classes.
    read_tests: ReadTests = read_inputs
    compares: bool = True  # False if the user gave nothing to compare outputs with.
    caveat: str = ""
    notes: Sequence[str] = ()

    @property
    def validates(self) -> bool:
        """Whether it can tell a legal input from an illegal one."""
        return bool(self.rules.validators or self.format) and self.rules.complete

    def rules_for(self, case: Input[str]) -> Rules:
        return self.rules_of.get(origin_of(case).test, self.rules)

    def validate(self, case: Input[str], plain: bool) -> str | None:
        """Return why `case` is illegal, or None. Raises JudgeError if a validator breaks down."""
        if self.signature and (why := self.signature.check(case.value)):
            return why
        if self.format and (why := self.format.check(case.value)):
            return f"it does not fit --input: {why}"
        reasons = (each.check(case, plain) for each in self.rules_for(case).validators)
        return next(filter(None, reasons), None)

    def surely_illegal(self, case: Input[str]) -> str | None:
        """Like `validate`, but a plain run has the last word on a rejection."""
        return self.validate(case, False) and self.validate(case, True)

    def is_legal(self, case: Input[str]) -> bool:
        with suppress(JudgeError):  # Few validators are written to survive a mangled input.
            return not self.validate(case, False)
        return False

    def legality(self, case: Input[str]) -> Legal:
        """Return why `case` is taken to be legal."""
        if origin_of(case).is_given:
            return Legal.GIVEN
        if self.rules.validators and self.validates:
            return Legal.VALIDATED
        if self.format and self.validates:
            return Legal.VALIDATED if self.format_is_whole else Legal.ASSUMED
        return Legal.ASSUMED if self.guess else Legal.GENERATED

    def guesses(self, texts: Sequence[str]) -> "list[Guess]":
        """Return the formats that the inputs `texts` may have, the best first."""
        from darkgrid.format.infer import infer_formats
        from darkgrid.format.signature.inferring import infer_rules

        if not self.signature:
            return infer_formats(texts)
        return list(filter(None, [infer_rules(self.signature, texts)]))

    def helpers(self) -> Iterator[tuple[Role, Program]]:
        """Yield the programs that make and judge a new input."""
        yield from ((Role.GENERATOR, each.program) for each in self.generators if each.program)
        yield from ((Role.VALIDATOR, each.program) for each in self.rules.validators)
        if self.reference:
            yield Role.REFERENCE, self.reference.program
        if isinstance(self.rules.comparison, Checker):
            yield Role.CHECKER, self.rules.comparison.program
        if self.rules.interactor:
            yield Role.INTERACTOR, self.rules.interactor.program

    def programs(self) -> list[Program]:
        """Return every program that it may start."""
        programs = [*(program for _, program in self.helpers()), *self.accepted]
        for rules in self.rules_of.values():
            programs += [each.program for each in rules.validators]
            if isinstance(rules.comparison, Checker):
                programs.append(rules.comparison.program)
            if rules.interactor:
                programs.append(rules.interactor.program)
        return list(dict.fromkeys(programs))
