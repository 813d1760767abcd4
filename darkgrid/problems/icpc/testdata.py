"""The tests of an ICPC package, in judging order, each with the arguments for its validators."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import Layout, Table, refuse_a_loop, unsupported
from darkgrid.problems.programs.matching import Matching

Args = tuple[str, ...]

# Drafts of the current format kept the legacy names of keys and files, so both are read.
_INPUT_KEYS = ("input_validator_flags", "input_validator_args")
_OUTPUT_KEYS = ("output_validator_flags", "output_validator_args")
_GROUP_FILES = ("testdata.yaml", "test_group.yaml")
_SCORE_KEYS = (
    *("grading", "grader_flags", "accept_score", "reject_score", "range", "scoring"),
    *("max_score", "score_aggregation", "require_pass"),
)
_IDLE_KEYS = (  # They have no bearing on the verdict of a test.
    *("on_reject", "full_feedback", "hint", "description"),
    *("input_visualizer_args", "output_visualizer_args"),
)
_VALIDATOR_FOLDERS = "invalid_input", "invalid_output", "valid_output"
SCORES_IGNORED = "scores and graders are ignored: each test passes or fails"


@dataclass(frozen=True)
class Settings:
    input_args: tuple[Args, ...]  # For each of the package's input validators, in their order.
    output_args: Args  # For the custom output validator, or else for `Matching.from_flags`.


@dataclass(frozen=True)
class Test:
    name: str  # Such as "secret/group1/03".
    input: Path
    answer: Path
    settings: Settings

    @property
    def group(self) -> str:
        return self.name.rpartition("/")[0]


@dataclass(frozen=True)
class ValidatorTest:
    """An input that must be rejected; or else an output that must be accepted or rejected."""

    name: str
    input: Path
    settings: Settings
    answer: Path | None = None
    output: Path | None = None
    is_valid: bool = False


class Data:
    """Reads data/. `groups` has the settings of each folder in it, by name."""

    def __init__(
        self, layout: Layout, validators: tuple[Path, ...], checker: Path | None, problem: Table
    ) -> None:
        self._layout, self._validators, self._checker = layout, validators, checker
        self._root = layout.folder / "data"
        self._flags = self._checked(problem.words("validator_flags"), problem.place)
        self.groups: dict[str, Settings] = {}
        top = self._of_group(self._root, Settings(((),) * len(validators), self._flags))
        self.tests = (
            *self._walk(self._root / "sample", top),
            *self._walk(self._root / "secret", top),
        )
        self.validator_tests = [] if layout.legacy else list(self._shown_outputs())
        for path in layout.entries(self._root):
            if path.name in _VALIDATOR_FOLDERS and not layout.legacy:
                self.validator_tests += self._validator_tests(path, top)
            elif path.name not in ("sample", "secret", *_GROUP_FILES):
                layout.note(path, "ignored: only the tests in sample/ and secret/ are run")

    def _shown_outputs(self) -> Iterator[ValidatorTest]:
        """Yield the outputs that the statement shows, which the output validator must accept."""
        for test in self.tests:
            shown = test.input.with_suffix(".out")
            if not shown.is_file():
                others = (test.input.with_suffix(s) for s in (".ans.statement", ".interaction"))
                if not test.name.startswith("sample/") or any(map(Path.is_file, others)):
                    continue
                shown = test.answer
            yield ValidatorTest(test.name, test.input, test.settings, test.answer, shown, True)

    def _validator_tests(self, folder: Path, inherited: Settings) -> Iterator[ValidatorTest]:
        refuse_a_loop(folder)
        group = self._of_group(folder, inherited)
        for path in self._layout.entries(folder):
            if path.is_dir():
                yield from self._validator_tests(path, group)
            elif path.suffix == ".in":
                name = path.relative_to(self._root).with_suffix("").as_posix()
                settings = self._overridden(group, Table.read(path.with_suffix(".yaml")))
                if name.startswith("invalid_input/"):
                    yield ValidatorTest(name, path, settings)
                else:
                    files = _beside(path, ".ans"), _beside(path, ".out")
                    yield ValidatorTest(name, path, settings, *files, name.startswith("valid"))

    def _walk(self, folder: Path, inherited: Settings) -> Iterator[Test]:
        refuse_a_loop(folder)
        group = folder.relative_to(self._root).as_posix()
        settings = self.groups[group] = self._of_group(folder, inherited)
        entries = self._layout.entries(folder)
        for path in sorted(entries, key=lambda path: path.name if path.is_dir() else path.stem):
            if path.is_dir():
                if path.suffix == ".files" and not self._layout.legacy:
                    raise unsupported(path, "problems whose tests come with files")
                yield from self._walk(path, settings)
            elif path.suffix == ".in":
                yield self._test(f"{group}/{path.stem}", path, settings)
            elif path.suffix == ".ans" and not path.with_suffix(".in").is_file():
                raise InputError(f"{path}: there is no {path.stem}.in for this answer")

    def _test(self, name: str, path: Path, settings: Settings) -> Test:
        answer = _beside(path, ".ans")
        if not self._layout.legacy:
            settings = self._overridden(settings, Table.read(path.with_suffix(".yaml")))
        return Test(name, path, answer, settings)

    def _of_group(self, folder: Path, settings: Settings) -> Settings:
        old, new = (folder / name for name in _GROUP_FILES)
        if self._layout.legacy and new.exists():
            self._layout.note(new, f"ignored: the legacy format calls it {old.name}")
        chosen = new if new.exists() and not self._layout.legacy else old
        return self._overridden(settings, Table.read(chosen, self._layout.constants))

    def _overridden(self, settings: Settings, table: Table) -> Settings:
        known = {"args", *_INPUT_KEYS, *_OUTPUT_KEYS, *_SCORE_KEYS, *_IDLE_KEYS}
        self._layout.note_unknown(table, known)
        if table.values.keys() & _SCORE_KEYS:
            self._layout.note(self._layout.folder, SCORES_IGNORED)
        if table.words("args"):
            raise unsupported(table.place, "problems that pass args to a submission")
        for key in table.values:
            if key in _INPUT_KEYS:
                settings = replace(settings, input_args=_args(table, key, self._validators))
            elif key in _OUTPUT_KEYS:
                args = self._flags + self._output_args(table, key)
                settings = replace(settings, output_args=self._checked(args, table.place))
        return settings

    def _output_args(self, table: Table, key: str) -> Args:
        checker = self._checker or Path("default_validator")
        # The legacy text says that a string names the validator; its tools take it for flags.
        if self._layout.legacy and table.values[key] in (checker.name, checker.stem):
            return ()
        return _args(table, key, (checker,))[0]

    def _checked(self, args: Args, place: str) -> Args:
        if self._checker is None:
            try:
                Matching.from_flags(args, once=not self._layout.legacy)
            except InputError as error:
                raise InputError(f"{place}: {error}") from error
        return args


def _beside(path: Path, suffix: str) -> Path:
    if not (other := path.with_suffix(suffix)).is_file():
        raise InputError(f"{path}: there is no {other.name} for this input")
    return other


def _args(table: Table, key: str, programs: tuple[Path, ...]) -> tuple[Args, ...]:
    """For each program: from words for all, from {name: N, flags: F}, or from {N: F, ...}."""
    if not isinstance(table.values[key], dict):
        return (table.words(key),) * len(programs)
    inner = table.table(key)
    if inner.values.keys() == {"name", "flags"} or inner.values.keys() == {"name"}:
        named = {inner.text("name"): inner.words("flags")}
    else:
        named = {name: inner.words(name) for name in inner.values}
    for name in named:
        if not any(name in (path.name, path.stem) for path in programs):
            raise table.error(key, f"the package has no validator named {name!r}")
    return tuple(named.get(path.name, named.get(path.stem, ())) for path in programs)
