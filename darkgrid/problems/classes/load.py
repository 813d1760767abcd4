"""From a command's options and solutions to a problem of classes."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from darkgrid.case import Input
from darkgrid.decoding import decoded
from darkgrid.engine.solutions import Given, open_solution, signature_of
from darkgrid.format.signature.rules import lost_superscripts
from darkgrid.impls.errors import InputError
from darkgrid.method import Method, Site, as_json, as_lines
from darkgrid.problems.classes.examples import Statement, read_statement
from darkgrid.problems.classes.matching import JsonMatching
from darkgrid.problems.classes.methods import Wanted, declarations_of, find_method, of_a_function
from darkgrid.problems.programs.checkers import Checker
from darkgrid.problems.programs.generators import FormatGenerator
from darkgrid.problems.programs.inputs import read_bytes, read_inputs
from darkgrid.problems.programs.load import (
    Compare,
    ProblemOptions,
    for_a_reference,
    load_programs,
    read_samples,
    reference_of,
)
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.run import Settings, Spec
from darkgrid.run.functions import name_of
from darkgrid.run.languages import is_a_program, without_foreign_flags

TOLERANCE = {Site.LEETCODE: 1e-5, Site.TOPCODER: 1e-9}
_ANY_ORDER = re.compile(r"(?i)\breturn\b[^.]*\bin any order")


@dataclass(frozen=True)
class ClassProblem:
    wanted: Wanted
    method: Method

    def open(self, given: Given, settings: Settings) -> Spec:
        """Open a class, a Python function, or a program that reads the arguments from stdin."""
        if callable(given):
            return open_solution(
                given, replace(self.method, name=_name(given, self.method)), settings
            )
        spec = open_solution(given, None, settings)
        if not spec.source or is_a_program(spec.source):
            return spec
        method = find_method(spec.source, replace(self.wanted, like=self.method))
        return replace(spec, called=True, method=method)

    def parts(self, options: ProblemOptions, settings: Settings) -> ProgramProblem:
        from darkgrid.format import IllegalInput
        from darkgrid.format.signature import Signature

        others = replace(options, ref=None, samples=None, input=None, compare=None)
        parts, statement = load_programs(others, settings), self.wanted.statement
        notes = list(parts.notes)
        tests = read_samples(Path(options.samples), notes, read_tests) if options.samples else []
        try:
            arguments = [example.arguments for example in statement.examples]
            signature = Signature.of(self.method, arguments, statement.text)
        except IllegalInput as error:
            raise InputError(f"{statement.examples[0].place}: {error}") from None
        parts = replace(parts, tests=tests, signature=signature, read_tests=read_tests)
        if options.ref:
            spec = without_foreign_flags(self.open(options.ref, for_a_reference(settings)))
            parts = replace(parts, reference=reference_of(spec, settings))
        stated = statement.text
        if options.input is not None:
            stated = _text_of(options.input)
            rules, added = signature.declare(stated, [t.value for t in tests])
            source = FormatGenerator("--input", rules.generate, str(rules), rules.largest_size)
            parts = replace(parts, format=rules, generators=[*parts.generators, source])
            if added:
                notes.append(f"--input leaves some rules to the examples: {'; '.join(added)}")
                parts = replace(parts, format_is_whole=False)
        for bound, power in lost_superscripts(stated).items():
            notes.append(f"the bound {bound} is taken literally; if it means {power}, write that")
        if not isinstance(parts.rules.comparison, Checker):
            matching = self._matching(options, notes)
            parts = replace(parts, rules=replace(parts.rules, comparison=matching))
        return replace(
            parts, compares=parts.compares or bool(options.ref or options.compare), notes=notes
        )

    def _matching(self, options: ProblemOptions, notes: list[str]) -> JsonMatching:
        tolerance = TOLERANCE[self.method.site] if options.tolerance is None else options.tolerance
        any_order = options.compare == Compare.ANY_ORDER
        has_list = not self.method.returns or self.method.returns.depth
        if has_list and not options.compare and _ANY_ORDER.search(self.wanted.statement.text):
            any_order = True
            notes.append("the statement allows any order, so lists are compared sorted")
        return JsonMatching(
            case_sensitive=options.compare != Compare.NOCASE,
            absolute=tolerance,
            relative=tolerance,
            any_order=any_order,
        )


def find_class_problem(
    options: ProblemOptions, solutions: Sequence[Given], tests: object = None
) -> ClassProblem | None:
    """Return None if the programs are ordinary ones, which read stdin."""
    examples = options.samples or tests
    statement = read_statement(Path(examples)) if isinstance(examples, str | os.PathLike) else None
    has_only_rules = options.input is not None and re.match(r"\s*where\b", _text_of(options.input))
    wanted = Wanted(statement or Statement(), options.method or "")
    is_told = bool(statement or has_only_rules or options.method)
    errors = []
    for given in [*solutions, *filter(None, [options.ref])]:
        if callable(given):
            if statement:
                return ClassProblem(wanted, _method_of(given, wanted))
            continue
        source = None
        with suppress(InputError):  # Whoever opens it next will say what is wrong.
            source = open_solution(given, None, Settings()).source
        if not source or is_a_program(source):
            if is_told:
                continue
            return None
        if is_told or any(each.owner for each in declarations_of(source)):
            try:
                return ClassProblem(wanted, find_method(source, wanted))
            except InputError as error:
                if len(solutions) == 1:
                    raise
                errors.append(error)
    if errors:
        raise errors[0]
    if statement:
        mend = "for a program that reads stdin, save each sample as NAME.in and NAME.ans"
        raise InputError(f"{examples} has examples for a class, but no class is given; {mend}")
    return None


def read_tests(path: Path, warnings: list[str]) -> Iterator[Input[str]]:
    """Yield the examples in a statement, or else the tests in .in files."""
    if not (statement := read_statement(path)):
        yield from read_inputs(path, warnings)
        return
    for example in statement.examples:
        yield Input(as_lines(example.arguments), as_json(example.result), example.place)


def _text_of(given: str | os.PathLike[str]) -> str:
    is_file = os.path.isfile(given)  # noqa: PTH113 (Path.is_file raises on a long name.)
    return decoded(read_bytes(Path(given))) if is_file else os.fspath(given)


def _name(given: Any, method: Method) -> str:
    return method.name if isinstance(given, type) else name_of(given)


def _method_of(given: Any, wanted: Wanted) -> Method:
    """Return the method of a Python function, or of a Python class."""
    if not isinstance(given, type):
        return of_a_function(name_of(given), list(signature_of(given).parameters), wanted)
    names = [name for name, each in vars(given).items() if callable(each) and name[0] != "_"]
    names = [name for name in names if wanted.name in ("", name)]
    if len(names) != 1:
        raise InputError(f"{given.__name__}: name the one method to call with `method`")
    parameters = list(signature_of(getattr(given(), names[0])).parameters)
    return of_a_function(names[0], parameters, wanted)
