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
from darkgrid.run.runner import Runner

PATIENCE = 3.0  # Seconds of doing nothing, after which it is waiting for us.

_SHOT = re.compile(r"\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})\s*")


def too_long(seconds: float) -> str:
    return f"the game took over {seconds:g} s (see --time-limit)"


class Talker:
    """One game."""

    def __init__(self, runner: Runner, rules: Rules, seed: int, time_limit: float) -> None:
        self._runner, self._limit, self._shots = runner, time_limit, 0
        seed %= 2**31  # So that it fits an int in any language.
        self._runner.tell(" ".join(map(str, (rules.rows, rules.cols, seed, *rules.fleet))))
        self._began = time.monotonic()

    def shoot(self) -> Cell:
        self._shots += 1
        line: str | Result = ""
        while isinstance(line, str) and not line.strip():
            if (left := self._began + self._limit - time.monotonic()) < 0:
                raise Foul(too_long(self._limit))
            line = self._runner.listen(left, PATIENCE)
        if isinstance(line, Result):
            raise Foul(self._cause(line))
        if not (shot := _SHOT.fullmatch(line)):
            mend = "a shot is ROW COL, and all else goes to stderr"
            raise Foul(f"shot {self._shots:,}: it printed {line[:60]!r}, but {mend}")
        return int(shot[1]), int(shot[2])

    def observe(self, cell: Cell, reply: Reply) -> None:
        self._runner.tell(f"sunk {reply.sunk}" if reply.sunk else "hit" if reply.hit else "miss")

    def _cause(self, run: Result) -> str:
        if run.cause == Cause.IDLE:
            mend = "did it forget to flush its output, or to end the line?"
            return f"shot {self._shots:,} never came, and it is just waiting: {mend}"
        if run.verdict == Verdict.TIME_LIMIT:
            return too_long(self._limit)
        return f"before shot {self._shots:,}: {run.detail or 'it exited with ships afloat'}"
