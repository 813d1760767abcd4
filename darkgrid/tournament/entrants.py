"""Who plays: a built-in player by name, or a user's file."""

import functools
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from darkgrid.campaign.checkpoint import digest
from darkgrid.impls.battleship import PLAYERS, Player, Rules, make_player
from darkgrid.impls.errors import InputError


@dataclass(frozen=True)
class Entrant:
    """A file's source travels along, for workers that lack the file."""

    name: str  # As the user gave it.
    source: bytes | None = None
    folder: str = ""  # Where the file's own imports are.

    @property
    def identity(self) -> str:
        """Changes with a file's content."""
        return self.name if self.source is None else f"{self.name} {digest(self.source.hex())}"

    def maker(self) -> Callable[[Rules, int], Player]:
        """Raises InputError if a file does not load."""
        return functools.partial(make_player, self.name) if self.source is None else _load(self)

    def explain(self, error: BaseException) -> str:
        """What was raised, and on which line of the user's file."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == self.name]
        place = f" at line {lines[-1]}" if lines else ""
        return f"{type(error).__name__}{place}" + (f": {error}"[:300] if str(error) else "")


def entrants(names: Iterable[str]) -> tuple[Entrant, ...]:
    return tuple(map(entrant, dict.fromkeys(names)))


def entrant(name: str) -> Entrant:
    if name in PLAYERS:
        return Entrant(name)
    path = Path(name)
    try:
        return Entrant(name, path.read_bytes(), str(path.absolute().parent))
    except OSError as error:
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"{name}: cannot read it: {error.strerror or error}") from error
        choices = f"choose from {', '.join(PLAYERS)}, or give a .py file"
        raise InputError(f"there is no player {name!r}; {choices}") from None


@functools.cache
def _load(user: Entrant) -> Callable[[Rules, int], Player]:
    module = ModuleType(f"darkgrid_player_{digest(user.identity)}")
    module.__file__ = str(Path(user.folder, Path(user.name).name))
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    if user.folder not in sys.path:
        sys.path.append(user.folder)
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(user.source or b"", user.name, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"{user.name}: cannot load it: {user.explain(error)}") from None
    maker: Callable[[Rules, int], Player] | None = getattr(module, "make_player", None)
    if not callable(maker):
        raise InputError(f"{user.name}: it must define make_player(rules, seed)")
    return maker
