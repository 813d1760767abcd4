"""Cutting a job into batches, and handing back their tallies in order, whatever dies on the way."""

import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from darkgrid.engine.job import Job
from darkgrid.engine.statistics import Tally
from darkgrid.engine.workers import Workers
from darkgrid.impls.errors import InputError

BACKLOG = 8  # Finished batches may wait behind a slow one, up to this many times the depth.
PARTS = 32  # A batch that kills its worker is cut into this many, to find the unit that does it.


@dataclass(frozen=True)
class Batch:
    units: range
    tally: Tally
    seconds: float = 0.0


Team = Workers[range, Batch]


class Pace:
    """How fast a worker has lately got through units."""

    def __init__(self) -> None:
        self._units = self._seconds = 0.0
        self._largest = 1

    def learn(self, batch: Batch) -> None:
        self._units = self._units * 0.7 + len(batch.units)
        self._seconds = self._seconds * 0.7 + batch.seconds
        self._largest = 2 * len(batch.units)  # Later units may be dearer, so grow step by step.

    def units_in(self, seconds: float) -> int:
        return max(1, min(self._largest, int(seconds * self._units / (self._seconds + 1e-9))))


def run_batch(job: Job, units: range) -> Batch:
    """What a worker does."""
    began = time.perf_counter()
    tally = job.run(units)
    if tally.last_unit is not None:
        units = range(units.start, tally.last_unit + 1)
    return Batch(units, tally, time.perf_counter() - began)


def batches(job: Job, workers: Team, pace: Pace, start: int) -> Generator[Batch, None, None]:
    """Yield the batches of the job's units from `start` on, in their order."""
    end = job.units
    sent: deque[tuple[range, Future[Batch]]] = deque()
    while True:
        running = [future for _, future in sent if not future.done()]
        if sent and _succeeded(sent[0][1]):
            batch = sent.popleft()[1].result()
            pace.learn(batch)
            yield batch
        elif any(_died(future, workers) for _, future in sent):
            workers.recover()
            for units, future in sent:
                if _succeeded(future):
                    yield future.result()
                else:
                    yield from _alone(job, workers, units)
            sent.clear()
        elif start != end and len(running) < workers.depth and len(sent) < BACKLOG * workers.depth:
            stop = start + pace.units_in(workers.batch_seconds)
            units = range(start, stop if end is None else min(stop, end))
            sent.append((units, workers.submit(units)))
            start = units.stop
        elif sent:
            _wait(running, workers)
        else:
            return


def _alone(job: Job, workers: Team, units: range) -> Iterator[Batch]:
    """Run `units` again with nothing else under way, so that another death is their doing."""
    if batch := _attempt(workers, units):
        yield batch
    elif len(units) > 1 and workers.expendable:
        step = -(-len(units) // PARTS)
        for at in range(0, len(units), step):
            yield from _alone(job, workers, units[at : at + step])
    elif not _attempt(workers, units[:0]):
        raise InputError("the worker processes die even with nothing to do")
    else:
        last_try = _attempt(workers, units)
        yield last_try or Batch(units[:0], Tally(findings=[job.lost(units)], halted=True))


def _attempt(workers: Team, units: range) -> Batch | None:
    future = workers.submit(units)
    while not future.done():
        _wait([future], workers)
    if _died(future, workers):
        workers.recover()
        return None
    return future.result()


def _succeeded(future: Future[Batch]) -> bool:
    return future.done() and not future.cancelled() and future.exception() is None


def _died(future: Future[Batch], workers: Team) -> bool:
    """Whether the batch was lost with its worker. Any other failure is raised."""
    if future.cancelled():
        return True
    error = future.exception() if future.done() else None
    if error and not isinstance(error, workers.death):
        raise workers.explain(error)
    return error is not None


def _wait(running: list[Future[Batch]], workers: Team) -> None:
    wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
    workers.watch()
