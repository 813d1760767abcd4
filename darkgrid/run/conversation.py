"""Runs of interactive programs, which read and write while they go on.

darkgrid stands between the two sides. It holds whatever a side is not yet ready to read, so no
data is lost, and it can show afterwards what was said.
"""

import math
import os
import select
from collections import deque
from collections.abc import Callable, Sequence

from darkgrid.result import Result
from darkgrid.run.driver import TICK, Driver, Ending, How, Watch
from darkgrid.run.spec import MOST_BYTES

CHUNK = 65_536
PIECES_KEPT = 40  # Of a dialogue, at each end.


class Party:
    """One run of an interactive program. `Runner.talk` starts it."""

    def __init__(
        self, driver: Driver, megabytes: float, conclude: Callable[[Ending], Result]
    ) -> None:
        self.heard = bytearray()  # What it has printed. The caller takes it from here.
        self.unsent = bytearray()
        self.result: Result | None = None  # How it ended.
        self.driver, self.megabytes, self._conclude = driver, megabytes, conclude
        self._input_is_over = False

    def tell(self, data: bytes) -> None:
        if not self.result:
            self.unsent += data
            self.send()

    def end_input(self) -> None:
        """Let it meet the end of its input, once it has read all that it was told."""
        self._input_is_over = True
        self.tell(b"")

    def send(self) -> None:
        try:
            while self.unsent:
                del self.unsent[: os.write(self.driver.input, self.unsent[:CHUNK])]
        except BlockingIOError:  # The pipe is full. `listen` sends the rest.
            return
        if self._input_is_over:
            self.driver.close_input()

    def receive(self) -> None:
        self.heard += os.read(self.driver.answer, CHUNK)

    def end(self, ending: Ending) -> None:
        """Take in what it printed last, and set `result`."""
        for _ in range(16):  # A pipe holds no more, and a stray process may print for ever.
            if not _is_readable(self.driver.answer):
                break
            self.receive()
        self.result = self._conclude(ending)


def listen(parties: Sequence[Party], watch: Watch) -> None:
    """Return as soon as a party prints something or ends. If time runs out, the first one ends."""
    while True:
        poll = select.poll()
        is_flooded = any(len(party.unsent) > MOST_BYTES for party in parties)
        for party in parties:
            for descriptor in party.driver.descriptors:
                poll.register(descriptor, select.POLLIN)
            if party.unsent:
                poll.register(party.driver.input, select.POLLOUT)
            if party.unsent or not is_flooded:
                poll.register(party.driver.answer, select.POLLIN)
        ready = dict(poll.poll(TICK * 1000))

        has_news = False
        for party in parties:
            if party.driver.input in ready:
                party.send()
            if party.driver.answer in ready:
                party.receive()
                has_news = True
            if ending := party.driver.read(ready):
                return party.end(ending)
        if watch.is_due:
            usages = [party.driver.usage() for party in parties]
            for party, usage in zip(parties, usages, strict=True):
                if usage.megabytes > party.megabytes:
                    return party.end(Ending(How.BLOATED, megabytes=usage.megabytes))
            if ending := watch.look(usages):
                return parties[0].end(ending)
        if has_news:
            watch.is_busy = True
            return None


class Dialogue:
    """The beginning and the end of what two sides said to each other."""

    def __init__(self) -> None:
        self._first: list[tuple[str, bytes]] = []
        self._last: deque[tuple[str, bytes]] = deque(maxlen=PIECES_KEPT)
        self._count = 0

    def add(self, speaker: str, data: bytes) -> None:
        self._count += 1
        (self._first if self._count <= PIECES_KEPT else self._last).append((speaker, data))

    def __str__(self) -> str:
        if self._count <= 2 * PIECES_KEPT:
            return _lines([*self._first, *self._last])
        return f"{_lines(self._first)}\n...\n{_lines(self._last)}"


def relay(
    solution: Party, judge: Party, watch: Watch, goes_on: Callable[[Result], bool]
) -> Dialogue:
    """Pass on what each side prints, until both end or the judge's result makes that pointless."""
    dialogue = Dialogue()
    while running := [party for party in (solution, judge) if not party.result]:
        if judge.result and not goes_on(judge.result):
            break
        listen(running, watch)
        for name, speaker, listener in ("solution", solution, judge), ("judge", judge, solution):
            if data := bytes(speaker.heard):
                speaker.heard.clear()
                dialogue.add(name, data)
                listener.tell(data)
            if speaker.result and speaker in running:
                listener.end_input()
                watch = Watch(watch.wall, math.inf if listener is judge else watch.patience)
    return dialogue


def _is_readable(descriptor: int) -> bool:
    poll = select.poll()
    poll.register(descriptor, select.POLLIN)
    return bool(poll.poll(0))


def _lines(pieces: Sequence[tuple[str, bytes]] | deque[tuple[str, bytes]]) -> str:
    """Return each line after the name of its speaker. A line may have come in several pieces."""
    turns: list[tuple[str, bytes]] = []
    for speaker, data in pieces:
        earlier = turns.pop()[1] if turns and turns[-1][0] == speaker else b""
        turns.append((speaker, earlier + data))
    return "\n".join(
        f"{speaker + ':':<10}{line}".rstrip()
        for speaker, data in turns
        for line in data.decode(errors="replace").splitlines()
    )
