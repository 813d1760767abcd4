"""From the options that describe a problem to its programs."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from darkgrid.case import Input
from darkgrid.decoding import decoded
from darkgrid.engine.solutions import Given, as_filter
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs import generators
from darkgrid.problems.programs.checkers import Checker, as_checker, with_room_for_paths
from darkgrid.problems.programs.generators import FormatGenerator, Generator, ProgramGenerator
from darkgrid.problems.programs.guessing import best_guess, generators_of
from darkgrid.problems.programs.helpers import last_words, roomy
from darkgrid.problems.programs.inputs import read_bytes, read_inputs
from darkgrid.problems.programs.interactors import Interactor, as_interactor
from darkgrid.problems.programs.matching import Matching
from darkgrid.problems.programs.origin import Origin
from darkgrid.problems.programs.problem import ProgramProblem, ReadTests, Rules
from darkgrid.problems.programs.reference import Reference
from darkgrid.problems.programs.validators import Validator, as_validator
from darkgrid.run import Program, Settings, Spec
from darkgrid.run.functions import name_of
from darkgrid.run.languages import open_command, without_foreign_flags
from darkgrid.run.spec import split_words

if TYPE_CHECKING:
    from darkgrid.format import Format

LEAST_REFERENCE_SECONDS = 1.0
REFERENCE_STACK = 1024  # Megabytes. A brute force recurses without care.
# A generator or a validator is not judged, so it may run where the user's own files are.
TOOL: dict[str, Any] = {"strict": True, "one_process": True, "users_folder": True}

AnyPath = str | os.PathLike[str]


class Compare(StrEnum):
    TOKENS = "tokens"
    NOCASE = "nocase"
    EXACT = "exact"
    ANY_ORDER = "anyorder"  # For the lists that a method returns.


@dataclass(frozen=True)
class ProblemOptions:
    """The options that describe a problem. With none of them, it is Darkness."""

    ref: Given | None = None
    gen: Sequence[Given] = ()
    validator: Given | None = None
    checker: Given | None = None
    tolerance: float | None = None
    problem: AnyPath | None = None
    input: AnyPath | None = None
    samples: AnyPath | None = None
    compare: str | None = None
    interactor: Given | None = None
    method: str | None = None

    def __post_init__(self) -> None:
        for option, value in ("--tolerance", self.tolerance), ("--compare", self.compare):
            if self.checker and value is not None:
                raise InputError(f"give --checker or {option}, not both: a checker judges alone")
        if self.compare not in (None, *Compare):
            raise InputError(f"--compare takes {', '.join(Compare)}; not {self.compare!r}")

    def __bool__(self) -> bool:
        return any(value not in (None, (), []) for value in vars(self).values())

    def for_a_replay(self) -> "ProblemOptions":
        """Return the options without those that only make inputs."""
        shows_types = self.samples and Path(self.samples).is_file()  # The examples of a class do.
        if shows_types and Path(self.samples or "").suffix != ".in":
            return replace(self, gen=())
        return replace(self, gen=(), samples=None)

    @property
    def makes_inputs(self) -> bool:
        return bool(self.gen or self.input or self.samples or self.problem)

    @property
    def sets_comparison(self) -> bool:
        return bool(self.checker or self.compare or self.interactor) or self.tolerance is not None


def load_programs(options: ProblemOptions, settings: Settings) -> ProgramProblem:
    """Open the programs that the options name. Nothing is built or run."""
    notes: list[str] = []
    reference, interactor, validators = None, None, []
    if options.interactor:
        spec = _open("interactor", options.interactor, roomy(settings), as_interactor, strict=True)
        interactor = Interactor(with_room_for_paths(replace(spec, interactive=True), 2))
    if options.ref:
        spec = _open("ref", options.ref, for_a_reference(settings), as_filter)
        reference = reference_of(replace(spec, interactive=bool(interactor)), settings)
    if options.validator:
        spec = _open("validator", options.validator, roomy(settings), as_validator, **TOOL)
        validators.append(Validator(Program(spec)))
    sources: list[Generator] = [_generator(each, roomy(settings)) for each in options.gen]
    input_format = None if options.input is None else read_format(options.input)
    if input_format:
        size = input_format.largest_size
        sources.append(FormatGenerator("--input", input_format.generate, str(input_format), size))
    if options.tolerance and options.tolerance >= 1:
        notes.append(f"--tolerance {options.tolerance:g} accepts almost any number; is it 1e-6?")
    return ProgramProblem(
        Rules(tuple(validators), _comparison(options, settings, reference), interactor=interactor),
        reference,
        sources,
        read_samples(Path(options.samples), notes) if options.samples else (),
        format=input_format,
        compares=bool(reference) or options.sets_comparison,
        notes=notes,
    )


def with_samples_checked(parts: ProgramProblem, samples: Sequence[Input[str]]) -> ProgramProblem:
    """See that the samples are legal and that the reference passes them; and infer the format."""
    for sample in samples:
        if why := parts.surely_illegal(sample):
            raise InputError(f"{sample.place}: {why}")
        if parts.reference and not parts.rules.interactor:
            _check_reference(parts, parts.reference, sample)
    if parts.generators or not samples:
        return parts
    if parts.signature:
        guess = next(iter(parts.guesses([sample.value for sample in samples])), None)
    else:
        guess = best_guess(samples, None if parts.rules.interactor else parts.reference)
    if guess:
        return replace(parts, guess=guess, generators=generators_of(guess))
    mend = "describe it with --input, or give a generator with --gen"
    raise InputError(f"{samples[0].place}: no format was found that fits the samples; {mend}")


def read_format(given: AnyPath) -> "Format":
    """Return the format in a file, or the one that is given as text."""
    from darkgrid.format import parse_format

    text = os.fspath(given)
    if os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on a long name.)
        return parse_format(decoded(read_bytes(Path(text))), text)
    if not isinstance(given, str) or _is_file_name(text):
        raise InputError(f"--input {text}: there is no such file")
    return parse_format(text, "--input")


def reference_of(spec: Spec, settings: Settings) -> Reference:
    seconds = max(settings.time_limit / 2, LEAST_REFERENCE_SECONDS)
    return Reference(Program(replace(spec, strict=True)), seconds)


def for_a_reference(settings: Settings) -> Settings:
    return replace(roomy(settings), stack=settings.stack or REFERENCE_STACK)


def _is_file_name(text: str) -> bool:
    return len(text.split()) == 1 and ("/" in text or Path(text).suffix[1:].isalpha())


def _open(
    option: str, given: Given, settings: Settings, adapt: Callable[[Any], Any], **how: Any
) -> Spec:
    """`adapt` makes a program of a Python function."""
    if callable(given):
        return Spec(name_of(given), settings, load=partial(adapt, given), **how)
    text = os.fspath(given)
    words = [text] if os.path.exists(text) else split_words(f"--{option}", text)  # noqa: PTH110
    if not words:
        raise InputError(f"--{option} needs a program")
    try:
        return without_foreign_flags(open_command(words, settings, **how))
    except InputError as error:
        raise InputError(f"--{option} {error}") from None


def _generator(given: Given, settings: Settings) -> ProgramGenerator:
    spec = _open("gen", given, settings, generators.as_generator, seeded=True, **TOOL)
    args = generators.arguments_for(given) if callable(given) else generators.with_a_seed(spec.args)
    return ProgramGenerator(Program(replace(spec, args=args)))


def _comparison(
    options: ProblemOptions, settings: Settings, reference: Reference | None
) -> Matching | Checker:
    if options.checker:
        spec = _open("checker", options.checker, roomy(settings), as_checker, strict=True)
        suspect = reference.program.name if reference else ""
        return Checker(with_room_for_paths(spec, 3), reference=suspect)
    if options.compare == Compare.ANY_ORDER:
        raise InputError("--compare anyorder is for classes; give a program a --checker")
    return Matching(
        case_sensitive=options.compare != Compare.NOCASE,
        space_change_sensitive=options.compare == Compare.EXACT,
        absolute=options.tolerance,
        relative=options.tolerance,
    )


def read_samples(path: Path, notes: list[str], read: ReadTests = read_inputs) -> list[Input[str]]:
    return [
        replace(case, origin=Origin(case.place, official=case.answer is not None))
        for case in read(path, notes)
    ]


def _check_reference(parts: ProgramProblem, reference: Reference, sample: Input[str]) -> None:
    """A reference that is too slow for a sample is not to blame."""
    got = reference.answer(sample, lambda case: (), unhurried=True).value
    comparison = parts.rules.comparison
    if got is None or sample.answer is None:
        return

    def mistake(got: str) -> str | None:
        if isinstance(comparison, Checker):
            return comparison.check(sample, got, sample.answer, plain=True)
        difference = comparison.first_difference(got, sample.answer)
        return difference and difference.description  # type: ignore[return-value]

    if mistake(got) is None:
        return
    run = reference.run(sample, None, plain=True)
    if why := last_words(run) if run.failed else mistake(run.text):
        mend = "if other outputs are right too, give --checker, --tolerance or --compare"
        raise reference.fault(f"it fails the sample {sample.place}: {why}\n{mend}", sample)
    reference.program.drop_driver()
