"""A job that is quick to start and whose right tally is known, to test the campaign itself."""

import os
import signal
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from darkgrid.engine.campaign import Campaign
from darkgrid.engine.job import Job, Plan
from darkgrid.engine.statistics import Key, Tally


@dataclass(frozen=True)
class Sums(Job):
    """Adds up the numbers of its units. A unit lost or counted twice shows in the squares."""

    units: int | None
    seed: int = 0
    generators: str = "old"
    pause: float = 0.0
    halts: tuple[int, ...] = ()
    deadly: int | None = None
    fuse: Path | None = None  # With this, the deadly unit kills only while the file exists.
    pids: Path | None = None  # A folder that gets a file named for each process that works.

    @property
    def options(self):
        return {"seed": self.seed, "generators": self.generators}

    def run(self, units):
        if self.pids:
            (self.pids / str(os.getpid())).touch()
        tally = Tally()
        for unit in units:
            time.sleep(self.pause)
            if unit == self.deadly and (self.fuse is None or self.fuse.exists()):
                if self.fuse:
                    self.fuse.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
            tally.counts.update({Key("units"): 1, Key("squares"): unit * unit})
            if unit in self.halts:
                return Tally(tally.counts, [{"unit": unit}], halted=True)
        return tally


def run_campaign(job, plan):
    with Campaign(job, plan) as campaign, campaign.run(job) as batches:
        for _ in batches:
            pass
    return campaign.state


def sums(units):
    return Counter({Key("units"): units, Key("squares"): sum(unit * unit for unit in range(units))})


def pids_in(folder):
    return {int(path.name) for path in folder.iterdir()}


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


if __name__ == "__main__":  # A run without end, to be killed.
    from tests.campaign import jobs

    checkpoint, pids = map(Path, sys.argv[1:])
    job = jobs.Sums(None, pause=0.001, pids=pids)
    run_campaign(job, Plan(jobs=2, checkpoint=checkpoint))
