"""One live driver, and the conversation with it.

DARKGRID_PIPES names four descriptors: the requests, the replies, the input and the answer. The last
two are files, and are also stdin and stdout unless the program is called. A request is a line

    CPU_SECONDS WALL_SECONDS SEEDING ARGUMENT...

and so is its reply, as well as the one with which a driver begins:

    HOW CODE CPU_SECONDS KILOBYTES SPENT TEXT

HOW is `ready`, `exit`, `signal` or `raised`, with the CODE 0 if that ended just a thread. SPENT is
1 if the driver can run no more. SEEDING, the arguments and TEXT are in hexadecimal.
"""

import math
import os
import select
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from darkgrid.run import functions
from darkgrid.run.processes import Family, Usage
from darkgrid.run.spec import MOST_BYTES, Launch, Spec
from darkgrid.run.toolchain import allowed, environment
from darkgrid.text import printable

TICK = 0.1  # Seconds between looks at a run that has not finished.
SWEEP = 0.5  # Seconds between searches for stray processes.
TAIL_BYTES = 16_384


# A fork made while another thread starts a driver would hold that driver's pipes open.
_STARTING = threading.Lock()


class How(StrEnum):
    """How a run ended. A driver reports the first four, and darkgrid imposes the others."""

    READY = "ready"
    EXIT = "exit"
    SIGNAL = "signal"
    RAISED = "raised"
    STALLED = "stalled"  # It worked until the wall clock ran out.
    IDLE = "idle"  # It waited until then.
    BLOATED = "bloated"  # It took far more memory than the limit.


class Ending(NamedTuple):
    """A driver's reply, before the limits are applied to it."""

    how: How
    code: int = 0
    seconds: float = 0.0
    megabytes: float = 0.0
    text: str = ""


class Driver:
    def __init__(self, spec: Spec, launch: Launch, folder: Path | None, muted: bool) -> None:
        self.spent = True  # Until a reply says otherwise.
        self.printed = 0  # Bytes, in the last run.
        self._echo, self._tail = spec.echo_stderr, b""
        self._asked = self._swept = time.monotonic()
        self._seconds = 0.0  # Of all its replies.
        self._process: subprocess.Popen[bytes] | None = None
        self._status: int | None = None
        with _STARTING, ExitStack() as ours, ExitStack() as theirs:
            requests, self._requests = _pipe(theirs, ours)
            self._replies, replies = _pipe(ours, theirs)
            self._stderr, output = _pipe(ours, theirs)
            if spec.interactive:
                (given, self.input), (self.answer, answer) = _pipe(ours, ours), _pipe(ours, ours)
            else:
                self.input, self.answer = given, answer = _file(ours), _file(ours)
            theirs.callback(os.close, nothing := os.open(os.devnull, os.O_RDWR))
            output = nothing if muted else output
            streams = (nothing, output, output) if spec.called else (given, answer, output)
            self._poll = select.poll()
            self._poll.register(self._replies, select.POLLIN)
            self._poll.register(self._stderr, select.POLLIN)
            if spec.interactive:
                self._poll.register(self.answer, select.POLLIN)
            self._family = Family()
            pipes = requests, replies, given, answer
            told = {"DARKGRID_PIPES": " ".join(map(str, pipes)), **self._family.variables}
            if launch.command:
                self._process = _start(spec, launch, streams, pipes, folder, told)
                self._family.leader = self._process.pid
            else:
                self._family.leader = self._fork(spec, streams, told)
            self._resources = ours.pop_all()

    @property
    def stderr(self) -> str:
        """The end of what the last run printed apart from its answer."""
        return self._tail.decode(errors="replace")

    def give(self, data: bytes) -> None:
        """Make `data` the next run's input, and empty the answer."""
        os.pwrite(self.input, data, 0)  # Writing over the last input saves allocating its pages.
        for descriptor, size in (self.input, len(data)), (self.answer, 0):
            os.ftruncate(descriptor, size)
            os.lseek(descriptor, 0, os.SEEK_SET)

    def take(self) -> bytes:
        return os.pread(self.answer, os.fstat(self.answer).st_size, 0)

    def ask(self, cpu: float, wall: float, seeding: str, args: Sequence[str]) -> None:
        self._tail, self.printed, self.spent = b"", 0, True
        self._asked = time.monotonic()
        if self._asked > self._swept + SWEEP:
            self._family.end(spare_leader=True)
            self._swept = time.monotonic()
        texts = (os.fsencode(text).hex() for text in (seeding, *args))
        with suppress(BrokenPipeError):  # If it is dead, `wait` says so.
            os.write(self._requests, f"{cpu:.4f} {_at_most(wall) + 2} {' '.join(texts)}\n".encode())

    def wait(self, wall: float, megabytes: float, patience: float = math.inf) -> Ending | None:
        """Return how the run ended, or None as soon as an interactive program says something.

        The wall clock runs only while the program works or idles, not while it waits for a core.
        """
        reply, worked, idle, ticks = [], 0.0, 0.0, 0
        before: Usage | None = None
        next_look = time.monotonic() + TICK
        while True:
            ready = dict(self._poll.poll(TICK * 1000))
            if self._stderr in ready:
                self._drain()
            if self.answer in ready:
                return None
            if self._replies in ready:
                reply.append(os.read(self._replies, 65_536))
                if not reply[-1]:
                    return self._death()
                if reply[-1].endswith(b"\n"):
                    return self._parsed(b"".join(reply))
            elif time.monotonic() >= next_look:
                usage = self._family.usage()
                more = max(usage.seconds - (before or usage).seconds, 0)
                worked += more
                if not more and not usage.runnable:
                    idle += TICK
                before, ticks, next_look = usage, ticks + 1, time.monotonic() + TICK
                if usage.megabytes > megabytes:
                    return Ending(How.BLOATED, megabytes=usage.megabytes)
                if idle > patience or worked + idle > wall or ticks * TICK > _at_most(wall):
                    return Ending(How.IDLE if idle > worked else How.STALLED, text=f"{wall:.1f}")

    def close(self) -> None:
        with self._resources:
            self._stop()

    def _fork(self, spec: Spec, streams: tuple[int, int, int], told: dict[str, str]) -> int:
        parent = os.getpid()
        if pid := os.fork():
            return pid
        try:
            _STARTING.release()
            for descriptor in self._requests, self._replies, self._stderr:
                os.close(descriptor)
            os.environ.update(told)
            functions.drive(spec, streams, parent)
        finally:
            os._exit(0)

    def _stop(self) -> int:
        if self._status is None:
            self._family.end()
            if self._process:
                self._status = self._process.wait()
            else:
                self._status = os.waitstatus_to_exitcode(os.waitpid(self._family.leader, 0)[1])
        return self._status

    def _death(self) -> Ending:
        """The program has taken the driver with it, as System.exit does."""
        unreported = max(self._family.usage().seconds - self._seconds, 0)
        seconds, status = min(unreported, time.monotonic() - self._asked), self._stop()
        return Ending(How.SIGNAL if status < 0 else How.EXIT, abs(status), seconds)

    def _drain(self) -> None:
        if data := os.read(self._stderr, 1 << 20):
            self._tail = (self._tail + data)[-TAIL_BYTES:]
            self.printed += len(data)
            if self._echo:
                sys.stderr.write(printable(data.decode(errors="replace"), keep="\n\t"))
        else:
            self._poll.unregister(self._stderr)

    def _parsed(self, reply: bytes) -> Ending:
        how, code, seconds, kilobytes, spent, text = reply.decode().rstrip("\n").split(" ")
        self.spent, self._seconds = spent == "1", self._seconds + float(seconds)
        said = bytes.fromhex(text).decode(errors="replace")
        return Ending(How(how), int(code), float(seconds), float(kilobytes) / 1024, said)


def _start(
    spec: Spec,
    launch: Launch,
    streams: tuple[int, int, int],
    pipes: Sequence[int],
    folder: Path | None,
    told: dict[str, str],
) -> subprocess.Popen[bytes]:
    """Start a driver without core dumps, and with no room for a file past the output limit."""
    script = f"ulimit -c 0; ulimit -S -f {MOST_BYTES // 512 + 1} 2>/dev/null; "
    for flag, kind, megabytes in ("s", "STACK", launch.stack), ("v", "AS", launch.address_space):
        if megabytes is not None:
            script += f"ulimit -S -{flag} {allowed(kind, megabytes) * 1024} 2>/dev/null; "
    # A native program's argc is settled when its driver starts; each run fills in the words.
    slots = spec.args if launch.fixed_argc else ()
    return subprocess.Popen(
        ["/bin/sh", "-c", script + 'exec "$@"', "sh", *launch.command, *slots],
        cwd=folder,
        env={**environment(), **launch.environment, **told},
        stdin=streams[0],
        stdout=streams[1],
        stderr=streams[2],
        pass_fds=pipes,
        start_new_session=True,
    )


def _at_most(wall: float) -> int:
    """However busy the machine is, a run ends after this many seconds."""
    return int(min(10 * (wall + 3), 1e8))


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[int, int]:
    """A pipe whose ends close with these stacks."""
    read, write = os.pipe()
    reader.callback(os.close, read)
    writer.callback(os.close, write)
    return read, write


def _file(stack: ExitStack) -> int:
    """A file without a name; in memory, where the system has such."""
    if not hasattr(os, "memfd_create"):
        return stack.enter_context(tempfile.TemporaryFile()).fileno()
    stack.callback(os.close, descriptor := os.memfd_create("darkgrid"))
    return descriptor
