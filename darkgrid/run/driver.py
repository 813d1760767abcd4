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
from collections.abc import Container, Sequence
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


class Watch:
    """The wall clock of a run. It stands still while the run waits for a core."""

    def __init__(self, wall: float, patience: float = math.inf) -> None:
        self.wall, self.patience = wall, patience  # The run may idle for `patience` of its `wall`.
        self.is_busy = False  # Whether there was a sign of life since the last look.
        self._worked, self._idle, self._ticks = 0.0, 0.0, 0
        self._seconds = math.inf
        self._next_look = time.monotonic() + TICK

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._next_look

    def look(self, usages: Sequence[Usage]) -> Ending | None:
        """Take in what the run's programs have used so far. Return an ending if time is up."""
        seconds = sum(usage.seconds for usage in usages)
        more = max(seconds - self._seconds, 0)
        self._worked += more
        if not (more or self.is_busy or any(usage.runnable for usage in usages)):
            self._idle += TICK
        self._seconds, self._ticks, self.is_busy = seconds, self._ticks + 1, False
        self._next_look = time.monotonic() + TICK
        if self._idle > self.patience:
            return Ending(How.IDLE, text=f"{self._idle:.1f}")
        if self._worked + self._idle > self.wall or self._ticks * TICK > _at_most(self.wall):
            how = How.IDLE if self._idle > self._worked else How.STALLED
            return Ending(how, text=f"{self.wall:.1f}")
        return None


class Driver:
    def __init__(self, spec: Spec, launch: Launch, folder: Path | None, muted: bool) -> None:
        self.spent = True  # Until a reply says otherwise.
        self.printed = 0  # Bytes, in the last run.
        self._echo, self._tail = spec.echo_stderr, b""
        self._asked = self._swept = time.monotonic()
        self._seconds = 0.0  # Of all its replies.
        self._reply = b""  # As much of the next one as has come.
        self._process: subprocess.Popen[bytes] | None = None
        self._status: int | None = None
        with _STARTING, ExitStack() as ours, ExitStack() as theirs:
            requests, self._requests = _pipe(theirs, ours)
            self._replies, replies = _pipe(ours, theirs)
            self._stderr, output = _pipe(ours, theirs)
            if spec.interactive:
                self._fifo, given = _fifo(ours)
                self._given, self.input, (self.answer, answer) = given, -1, _pipe(ours, ours)
                ours.callback(self.close_input)
            else:
                self.input, self.answer = given, answer = _file(ours), _file(ours)
            theirs.callback(os.close, nothing := os.open(os.devnull, os.O_RDWR))
            output = nothing if muted else output
            streams = (nothing, output, output) if spec.called else (given, answer, output)
            self._poll = select.poll()
            self.descriptors = [self._replies, self._stderr]  # Those that `read` takes from.
            for descriptor in self.descriptors:
                self._poll.register(descriptor, select.POLLIN)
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

    def open_input(self) -> None:
        """Give an interactive program a new input, without what its last run left unread."""
        self.close_input()
        os.set_blocking(self._given, False)
        with suppress(BlockingIOError):
            os.read(self._given, 1 << 20)
        os.set_blocking(self._given, True)
        self.input = os.open(self._fifo, os.O_WRONLY | os.O_NONBLOCK)

    def close_input(self) -> None:
        if self.input >= 0:
            os.close(self.input)
        self.input = -1

    def ask(self, cpu: float, wall: float, seeding: str, args: Sequence[str]) -> None:
        self._tail, self.printed, self.spent = b"", 0, True
        self._asked = time.monotonic()
        if self._asked > self._swept + SWEEP:
            self._family.end(spare_leader=True)
            self._swept = time.monotonic()
        texts = (os.fsencode(text).hex() for text in (seeding, *args))
        with suppress(BrokenPipeError):  # If it is dead, `wait` says so.
            os.write(self._requests, f"{cpu:.4f} {_at_most(wall) + 2} {' '.join(texts)}\n".encode())

    def wait(self, wall: float, megabytes: float) -> Ending:
        """Return how the run ended."""
        watch = Watch(wall)
        while not (ending := self.read(dict(self._poll.poll(TICK * 1000)))):
            if watch.is_due:
                if (usage := self.usage()).megabytes > megabytes:
                    return Ending(How.BLOATED, megabytes=usage.megabytes)
                if ending := watch.look([usage]):
                    break
        return ending

    def read(self, ready: Container[int]) -> Ending | None:
        """Read from those of its descriptors that are `ready`. Return the reply if it is whole."""
        if self._stderr in ready:
            self._drain()
        if self._replies not in ready:
            return None
        if not (data := os.read(self._replies, 65_536)):
            return self._death()
        self._reply += data
        if not data.endswith(b"\n"):
            return None
        reply, self._reply = self._reply, b""
        return self._parsed(reply)

    def usage(self) -> Usage:
        return self._family.usage()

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
            self.descriptors.remove(self._stderr)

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


def _fifo(stack: ExitStack) -> tuple[Path, int]:
    """Return a named pipe and its reading end. Unlike other pipes, it can end more than once."""
    path = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="darkgrid-")), "input")
    os.mkfifo(path)
    stack.callback(os.close, descriptor := os.open(path, os.O_RDONLY | os.O_NONBLOCK))
    return path, descriptor


def _file(stack: ExitStack) -> int:
    """A file without a name; in memory, where the system has such."""
    if not hasattr(os, "memfd_create"):
        return stack.enter_context(tempfile.TemporaryFile()).fileno()
    stack.callback(os.close, descriptor := os.memfd_create("darkgrid"))
    return descriptor
