"""An existing Dask cluster as the place where batches run."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from darkgrid.engine.batches import Batch, Team, run_batch
from darkgrid.engine.job import Job
from darkgrid.impls.errors import InputError

IDLE_SECONDS = 60  # A cluster's worker outlives the campaign; the programs that it ran should not.
CONNECT_SECONDS = 5
DESERTED_SECONDS = 30  # How long a cluster may be without any worker.
SCHEDULING_SECONDS = 0.015  # What a task costs the scheduler, which must never be the bottleneck.


class Cluster(Team):
    """Dask itself runs a dead worker's batch again; `death` means that it has given up."""

    def __init__(self, job: Job, address: str) -> None:
        super().__init__(partial(_on_a_worker, secrets.token_hex(), job, job.options))
        self._name = f"--scheduler {address}"
        if not address.strip():
            raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
        try:
            import distributed
        except ImportError:
            raise InputError("--scheduler needs Dask: pip install 'dask[distributed]'") from None
        self.death = distributed.KilledWorker
        self._silenced = logging.root.manager.disable
        logging.disable()  # Dask and Tornado log tracebacks of what we report in one line.
        dask: Any = distributed
        try:
            asyncio.run(asyncio.wait_for(_greet(dask, address), CONNECT_SECONDS))
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            logging.disable(self._silenced)
            malformed = isinstance(error, ValueError | TypeError)
            cause = error if malformed else "no Dask scheduler answers there"
            raise InputError(f"{self._name}: cannot connect: {cause}") from error
        self._executor = self._client.get_executor(pure=False)
        self._manned = time.monotonic()
        self._count_threads()

    def submit(self, argument: range) -> Future[Batch]:
        self.watch()
        future: Future[Batch] = self._executor.submit(self.work, argument)
        return future

    def watch(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        if time.monotonic() > self._counted + 1:
            self._count_threads()
        if self._counted > self._manned + DESERTED_SECONDS:
            raise InputError(f"{self._name}: it has had no worker for {DESERTED_SECONDS} s")

    def recover(self) -> None:
        self._executor.shutdown(wait=False)
        self._executor = self._client.get_executor(pure=False)

    def explain(self, error: BaseException) -> BaseException:
        cause = " ".join(str(error).split())
        if not isinstance(error, InputError):
            advice = "is this darkgrid installed for the scheduler and every worker?"
            cause = f"{type(error).__name__}: {cause} ({advice})"
        return InputError(f"{self._name}: {cause}")

    def close(self) -> None:
        self._client.close()  # The scheduler forgets the tasks of a client that has left.
        logging.disable(self._silenced)

    def _count_threads(self) -> None:
        try:
            threads = sum(self._client.nthreads().values())
        except OSError as error:
            raise self._lost() from error
        self._counted = time.monotonic()
        if threads:
            self._manned = self._counted
        self.depth = 2 * max(threads, 1)
        self.batch_seconds = max(0.5, 2 * SCHEDULING_SECONDS * threads)

    def _lost(self) -> InputError:
        return InputError(f"{self._name}: the connection was lost")


def _on_a_worker(token: str, job: Job, options: Mapping[str, Any], units: range) -> Batch:
    """Each batch brings a new copy of the job. A thread goes on with the first that it got.

    That copy has the running programs, and knows how the time has been spent. It waits among the
    attributes of Dask's worker, and is closed once it has had no batch for a while.
    """
    import distributed

    if job.options != options:
        raise InputError("a worker's darkgrid differs from this one; install the same on all")
    idle = vars(distributed.get_worker()).setdefault("darkgrid_jobs", {})
    if waiting := idle.pop(key := (token, threading.get_ident()), None):
        job, timer = waiting
        timer.cancel()

    def retire() -> None:
        if waiting := idle.pop(key, None):
            waiting[0].close()

    try:
        return run_batch(job, units)
    finally:
        timer = threading.Timer(IDLE_SECONDS, retire)
        timer.daemon = True
        idle[key] = job, timer
        timer.start()


async def _greet(dask: Any, address: str) -> None:
    """Raise unless it is a scheduler. A Client would wait for ever on a port that says nothing."""
    security = dask.Security().get_connection_args("client")
    async with dask.rpc(address, connection_args=security) as peer:
        if (await peer.identity())["type"] != "Scheduler":
            raise ConnectionError
