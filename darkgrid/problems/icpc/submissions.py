"""The example submissions of an ICPC package, and the verdicts that each is filed under."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import Layout, Table
from darkgrid.problems.icpc.programs import Code

_STATUSES = {
    "AC": ("passed",),
    "WA": ("wrong-answer",),
    "TLE": ("time-limit",),
    "RTE": ("crash", "memory-limit"),  # The format has no verdict for memory.
}
ANY = frozenset(status for statuses in _STATUSES.values() for status in statuses)

_FOLDERS = {
    "accepted": {"permitted": "AC"},
    "rejected": {"required": "WA TLE RTE"},
    "wrong_answer": {"permitted": "AC WA", "required": "WA"},
    "time_limit_exceeded": {"permitted": "AC TLE", "required": "TLE"},
    "run_time_error": {"permitted": "AC RTE", "required": "RTE"},
    "brute_force": {"permitted": "AC TLE RTE", "required": "TLE RTE"},
}
_LEGACY_FOLDERS = _FOLDERS | {
    "time_limit_exceeded": {"permitted": "AC WA TLE", "required": "TLE"},
    "run_time_error": {"required": "RTE"},
}
_RULE_KEYS = ("permitted", "required", "score", "message", "use_for_time_limit")
_OTHER_KEYS = ("language", "entrypoint", "authors", "model_solution")


@dataclass(frozen=True)
class Rule:
    """Of the tests that the glob matches, each has a permitted status, and one a required one."""

    permitted: frozenset[str] = ANY
    required: frozenset[str] = ANY
    tests: str = "*"
    timed: bool = False  # Whether the time taken on these tests bounds the time limit from below,
    bounds_the_limit: bool = False  # or from above.

    def covers(self, test: str) -> bool:
        return _matches(self.tests, test)


@dataclass(frozen=True)
class Submission:
    name: str  # Such as "accepted/fast.cpp".
    code: Code
    rules: tuple[Rule, ...]

    @property
    def path(self) -> Path:
        return self.code.path

    @property
    def is_right(self) -> bool:
        """Whether it must pass every test, also a new one."""
        return ANY.intersection(*(r.permitted for r in self.rules if r.tests == "*")) == {"passed"}

    @property
    def is_wrong(self) -> bool:
        """Whether it must fail some test."""
        return any("passed" not in rule.required & rule.permitted for rule in self.rules)

    def permitted(self, test: str) -> frozenset[str]:
        return ANY.intersection(*(rule.permitted for rule in self.rules if rule.covers(test)))

    def is_timed(self, test: str) -> bool:
        """Whether its time on this test counts towards a time limit that is derived."""
        return any(rule.timed and rule.covers(test) for rule in self.rules)

    def complaint(self, statuses: Mapping[str, str]) -> str | None:
        """How its status on each test, by the test's name, goes against its filing, if it does."""
        for test, status in statuses.items():
            if status not in (permitted := self.permitted(test)) and status != "unjudged":
                return f"{status} on {test}, where its filing permits {_either(permitted)}"
        for rule in self.rules:
            seen = {status for test, status in statuses.items() if rule.covers(test)}
            if rule.required != ANY and not seen & {*rule.required, "unjudged"}:
                where = "" if rule.tests == "*" else f" of {rule.tests}"
                return f"no test{where} gives {_either(rule.required)}, as its filing requires"
        return None


def read_submissions(layout: Layout, tests: list[str], scored: bool) -> tuple[Submission, ...]:
    """`scored` says that a validator or a grader may give less than full marks for a pass."""
    root = layout.folder / "submissions"
    paths = {
        f"{folder.name}/{path.name}": path
        for folder in layout.entries(root)
        for path in layout.programs(folder)
    }
    for path in layout.entries(root):
        if path.is_file() and (layout.legacy or path.name != "submissions.yaml"):
            layout.note(path, "ignored: only the folders here are read")
    filings = {
        glob: (table, tuple(_rules(layout, glob, table, tests)))
        for glob, table in _filings(layout, list(paths), scored).items()
    }
    submissions = []
    for name, path in paths.items():
        rules, language, entrypoint = list[Rule](), "", ""
        for glob, (table, its_rules) in filings.items():
            if _matches(glob, name):
                rules += its_rules
                language = table.text("language") or language
                entrypoint = table.text("entrypoint") or entrypoint
        if not rules:
            layout.note(path, "it is filed under no verdict, so any verdict will do")
        code = Code(path, layout.legacy, layout.constants, language, entrypoint)
        submission = Submission(name, code, tuple(rules))
        if clash := next((test for test in tests if not submission.permitted(test)), None):
            raise InputError(f"{root}/submissions.yaml: {name} is permitted no verdict on {clash}")
        submissions.append(submission)
    return tuple(submissions)


def _filings(layout: Layout, names: list[str], scored: bool) -> dict[str, Table]:
    """By glob. A folder's own name overrides its defaults key by key; any other glob adds."""
    path = layout.folder / "submissions" / "submissions.yaml"
    stated = Table(str(path), {}) if layout.legacy else Table.read(path)
    for glob in stated.values:
        _check_glob(stated, glob)
        if not any(_matches(glob, name) for name in names):
            layout.note(f"{path}: {glob}", "ignored: it matches no submission")
    defaults = _LEGACY_FOLDERS if layout.legacy else _FOLDERS
    defaults = defaults | {"partially_accepted": {} if scored else _FOLDERS["rejected"]}
    return {
        glob: Table(f"{path}: {glob}", {**defaults.get(glob, {}), **stated.table(glob).values})
        for glob in dict.fromkeys([*defaults, *stated.values])
    }


def _rules(layout: Layout, glob: str, filing: Table, tests: list[str]) -> Iterator[Rule]:
    parts = [("*", filing)]
    for key in filing.values:
        if key not in _RULE_KEYS + _OTHER_KEYS:
            _check_glob(filing, key)
            if any(_matches(key, test) for test in tests):
                parts.append((key, filing.table(key)))
                layout.note_unknown(filing.table(key), _RULE_KEYS)
            else:
                layout.note(filing.place, f"{key} is ignored: it is no key, and matches no test")
    for covered, table in parts:
        for key in "score", "message":
            if key in table.values:
                layout.note(table.place, f"{key} is not checked")
        use = table.values.get("use_for_time_limit", glob == "accepted" or not layout.legacy)
        if use not in (True, False, "lower", "upper"):
            raise table.error("use_for_time_limit", "it must be true, false, lower or upper")
        permitted, required = _statuses(table, "permitted"), _statuses(table, "required")
        if use == "lower":
            permitted -= {"time-limit"}
        if use == "upper":
            yield Rule(ANY, frozenset({"time-limit"}), covered, bounds_the_limit=True)
        if (permitted, required) != (ANY, ANY):
            timed = bool(use) and "time-limit" not in permitted
            bounds_the_limit = required == {"time-limit"} and (use is True or layout.legacy)
            yield Rule(permitted, required, covered, timed, bounds_the_limit)


def _statuses(table: Table, key: str) -> frozenset[str]:
    if key not in table.values:
        return ANY
    verdicts = table.words(key)
    if not verdicts or set(verdicts) - _STATUSES.keys():
        raise table.error(key, f"it must list some of {', '.join(_STATUSES)}")
    return frozenset(status for verdict in verdicts for status in _STATUSES[verdict])


def _either(statuses: frozenset[str]) -> str:
    return " or ".join(sorted(statuses))


def _check_glob(table: Table, glob: str) -> None:
    rest, found = glob, 1
    while found:
        rest, found = re.subn(r"\{[^{}]*\}", "-", rest)
    if re.search(r"[][{},]", rest) or "**" in glob:
        raise table.error(glob, "a pattern may have * and {a,b}, but not ** or [ab]")


def _matches(glob: str, name: str) -> bool:
    """Whether the glob matches `name` or a folder above it."""
    marks = {"*": "[^/]*", "{": "(?:", ",": "|", "}": ")"}
    pattern = "".join(marks.get(mark) or re.escape(mark) for mark in glob.rstrip("/"))
    return re.match(f"{pattern}(/|$)", name) is not None
