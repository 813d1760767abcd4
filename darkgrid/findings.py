"""Saved findings: one JSON file for each failing case, which every command reads as a case."""

import hashlib
import json
from pathlib import Path
from typing import Any

from darkgrid.files import write_atomically
from darkgrid.games import C, Game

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
