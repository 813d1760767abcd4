"""Running a job in batches, and keeping how far it has come.

Tallies are added strictly in the order of the units. So the state of a campaign is one number and
one tally, whatever the batches were, wherever they ran and however often.
"""

import time
from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Any, Self

from darkgrid.engine.batches import Batch, Pace, Team, batches, run_batch
from darkgrid.engine.interrupts import CtrlC
from darkgrid.engine.job import KILLS_WORKERS, Job, Plan, State
from darkgrid.engine.statistics import Tally
from darkgrid.engine.store.checkpoint import resume, write_checkpoint
from darkgrid.engine.workers import Pool, Workers

CHECKPOINT_SECONDS = 1.0


class Campaign:
    """A block that Ctrl-C ends quietly, with `state` saved and no program left running.

    It starts from what its checkpoint holds, and raises CannotResume if that is another job's.
    """

    def __init__(self, job: Job, plan: Plan) -> None:
        self.state = resume(plan.checkpoint, job) if plan.checkpoint else State(job.options)
        self.ctrl_c, self._job = CtrlC(), job
        self._plan, self._pace, self._saved = plan, Pace(), time.monotonic()
        # Units that killed workers get another try, though not here: the cause may be mended.
        findings = self.state.tally.findings
        self._deadly = bool(findings) and job.encode(findings[-1]).get("kind") == KILLS_WORKERS
        if self._deadly:
            self.state.tally.halted = False
            findings.pop()

    def __enter__(self) -> Self:
        self._save()  # A file that cannot be written is better known now than in an hour.
        self._exits = ExitStack()
        self._exits.callback(self._finish)
        self._exits.enter_context(self.ctrl_c)
        self._exits.callback(self._job.close)
        return self

    def __exit__(self, *error: Any) -> bool | None:
        return self._exits.__exit__(*error)

    def run(self, job: Job) -> closing[Generator[Batch, None, None]]:
        """Yield each batch once it is in `state`, up to a halt. The workers stop with the block."""
        return closing(self._batches(job))

    def _batches(self, job: Job) -> Generator[Batch, None, None]:
        began, earlier = time.monotonic(), self.state
        with self._workers(job) as workers:
            for batch in batches(job, workers, self._pace, earlier.units):
                self.ctrl_c.check()
                tally = Tally()
                tally.add(self.state.tally)
                tally.add(batch.tally)
                seconds = earlier.seconds + time.monotonic() - began
                deaths = earlier.deaths + workers.deaths
                # In one assignment, so that Ctrl-C cannot part the units from their tally.
                self.state = State(earlier.options, tally, batch.units.stop, seconds, deaths)
                if time.monotonic() > self._saved + CHECKPOINT_SECONDS:
                    self._save()
                yield batch
                if tally.halted:
                    return

    def _workers(self, job: Job) -> Team:
        if self._plan.scheduler is not None:
            from darkgrid.engine.cluster import Cluster  # It is slow to import.

            return Cluster(job, self._plan.scheduler)
        if self._plan.jobs > 1 or self._deadly:
            return Pool(partial(run_batch, job), self._plan.jobs)
        return Workers(partial(run_batch, job))

    def _finish(self) -> None:
        self.state = replace(self.state, interrupted=self.ctrl_c.pressed)
        self._save()

    def _save(self) -> None:
        if self._plan.checkpoint:
            write_checkpoint(self._plan.checkpoint, self._job, self.state)
        self._saved = time.monotonic()
