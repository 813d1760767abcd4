"""Saved findings: one JSON file for each failing case, which every command reads as a case."""

import hashlib
import json
from pathlib import Path
from typing import Any

from darkgrid.files import write_atomically
from darkgrid.games import C, Game

FINDING_VERSION = 1
DEFAULT_FOLDER = Path("darkgrid-findings")


def save_finding(folder: Path, game: Game[C, Any], case: C, **details: Any) -> Path:
    """Write `case` and any JSON `details` into `folder`, under a name made from the case alone."""
    encoded = game.encode(case)
    digest = hashlib.sha256(json.dumps(encoded).encode()).hexdigest()[:10]
    path = folder / f"{game.name}-{digest}.json"
    record = {"version": FINDING_VERSION, "game": game.name, **encoded, **details}
    write_atomically(path, json.dumps(record, indent=2) + "\n")
    return path
