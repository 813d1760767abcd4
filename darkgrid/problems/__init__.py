"""The problems that darkgrid knows, each as a Problem and all that is its own."""

import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from darkgrid.decoding import decoded
from darkgrid.engine.game import Game
from darkgrid.files import STDIN, stdin

GAMES = ("darkness", "battleship")  # Those that come with solvers, faults and a corpus.


def load_game(name: str) -> Game[Any]:
    """Importing one loads numba, so commands ask only once they run."""
    game: Game[Any] = import_module(f"{__name__}.{name}.problem").GAME
    return game


def game_of(path: Path) -> Game[Any]:
    """Return the game that a file of ours names, or else Darkness. Stdin is left unread."""
    head = b""
    with suppress(OSError):  # Whoever reads the file will say what is wrong.
        if path == STDIN:
            head = stdin().peek()
        elif path.is_file():
            with path.open("rb") as file:
                head = file.read(1 << 20)
    named = re.search(r'"game"\s*:\s*"(\w+)"', decoded(head))
    return load_game(named[1] if named and named[1] in GAMES else "darkness")
