"""Saved findings: one JSON file for each failing case, which every command reads as a case."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from darkgrid.files import STDIN, stdin, write_atomically
from darkgrid.games import C, Game
from darkgrid.impls.errors import InputError

FINDING_VERSION = 1
DEFAULT_FOLDER = Path("darkgrid-findings")


def finding_path(folder: Path, game: Game[C, Any], case: C) -> Path:
    """The name depends on the case alone, so finding a case again makes no second file."""
    digest = hashlib.sha256(json.dumps(game.encode(case)).encode()).hexdigest()[:10]
    return folder / f"{game.name}-{digest}.json"


def save_finding(folder: Path, game: Game[C, Any], case: C, **details: Any) -> Path:
    """Write `case` and any JSON `details` into `folder`."""
    path = finding_path(folder, game, case)
    record = {"version": FINDING_VERSION, "game": game.name, **game.encode(case), **details}
    write_atomically(path, json.dumps(record, indent=2) + "\n")
    return path


def read_findings(path: Path, game: Game[C, Any]) -> list[tuple[C, Any, str]]:
    """Of a saved finding, or each in a folder: its case, any expected answer, and its place."""
    files = sorted(path.glob(f"{game.name}-*.json")) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: it holds no {game.name}-*.json finding")
    findings = []
    for file in files:
        stored = read_stored(file)
        if stored.get("game") != game.name:
            raise InputError(f"{file}: this is not a saved {game.name} finding")
        try:
            findings.append((game.decode(stored), stored.get("expected"), str(file)))
        except InputError as error:
            raise InputError(f"{file}: {error}") from error
    return findings


def game_named_in(path: Path) -> str:
    """The first "game" of a file, or "". Stdin is left unread."""
    head = b""
    with suppress(OSError):  # Whoever reads the file will say what is wrong.
        if path == STDIN:
            head = stdin().peek()
        elif path.is_file():
            with path.open("rb") as file:
                head = file.read(1 << 20)
    named = re.search(rb'"game"\s*:\s*"(\w+)"', head.replace(b"\0", b""))  # It may be UTF-16.
    return named[1].decode() if named else ""


def read_stored(path: Path, known: int = FINDING_VERSION) -> dict[str, Any]:
    """A JSON object whose format has the version `known`."""
    try:
        stored = json.loads(stdin().read() if path == STDIN else path.read_bytes())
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
