"""Several examiners at work on one stream of trials, whose results come back in its order.

The solutions run in their own processes, so a thread for each is enough to keep them busy.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue
from threading import Lock
from typing import Self, TypeVar

from darkgrid.stressing.examiner import Examiner
from darkgrid.stressing.plan import Trial

T = TypeVar("T")

AHEAD = 100  # Trials for each worker, so that one slow case does not leave the others idle.


class Crew:
    def __init__(self, hire: Callable[[], Examiner], size: int) -> None:
        self.examiners = [hire() for _ in range(size)]
        self._idle: SimpleQueue[Examiner] = SimpleQueue()
        for examiner in self.examiners:
            self._idle.put(examiner)
        self._gate = Lock()
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with ExitStack() as stack:
            for examiner in self.examiners:
                stack.enter_context(examiner).cancel()
            self._threads.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Examiner, Trial], T], trials: Iterable[Trial]) -> Iterator[T]:
        if len(self.examiners) == 1:
            yield from (work(self.examiners[0], trial) for trial in trials)
            return
        pending: deque[Future[T]] = deque()
        for trial in trials:
            pending.append(self._threads.submit(self._do, work, trial))
            if len(pending) > AHEAD * len(self.examiners) or pending[0].done():
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    @contextmanager
    def alone(self) -> Iterator[Examiner]:
        """An examiner, once the others have come to rest."""
        with self._gate, ExitStack() as stack:
            for _ in self.examiners:
                stack.callback(self._idle.put, self._idle.get())
            yield self.examiners[0]

    def _do(self, work: Callable[[Examiner, Trial], T], trial: Trial) -> T:
        with self._gate:
            examiner = self._idle.get()
        try:
            return work(examiner, trial)
        finally:
            self._idle.put(examiner)
