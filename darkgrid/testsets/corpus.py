"""Where the corpus and the regressions are kept, and their format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from platformdirs import user_data_path

from darkgrid.case import V
from darkgrid.engine.problem import Problem
from darkgrid.engine.store.findings import read_stored
from darkgrid.files import locked, write_atomically
from darkgrid.impls.errors import InputError

CORPUS_VERSION = 1
SHIPPED = Path(__file__).parents[1] / "corpus" / "data"  # Users' regressions may be here.


@dataclass(frozen=True)
class Entry(Generic[V]):
    name: str
    case: V
    expected: Any
    catches: tuple[str, ...] = ()  # The catalogue faults that it exposes.


def in_checkout() -> bool:
    """Whether we run from the source tree, where the shipped files are there to be changed."""
    root = SHIPPED.parents[2]
    return (root / "pyproject.toml").is_file() and (root / "impls" / "darkness").is_dir()


def corpus_path(problem: Problem[Any], folder: Path | None = None) -> Path:
    return (folder or SHIPPED) / f"{problem.name}.json"


def regressions_path(problem: Problem[Any], folder: Path | None = None) -> Path:
    """Where new regressions go. An upgrade replaces an installed package, so never inside one."""
    home = SHIPPED if in_checkout() else user_data_path("darkgrid")
    return (folder or home) / f"{problem.name}-regressions.json"


def load_corpus(problem: Problem[V], folder: Path | None = None) -> list[Entry[V]]:
    """The one in `folder`, or else darkgrid's own: a folder may hold just regressions."""
    if folder and not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder")
    path = corpus_path(problem, folder)
    return load(problem, path if path.exists() else corpus_path(problem))


def load_regressions(problem: Problem[V], folder: Path | None = None) -> list[Entry[V]]:
    """Those shipped with darkgrid and the user's own; or those in `folder`."""
    paths = dict.fromkeys(
        [regressions_path(problem, folder or SHIPPED), regressions_path(problem, folder)]
    )
    return [entry for path in paths if path.exists() for entry in load(problem, path)]


def load(problem: Problem[V], path: Path) -> list[Entry[V]]:
    return _entries(problem, path, read_stored(path, CORPUS_VERSION))


def _entries(problem: Problem[V], path: Path, stored: dict[str, Any]) -> list[Entry[V]]:
    if stored.get("game") != problem.name or not isinstance(stored.get("cases"), list):
        raise InputError(f'{path}: it needs "game": "{problem.name}" and a list of "cases"')
    return [
        _entry(problem, f"{path}: case {at}", record)
        for at, record in enumerate(stored["cases"], 1)
    ]


def is_corpus(problem: Problem[V], path: Path) -> bool:
    try:
        load(problem, path)
    except InputError:
        return False
    return True


def save(problem: Problem[V], path: Path, entries: Iterable[Entry[V]]) -> None:
    _write(problem, path, _empty(problem), entries)


def append(problem: Problem[V], path: Path, entries: Iterable[Entry[V]]) -> int:
    """Add the cases that the file lacks, and count them. Keys added to it by hand are kept."""
    with locked(path.parent):
        stored = read_stored(path, CORPUS_VERSION) if path.exists() else _empty(problem)
        known = {entry.case for entry in _entries(problem, path, stored)}
        if new := [entry for entry in entries if entry.case not in known]:
            _write(problem, path, stored, new)
    return len(new)


def _empty(problem: Problem[V]) -> dict[str, Any]:
    return {"version": CORPUS_VERSION, "game": problem.name, "cases": []}


def _write(
    problem: Problem[V], path: Path, stored: dict[str, Any], more: Iterable[Entry[V]]
) -> None:
    """One row or chunk a line, so that boards can be read in the file and in a diff."""
    records = [
        {
            "name": e.name,
            **problem.codec.encode(e.case),
            "expected": e.expected,
            "catches": e.catches,
        }
        for e in more
    ]
    write_atomically(path, _lines(stored | {"cases": stored["cases"] + records}) + "\n")


def _lines(value: Any, indent: str = "") -> str:
    """Like `json.dumps(value, indent=1)`, but a list of numbers stays on one line."""
    inner = indent + " "
    if isinstance(value, dict):
        items, ends = [f"{json.dumps(key)}: {_lines(value[key], inner)}" for key in value], "{}"
    elif isinstance(value, list | tuple) and not all(isinstance(item, int) for item in value):
        items, ends = [_lines(item, inner) for item in value], "[]"
    else:
        return json.dumps(value)
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"


def _entry(problem: Problem[V], place: str, record: Any) -> Entry[V]:
    if not isinstance(record, dict) or not {"name", "expected"} <= record.keys():
        raise InputError(f'{place}: it needs a "name" and an "expected"')
    catches = record.get("catches", [])
    if not isinstance(catches, list) or not all(isinstance(name, str) for name in catches):
        raise InputError(f'{place}: "catches" must be a list of names')
    try:
        case = problem.codec.decode(record).value
        return Entry(record["name"], case, record["expected"], tuple(catches))
    except InputError as error:
        raise InputError(f"{place}: {error}") from error
