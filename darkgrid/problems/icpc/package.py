"""An ICPC (Kattis) problem package, in the legacy format or the current one. Nothing is run."""

import math
import zipfile
from dataclasses import dataclass
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import (
    Constants,
    Layout,
    Table,
    folded,
    read_text,
    reading,
    unsupported,
)
from darkgrid.problems.icpc.programs import ENDINGS, Code
from darkgrid.problems.icpc.submissions import Submission, read_submissions
from darkgrid.problems.icpc.testdata import SCORES_IGNORED, Data, Settings, Test, ValidatorTest
from darkgrid.run.toolchain import cached

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
_KINDS = ("pass-fail", "scoring", "default", "custom", "score", "interactive")
_REFUSED_KINDS = "multi-pass", "submit-answer"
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
_UNENFORCED_LIMITS = "compilation_time", "compilation_memory", "validation_output"
USUAL_OUTPUT_LIMIT = 8  # MiB. Most judges take it where a package states none.


@dataclass(frozen=True)
class Package:
    folder: Path
    name: str
    legacy: bool
    interactive: bool  # Whether the output validator talks to a submission.
    time_limit: float | None  # CPU seconds. With None, see `derived_time_limit`.
    time_multiplier: float
    time_resolution: float
    accepted_margin: float  # The time limit should be this many times an accepted run,
    too_slow_margin: float  # and a run that must time out this many times the limit.
    memory_limit: int | None  # MiB. None leaves it, like the next, to the judge.
    output_limit: int | None
    code_limit: float | None  # KiB.
    languages: tuple[str, ...]  # The codes of those that are allowed, unless all are.
    validation_time: float | None  # Seconds.
    validation_memory: int | None  # MiB.
    constants: Constants
    input_validators: tuple[Path, ...]
    output_validator: Path | None
    tests: tuple[Test, ...]
    validator_tests: tuple[ValidatorTest, ...]
    new_group: str  # Where a new test belongs, such as "secret".
    new_settings: Settings
    submissions: tuple[Submission, ...]
    notes: tuple[str, ...]  # What was ignored or is lacking.

    def derived_time_limit(self, slowest: float) -> float:
        """From the longest run for which `Submission.is_timed` holds."""
        steps = round(slowest * self.time_multiplier / self.time_resolution, 9)
        return max(1, math.ceil(steps)) * self.time_resolution

    def code(self, path: Path) -> Code:
        return Code(path, self.legacy, self.constants)

    def refusal(self, code: Code) -> str | None:
        """Return why a judge would refuse a submission without running it."""
        size = sum(map(len, code.files().values())) / 1024
        if self.code_limit and size > self.code_limit:
            return f"it has {size:.1f} KiB of code, and limits.code is {self.code_limit:g}"
        language = code.language_code()
        # A variant, such as C++ with GMP, has the same endings as its language.
        allowed = {each.removesuffix("gmp").removesuffix("numpy") for each in self.languages}
        if allowed and language in ENDINGS and language not in (*allowed, *self.languages):
            return f"it is in {language}, and languages allows only {', '.join(self.languages)}"
        return None


def read_package(folder: Path | str) -> Package:
    """Raises InputError for a broken package, and for one that we would misjudge."""
    with reading(Path(folder)):
        return _read(Path(folder))


def _read(folder: Path) -> Package:
    if not folder.exists():
        raise InputError(f"{folder}: there is no such folder")
    if not folder.is_dir():
        folder = _unpacked(folder)
    if not (folder / "problem.yaml").is_file():
        if (folder / "problem.xml").is_file():
            mend = f"give its parts instead: --tests {folder / 'tests'}, --ref and --checker"
            raise InputError(f"{folder}: it is a Polygon package, not an ICPC one; {mend}")
        raise InputError(f"{folder}: there is no problem.yaml here; name the package's top folder")
    problem, ini = Table.read(folder / "problem.yaml"), _domjudge(folder)
    layout = Layout(folder, _is_legacy(problem), _constants(problem))
    kinds, limits = _kinds(problem), problem.table("limits")
    _refuse_extras(layout, ini)
    layout.note_unknown(problem, _KEYS)
    layout.note_unknown(limits, _LIMITS)
    multipliers = limits.table("time_multipliers")
    layout.note_unknown(multipliers, ("ac_to_time_limit", "time_limit_to_tle"))
    languages = tuple(each for each in problem.words("languages") if each != "all")
    _note_unenforced(layout, problem, languages)

    validators = layout.programs(folder / "input_validators")
    validators += layout.programs(folder / "input_format_validators")
    checker = _output_validator(layout, kinds)
    if "interactive" in kinds and not checker:
        raise InputError(f"{folder}: an interactive problem needs an output validator of its own")
    data = Data(layout, validators, checker, problem)
    graded = bool(layout.entries(folder / "graders"))
    scored = graded or (checker is not None and ("score" in kinds or not layout.legacy))
    submissions = read_submissions(layout, [test.name for test in data.tests], scored)
    new_group = _new_group(layout, data)

    if graded or "scoring" in kinds:
        layout.note(folder, SCORES_IGNORED)
    if not validators:
        layout.note(folder / "input_validators", "there is no input validator")
    if not any(submission.is_right for submission in submissions):
        layout.note(folder / "submissions", "there is no accepted submission")
    _note_risks(layout, limits, data, submissions)
    multiplier = multipliers.number("ac_to_time_limit") or limits.number("time_multiplier")
    safety = limits.number("time_safety_margin") or 2.0
    dotfile = Table.of(
        str(folder), {".timelimit": read_text(folder / ".timelimit").strip() or None}
    )
    return Package(
        folder=folder,
        name=_name(problem) or ini.text("name") or folder.resolve().name,
        legacy=layout.legacy,
        interactive="interactive" in kinds,
        time_limit=(
            limits.number("time_limit") or dotfile.number(".timelimit") or ini.number("timelimit")
        ),
        time_multiplier=multiplier or (5.0 if layout.legacy else 2.0),
        time_resolution=limits.number("time_resolution") or 1.0,
        accepted_margin=safety if layout.legacy else multiplier or 2.0,
        too_slow_margin=safety if layout.legacy else multipliers.number("time_limit_to_tle") or 1.5,
        memory_limit=math.ceil(limits.number("memory") or 0) or None,
        output_limit=math.ceil(limits.number("output") or 0) or None,
        code_limit=limits.number("code"),
        languages=languages,
        validation_time=limits.number("validation_time"),
        validation_memory=math.ceil(limits.number("validation_memory") or 0) or None,
        constants=layout.constants,
        input_validators=validators,
        output_validator=checker,
        tests=data.tests,
        validator_tests=tuple(
            test for test in data.validator_tests if "interactive" not in kinds or not test.output
        ),
        new_group=new_group,
        new_settings=data.groups[new_group],
        submissions=submissions,
        notes=tuple(folded(layout.notes)),
    )


def _unpacked(archive: Path) -> Path:
    """Return the top folder of a zipped package, which is unpacked into the cache."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            folder = cached([archive.absolute()], lambda draft: zipped.extractall(draft / "zip"))
    except (zipfile.BadZipFile, RuntimeError) as error:  # The latter is for a password.
        raise InputError(f"{archive}: it is neither a folder nor a usable zip: {error}") from None
    tops = [*folder.glob("zip/problem.*ml"), *folder.glob("zip/*/problem.*ml")]
    if not tops:
        raise InputError(f"{archive}: there is no problem.yaml in it")
    return tops[0].parent


def _constants(problem: Table) -> Constants:
    table, found = problem.table("constants"), []
    for name, value in table.values.items():
        forms = table.table(name) if isinstance(value, dict) else Table(name, {"value": value})
        found.append((name, forms.text("value")))
        found += [(f"{name}.{form}", forms.text(form)) for form in forms.values]
    return tuple(found)


def _note_unenforced(layout: Layout, problem: Table, languages: tuple[str, ...]) -> None:
    limits = problem.table("limits")
    keys = [f"limits.{key}" for key in _UNENFORCED_LIMITS if key in limits.values]
    if problem.values.get("allow_file_writing") is False:
        keys.append("allow_file_writing")
    if keys:
        layout.note(problem.place, f"darkgrid does not enforce {', '.join(keys)}")
    keys = ["languages"] if languages else []
    if "code" in limits.values:
        keys.append("limits.code")
    if keys:
        remark = f"only the package's own submissions are held to {' and '.join(keys)}"
        layout.note(problem.place, remark)


def _note_risks(
    layout: Layout, limits: Table, data: Data, submissions: tuple[Submission, ...]
) -> None:
    """Note what works here, and may not work on a judge."""
    steps = (limits.number("time_limit") or 0) / (limits.number("time_resolution") or 1.0)
    if not layout.legacy and not math.isclose(steps, round(steps)):
        layout.note(limits.place, "the format wants time_limit to be a multiple of time_resolution")
    for test in data.tests:
        if not limits.number("output") and test.answer.stat().st_size > USUAL_OUTPUT_LIMIT << 20:
            remark = f"over {USUAL_OUTPUT_LIMIT} MB, which most judges refuse; set limits.output"
            layout.note(test.answer, remark)
    for submission in submissions:
        texts = submission.code.files().values()
        if any(b"ONLINE_JUDGE" in text and b"#define ONLINE_JUDGE" not in text for text in texts):
            layout.note(submission.path, "darkgrid defines ONLINE_JUDGE, and problemtools does not")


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


def _refuse_extras(layout: Layout, ini: Table) -> None:
    folder = layout.folder
    if any(map(layout.entries, layout.entries(folder / "include"))):
        raise unsupported(folder / "include", "problems that add files to each submission")
    if layout.entries(folder / "static_validator"):
        raise unsupported(folder / "static_validator", "problems that judge the source code")
    if ini.text("special_run") or ini.text("special_compare"):
        raise unsupported(ini.place, "problems that need a script of DOMjudge's")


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
    chosen = "secret" if "secret" in groups or not groups else groups[-1]
    if any(data.groups[group] != data.groups[chosen] for group in groups):
        layout.note(layout.folder / "data", f"new tests get the validators' arguments of {chosen}")
    return chosen
