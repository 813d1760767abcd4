"""A finding as it is stored: in a file of its own, and in a checkpoint."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from darkgrid.case import Input
from darkgrid.decoding import decoded
from darkgrid.engine.codec import Codec
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import KILLS_WORKERS
from darkgrid.engine.problem import Problem
from darkgrid.files import STDIN, replacing, stdin
from darkgrid.impls.errors import InputError
from darkgrid.result import Result, Role, Verdict

FINDING_VERSION = 1
DEFAULT_FOLDER = Path("darkgrid-findings")

_OF_THE_RESULT = "expected", "got", "cause", "detail", "seconds", "megabytes", "stopped"
_OF_THE_FINDING = "unit", "report", "path", "replay", "unsaved"
_MAY_BE_EMPTY = "expected", "got", "unit"


def encode_finding(codec: Codec[Any], found: Finding) -> dict[str, Any]:
    """Return a finding as a checkpoint holds it, without the keys that have nothing to say."""
    record = {key: getattr(found.result, key) for key in _OF_THE_RESULT}
    record |= {key: getattr(found, key) for key in _OF_THE_FINDING}
    record |= {"status": found.verdict, "output": found.result.stderr, "place": found.place}
    record |= {"blamed": found.blamed, "solution": found.name, "unfinished": found.out_of_time}
    for key, case in ("case", found.case), ("original", found.original):
        if case:
            record[key] = codec.encode(case.value) | codec.origin(case)
    record = {
        key: value
        for key, value in record.items()
        if value or (key in _MAY_BE_EMPTY and value is not None)
    }
    if found.minimized or found.verdict == Verdict.FLAKY:
        record["shrunk"] = found.minimized
    if found.lost:
        return record | {"kind": KILLS_WORKERS, "start": found.lost.start, "stop": found.lost.stop}
    return record | {"kind": "discrepancy"}


def decode_finding(codec: Codec[Any], record: Mapping[str, Any]) -> Finding:
    """Checkpoints of release b0a867e have "answer" and "late" for "expected" and "status"."""
    verdict = Verdict.TIME_LIMIT if record.get("late") else Verdict.WRONG_ANSWER
    verdict, lost = Verdict(record.get("status", verdict)), None
    if record.get("shrunk") is False:
        verdict = Verdict.FLAKY
    if record.get("kind") == KILLS_WORKERS:
        verdict, lost = Verdict.UNJUDGED, range(record["start"], record["stop"])
    facts = {"expected": record.get("answer")}
    facts |= {key: record[key] for key in _OF_THE_RESULT if key in record}
    result = Result(verdict, stderr=record.get("output", ""), plain=False, **facts)  # type: ignore[arg-type]
    cases = [codec.decode(record[key]) for key in ("original", "case") if key in record]
    if cases:
        cases[0] = replace(cases[0], place=record.get("place", ""))
    return Finding(
        first=result._replace(case=cases[0] if cases else None),
        name=record.get("solution", ""),
        blamed=Role(record.get("blamed", Role.SOLUTION)),
        shrunk=result._replace(case=cases[1]) if len(cases) > 1 else None,
        minimized=bool(record.get("shrunk")),
        out_of_time=record.get("unfinished", False),
        lost=lost,
        **{key: record[key] for key in _OF_THE_FINDING if key in record},
    )


def save_finding(
    problem: Problem[Any], folder: Path | None, found: Finding, overwrite: bool = True
) -> tuple[Finding, list[Path]]:
    """Return the finding with its path or with why it has none, and the files that are new."""
    if not folder or found.case is None or found.verdict == Verdict.COMPILE_ERROR:
        return found, []
    # The name depends on the case alone, so finding a case again makes no second file. A case
    # that broke one of the problem's own programs gets a name that no later run looks for.
    stem = found.blamed if found.verdict == Verdict.PROBLEM_ERROR else problem.name
    path = folder / f"{stem}-{name_for(problem.codec.encode(found.case.value))}.json"
    try:
        is_new = not path.is_file()
        files = _write(path, problem, found) if is_new or overwrite else []
    except (InputError, OSError) as error:  # The report still shows the case.
        return replace(found, path=None, unsaved=str(error)), []
    return replace(found, path=str(path), unsaved=""), files if is_new else []


def name_for(encoded: Mapping[str, Any]) -> str:
    """Return the digest of a case that ends the names of its files."""
    return hashlib.sha256(json.dumps(encoded).encode()).hexdigest()[:10]


def _write(path: Path, problem: Problem[Any], found: Finding) -> list[Path]:
    """Write `path` and the files that the problem saves beside it, and return them all."""
    assert found.case
    codec, result = problem.codec, found.result
    record = {"version": FINDING_VERSION, "game": problem.name, **codec.encode(found.case.value)}
    details = {
        "expected": result.expected,
        "place": found.place,
        "original": found.original and codec.encode(found.original.value),
        "report": found.report.splitlines(),
    }
    record |= codec.origin(found.case) | {key: value for key, value in details.items() if value}
    if found.name:
        record |= {"solution": found.name, "status": result.verdict, "got": result.got}
    if found.minimized and not found.out_of_time:
        record |= {"shrunk": True, "smaller": found.smaller and codec.encode(found.smaller.value)}
    files = codec.attachments(found.case.value, result.expected)
    files[".json"] = (json.dumps(record, indent=2) + "\n").encode()
    for suffix, data in files.items():
        with replacing(path.with_suffix(suffix)) as file:
            file.write(data)
    return [path.with_suffix(suffix) for suffix in files]


def read_findings(path: Path, name: str, codec: Codec[Any]) -> list[Input[Any]]:
    """Return the case of a saved finding of the problem `name`, or of each in a folder."""
    files = sorted(path.glob(f"{name}-*.json")) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: it holds no {name}-*.json finding")
    cases = []
    for file in files:
        stored = read_stored(file)
        cases.append(replace(_case(file, name, codec, stored), answer=stored.get("expected")))
    return cases


class Earlier(NamedTuple):
    """A finding that an earlier run has saved."""

    case: Input[Any]
    shrunk_for: tuple[str, str] | None  # The solution and the verdict, if shrinking came to an end.
    smaller: Input[Any] | None


def earlier_findings(folder: Path, problem: Problem[Any], warnings: list[str]) -> Iterator[Earlier]:
    for file in sorted(folder.glob(f"{problem.name}-*.json")):
        try:
            if problem.codec.owns(stored := read_stored(file)):
                failure = stored.get("solution", ""), stored.get("status", "")
                yield Earlier(
                    _case(file, problem.name, problem.codec, stored),
                    failure if stored.get("shrunk") else None,
                    problem.codec.decode(stored["smaller"]) if stored.get("smaller") else None,
                )
        except InputError as error:
            warnings.append(f"left out an earlier finding: {error}")


def read_stored(path: Path, known: int = FINDING_VERSION) -> dict[str, Any]:
    """Return a JSON object whose format has the version `known`."""
    try:
        stored = json.loads(decoded(stdin().read() if path == STDIN else path.read_bytes()))
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: this is not JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: this is not JSON: {error}") from error
    version = stored.get("version") if isinstance(stored, dict) else None
    if version != known:
        raise InputError(
            f"{path}: its format version is {version!r}, and this darkgrid reads {known}"
        )
    return dict(stored)


def _case(file: Path, name: str, codec: Codec[Any], stored: Mapping[str, Any]) -> Input[Any]:
    if stored.get("game") != name:
        raise InputError(f"{file}: this is not a saved {name} finding")
    try:
        return replace(codec.decode(stored), place=str(file))
    except InputError as error:
        raise InputError(f"{file}: {error}") from error
