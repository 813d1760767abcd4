"""The places where work is done: this process, or a pool of local ones."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, Generic, Self, TypeVar

import psutil

from darkgrid.impls.errors import InputError
from darkgrid.run.processes import Family, tether, usable_cores

T = TypeVar("T")
U = TypeVar("U")

MOST_PER_CORE = 4  # More processes than this would only use up memory.
LEAVING_SECONDS = 2  # For a worker to end the programs that it runs.


class Workers(Generic[T, U]):
    """Calls one function on many arguments, and can go on after a death. This one does it here."""

    depth = 1  # How many calls to keep under way.
    batch_seconds = 0.1  # How long one should take.
    death: type[Exception] = BrokenExecutor  # What a future raises if its worker has died.
    expendable = False  # Whether workers may be spent on finding the very unit that kills them.
    deaths = 0

    def __init__(self, work: Callable[[T], U]) -> None:
        self.work = work

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def submit(self, argument: T) -> Future[U]:
        future: Future[U] = Future()
        future.set_result(self.work(argument))
        return future

    def watch(self) -> None:
        """Called while waiting. Raises InputError if the wait would never end."""

    def recover(self) -> None:
        """Drop all work under way, and be ready for more."""

    def explain(self, error: BaseException) -> BaseException:
        """What to raise for a call that raised `error`."""
        return error

    def close(self) -> None:
        """Drop all work under way."""


class Pool(Workers[T, U]):
    """Forks of this process. They start at once, with its kernels, its builds and its closures.

    A worker that leaves takes along every process and every temporary file that it has made.
    """

    batch_seconds = 0.25
    expendable = True

    def __init__(self, work: Callable[[T], U], jobs: int) -> None:
        super().__init__(work)
        self._jobs = min(jobs, MOST_PER_CORE * usable_cores())
        self.depth = 2 * self._jobs
        self._start()

    def submit(self, argument: T) -> Future[U]:
        # Workers are born here and inherit the blocked signal: Ctrl-C is for the parent alone.
        others = set(multiprocessing.active_children())
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            return self._executor.submit(_call, argument)
        except (BrokenExecutor, OSError) as error:
            failed: Future[U] = Future()
            failed.set_exception(BrokenExecutor(error))
            return failed
        finally:
            self._processes |= set(multiprocessing.active_children()) - others
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def recover(self) -> None:
        self.deaths += 1
        self.close()
        self._start()

    def close(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join(LEAVING_SECONDS)
            process.kill()
        self._executor.shutdown()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _start(self) -> None:
        self._processes: set[BaseProcess] = set()
        self._folder = tempfile.mkdtemp(prefix="darkgrid-")
        context, given = multiprocessing.get_context("fork"), (os.getpid(), self._folder, self.work)
        self._executor = ProcessPoolExecutor(self._jobs, context, _settle_in, given)


class Background:
    """One call in a fork, for what it leaves on disk. `close` ends it and all that it started."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._folder = tempfile.mkdtemp(prefix="darkgrid-")
        given = os.getpid(), self._folder, work
        self._process = multiprocessing.get_context("fork").Process(target=_work_alone, args=given)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            self._process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def is_done(self) -> bool:
        return not self._process.is_alive()

    def wait(self, seconds: float | None = None) -> None:
        self._process.join(seconds)

    def close(self) -> None:
        self._process.terminate()
        self._process.join(LEAVING_SECONDS)
        self._process.kill()
        shutil.rmtree(self._folder, ignore_errors=True)


def in_parallel(work: Callable[[T], U], items: Sequence[T], jobs: int) -> Iterator[U]:
    """Like `map`, but on up to `jobs` processes. Only the results need to be pickled."""
    if min(jobs, len(items)) <= 1:
        yield from map(work, items)
        return
    with Pool[int, U](lambda at: work(items[at]), min(jobs, len(items))) as pool:
        try:
            for future in [pool.submit(at) for at in range(len(items))]:
                yield future.result()
        except BrokenExecutor:
            raise InputError("a worker process died; is there memory for so many --jobs?") from None


def _settle_in(parent: int, folder: str, work: Callable[[Any], Any]) -> None:
    vars(multiprocessing.current_process())["work"] = work  # A closure cannot come with each call.
    tempfile.tempdir = folder
    family = Family()
    family.leader = os.getpid()
    os.environ.update(family.variables)
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, lambda *_: None)  # Its programs would inherit SIG_IGN.
    signal.signal(signal.SIGTERM, partial(_leave, family, folder))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT, signal.SIGTERM})
    tether(parent, signal.SIGTERM)
    os.dup2(2, 1)  # Whatever a job prints is no result.
    sys.stdout = sys.stderr  # Nor may it wait in a buffer, since a worker never flushes one.


def _work_alone(parent: int, folder: str, work: Callable[[], object]) -> None:
    _settle_in(parent, folder, lambda _: work())
    with suppress(InputError, OSError):  # The parent does the same work, and meets the same error.
        work()


def _call(argument: Any) -> Any:
    return vars(multiprocessing.current_process())["work"](argument)


def _leave(family: Family, folder: str, *_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    try:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
        family.end(spare_leader=True)
        shutil.rmtree(folder, ignore_errors=True)
    finally:
        os._exit(0)
