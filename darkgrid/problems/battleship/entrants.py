"""Who plays: a built-in player by name, a Python file with `make_player`, or any program."""

import functools
import pickle
import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from darkgrid.impls.battleship import PLAYERS
from darkgrid.impls.battleship.referee import Foul, Referee
from darkgrid.impls.errors import InputError
from darkgrid.run import Program, Settings
from darkgrid.run.drivers.driver import describe
from darkgrid.run.functions import load_module
from darkgrid.run.languages import language_of, open_program
from darkgrid.run.python import code_of
from darkgrid.run.source import Source

MEGABYTES = 2048


@dataclass
class Entrant:
    name: str  # As the user gave it.
    program: Program | None = None
    one_game_each: bool = False  # Whether it has shown that it plays only one game a start.

    @property
    def identity(self) -> str:
        """Changes with a file's content."""
        return f"{self.name} {self.program.identity}" if self.program else self.name


def entrants(names: Iterable[str], flags: str = "") -> tuple[Entrant, ...]:
    return tuple(entrant(name, flags) for name in dict.fromkeys(names))


def entrant(name: str, flags: str = "") -> Entrant:
    if name in PLAYERS:
        return Entrant(name)
    path = Path(name)
    if not (path.suffix or len(path.parts) > 1 or " " in name or path.exists()):
        choices = f"choose from {', '.join(PLAYERS)}, or give a program"
        raise InputError(f"there is no player {name!r}; {choices}")
    spec = open_program(name, Settings(memory_limit=MEGABYTES, flags=flags), echo_stderr=True)
    if (source := spec.source) and (language := language_of(source)).name == "Python":
        code = code_of(source.text)
        if "make_player" in code or not re.search(language.reads, code):
            load = functools.partial(_load, source)
            return Entrant(name, Program(replace(spec, load=load, called=True, one_process=True)))
    return Entrant(name, Program(replace(spec, interactive=True)))


def _load(source: Source) -> Callable[[bytes], bytes]:
    """In the player's process: plays a whole game, and gives its shots and any foul."""
    make = getattr(load_module(source), "make_player", None)
    if not callable(make):
        raise InputError("it must define make_player(rules, seed), or read the game from stdin")

    def play(data: bytes) -> bytes:
        rules, fleet, seed = pickle.loads(data)
        referee, foul = Referee(rules, fleet), None
        random.seed(seed)  # Players that use them replay too.
        np.random.seed(seed)
        try:
            referee.play(make(replace(rules), seed))
        except Foul as error:
            foul = str(error)
        except BaseException:
            foul = f"it raised {describe(str(source.path.absolute()))}"
        return pickle.dumps(([cell for cell, _ in referee.shots], foul))

    return play
