"""An ICPC (Kattis) problem package, in the legacy format or the current one. Nothing is run."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import Layout, Table, read_text, reading, unsupported
from darkgrid.problems.icpc.submissions import Submission, read_submissions
from darkgrid.problems.icpc.testdata import Data, Settings, Test

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
_KINDS = ("pass-fail", "scoring", "default", "custom", "score")
_REFUSED_KINDS = ("interactive", "multi-pass", "submit-answer")
_KEYS = (
    *("problem_format_version", "type", "name", "limits", "validation", "validator_flags"),
    *("uuid", "version", "author", "credits", "source", "source_url", "license", "rights_owner"),
    *("embargo_until", "keywords", "languages", "grading", "scoring", "constants"),
    "allow_file_writing",
)
_LIMITS = (
    *("time_limit", "time_multiplier", "time_multipliers", "time_resolution", "time_safety_margin"),
    *("memory", "output", "code", "compilation_time", "compilation_memory"),
    *("validation_time", "validation_memory", "validation_output"),
)


@dataclass(frozen=True)
class Package:
    folder: Path
    name: str
    legacy: bool
    time_limit: float | None  # CPU seconds. With None, see `derived_time_limit`.
    time_multiplier: float
    time_resolution: float
    memory_limit: int | None  # MiB. None leaves it, like the next, to the judge.
    output_limit: int | None
    input_validators: tuple[Path, ...]
    output_validator: Path | None
    tests: tuple[Test, ...]
    new_group: str  # Where a new test belongs, such as "secret".
    new_settings: Settings
    submissions: tuple[Submission, ...]
    notes: tuple[str, ...]  # What was ignored or is lacking.

    def derived_time_limit(self, slowest: float) -> float:
        """From the longest run for which `Submission.is_timed` holds."""
        steps = round(slowest * self.time_multiplier / self.time_resolution, 9)
        return max(1, math.ceil(steps)) * self.time_resolution


def read_package(folder: Path | str) -> Package:
    """Raises InputError for a broken package, and for one that we would misjudge."""
    with reading(Path(folder)):
        return _read(Path(folder))


def _read(folder: Path) -> Package:
    if not folder.is_dir():
        cause = "it is a file; unpack it first" if folder.exists() else "there is no such folder"
        raise InputError(f"{folder}: {cause}")
    if not (folder / "problem.yaml").is_file():
        raise InputError(f"{folder}: there is no problem.yaml here; name the package's top folder")
    problem, ini = Table.read(folder / "problem.yaml"), _domjudge(folder)
    layout = Layout(folder, _is_legacy(problem))
    kinds, limits = _kinds(problem), problem.table("limits")
    _refuse_extras(layout, problem, ini)
    layout.note_unknown(problem, _KEYS)
    layout.note_unknown(limits, _LIMITS)

    validators = layout.programs(folder / "input_validators")
    validators += layout.programs(folder / "input_format_validators")
    checker = _output_validator(layout, kinds)
    data = Data(layout, validators, checker, problem)
    if not data.tests:
        raise InputError(f"{folder / 'data'}: there is no .in file in sample/ or secret/")
    graded = bool(layout.entries(folder / "graders"))
    scored = graded or (checker is not None and ("score" in kinds or not layout.legacy))
    submissions = read_submissions(layout, [test.name for test in data.tests], scored)
    new_group = _new_group(layout, data)

    if graded or "scoring" in kinds:
        layout.note(folder, "scores and graders are ignored: each test passes or fails")
    if not validators:
        layout.note(folder / "input_validators", "there is no input validator")
    if not any(submission.is_right for submission in submissions):
        layout.note(folder / "submissions", "there is no accepted submission")
    dotfile = Table.of(
        str(folder), {".timelimit": read_text(folder / ".timelimit").strip() or None}
    )
    return Package(
        folder=folder,
        name=_name(problem) or ini.text("name") or folder.resolve().name,
        legacy=layout.legacy,
        time_limit=(
            limits.number("time_limit") or dotfile.number(".timelimit") or ini.number("timelimit")
        ),
        time_multiplier=(
            limits.table("time_multipliers").number("ac_to_time_limit")
            or limits.number("time_multiplier")
            or (5.0 if layout.legacy else 2.0)
        ),
        time_resolution=limits.number("time_resolution") or 1.0,
        memory_limit=math.ceil(limits.number("memory") or 0) or None,
        output_limit=math.ceil(limits.number("output") or 0) or None,
        input_validators=validators,
        output_validator=checker,
        tests=data.tests,
        new_group=new_group,
        new_settings=data.groups[new_group],
        submissions=submissions,
        notes=tuple(dict.fromkeys(layout.notes)),
    )


def _is_legacy(problem: Table) -> bool:
    version = problem.text("problem_format_version") or "legacy"
    if version not in _LEGACY + _CURRENT:
        known = ", ".join(_LEGACY + _CURRENT)
        raise problem.error("problem_format_version", f"darkgrid reads {known}; not {version!r}")
    return version in _LEGACY


def _kinds(problem: Table) -> set[str]:
    """The words of `type` and `validation`: formats differ on which of the two holds a word."""
    kinds = set()
    for key in "type", "validation":
        for word in problem.words(key):
            if word in _REFUSED_KINDS:
                raise unsupported(problem.place, f"{word} problems")
            if word not in _KINDS:
                raise problem.error(key, f"the format has no {word!r}")
            kinds.add(word)
    return kinds


def _name(problem: Table) -> str:
    if not isinstance(problem.values.get("name"), dict):
        return problem.text("name")
    names = problem.table("name")
    return names.text("en") or names.text(next(iter(names.values), "en"))


def _domjudge(folder: Path) -> Table:
    path = folder / "domjudge-problem.ini"
    pairs = (line.partition("=") for line in read_text(path).splitlines())
    return Table.of(str(path), {k.strip(): v.strip().strip("'\"") or None for k, _, v in pairs})


def _refuse_extras(layout: Layout, problem: Table, ini: Table) -> None:
    folder = layout.folder
    if any(map(layout.entries, layout.entries(folder / "include"))):
        raise unsupported(folder / "include", "problems that add files to each submission")
    if layout.entries(folder / "static_validator"):
        raise unsupported(folder / "static_validator", "problems that judge the source code")
    if ini.text("special_run") or ini.text("special_compare"):
        raise unsupported(ini.place, "problems that need a script of DOMjudge's")
    if problem.values.get("allow_file_writing"):
        raise unsupported(problem.place, "problems whose submissions write files")
    if names := "|".join(map(re.escape, problem.table("constants").values)):
        use = re.compile(r"\{\{(" + names + r")(\.\w+)?\}\}")
        for pattern in "*validator*/**/*", "submissions/*/**/*", "data/**/test_group.yaml":
            for path in sorted(folder.glob(pattern)):
                if found := use.search(read_text(path)):
                    raise unsupported(path, f"problems that fill in constants such as {found[0]}")


def _output_validator(layout: Layout, kinds: set[str]) -> Path | None:
    one, many = layout.folder / "output_validator", layout.folder / "output_validators"
    if layout.legacy and "custom" not in kinds:
        for place in filter(layout.entries, (one, many)):
            layout.note(place, "ignored: problem.yaml does not say 'validation: custom'")
        return None
    if inside := layout.entries(one):
        # The folder is the program. In drafts of the format it held the program's folder.
        return inside[0] if len(inside) == 1 and inside[0].name not in ("build", "run") else one
    programs = layout.programs(many)
    if len(programs) > 1:
        raise unsupported(many, "problems with several output validators")
    if not programs and "custom" in kinds:
        raise InputError(f"{many}: there is no program here, though validation is 'custom'")
    return programs[0] if programs else None


def _new_group(layout: Layout, data: Data) -> str:
    """Where all tests are in subtasks, the last is by custom the one with the loosest limits."""
    groups = [test.group for test in data.tests if test.name.startswith("secret/")]
    if all(data.groups[group] == data.groups["secret"] for group in groups):
        return "secret"
    chosen = "secret" if "secret" in groups else groups[-1]
    layout.note(layout.folder / "data", f"new tests get the validators' arguments of {chosen}")
    return chosen
