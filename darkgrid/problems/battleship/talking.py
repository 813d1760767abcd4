"""A program as a player. It talks in lines:

to it     ROWS COLS SEED LENGTH LENGTH ...
from it   ROW COL
to it     miss | hit | sunk LENGTH
"""

import re
import time

from darkgrid.impls.battleship import Reply, Rules
from darkgrid.impls.battleship.referee import Foul
from darkgrid.impls.battleship.rules import Cell
from darkgrid.result import Cause, Result, Verdict
from darkgrid.run.conversation import listen
from darkgrid.run.driver import Watch
from darkgrid.run.runner import Runner

PATIENCE = 3.0  # Seconds of doing nothing, after which it is waiting for us.
FOR_EVER = 1e7  # Seconds. Each game has a clock of its own.
LONGEST_LINE = 4096

_SHOT = re.compile(r"\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})\s*")


def too_long(seconds: float) -> str:
    return f"the game took over {seconds:g} s (see --time-limit)"


class Talker:
    """One game."""

    def __init__(self, runner: Runner, rules: Rules, seed: int, time_limit: float) -> None:
        self._party = runner.party or runner.talk(FOR_EVER, FOR_EVER)  # It may play many games.
        self._limit, self._shots = time_limit, 0
        seed %= 2**31  # So that it fits an int in any language.
        self._tell(" ".join(map(str, (rules.rows, rules.cols, seed, *rules.fleet))))
        self._began = time.monotonic()

    def shoot(self) -> Cell:
        self._shots += 1
        line: str | Result = ""
        while isinstance(line, str) and not line.strip():
            if (left := self._began + self._limit - time.monotonic()) < 0:
                raise Foul(too_long(self._limit))
            line = self._next_line(left)
        if isinstance(line, Result):
            raise Foul(self._cause(line))
        if not (shot := _SHOT.fullmatch(line)):
            mend = "a shot is ROW COL, and all else goes to stderr"
            raise Foul(f"shot {self._shots:,}: it printed {line[:60]!r}, but {mend}")
        return int(shot[1]), int(shot[2])

    def observe(self, cell: Cell, reply: Reply) -> None:
        self._tell(f"sunk {reply.sunk}" if reply.sunk else "hit" if reply.hit else "miss")

    def _tell(self, line: str) -> None:
        self._party.tell(f"{line}\n".encode())

    def _next_line(self, seconds: float) -> str | Result:
        """Return its next line, or how it ended."""
        party, watch = self._party, Watch(seconds, PATIENCE)
        while (end := party.heard.find(b"\n")) < 0 and len(party.heard) < LONGEST_LINE:
            if party.result:
                return party.result
            listen([party], watch)
        line = party.heard[:end].decode(errors="replace")
        del party.heard[: len(party.heard) if end < 0 else end + 1]
        return line

    def _cause(self, run: Result) -> str:
        if run.cause == Cause.IDLE:
            mend = "did it forget to flush its output, or to end the line?"
            return f"shot {self._shots:,} never came, and it is just waiting: {mend}"
        if run.verdict == Verdict.TIME_LIMIT:
            return too_long(self._limit)
        return f"before shot {self._shots:,}: {run.detail or 'it exited with ships afloat'}"
