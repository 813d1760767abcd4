import os
import signal
from contextlib import suppress
from multiprocessing import active_children

import pytest

from darkgrid.engine import cluster
from darkgrid.engine.job import KILLS_WORKERS, Plan
from darkgrid.engine.statistics import Tally
from darkgrid.impls.errors import InputError
from tests.campaign.jobs import Sums, pids_in, run_campaign, sums

PLANS = [Plan(), Plan(jobs=3)]


@pytest.mark.parametrize("plan", PLANS)
def test_every_unit_counts_once(plan):
    result = run_campaign(Sums(3000), plan)
    assert (result.units, result.tally) == (3000, Tally(sums(3000)))
    assert not active_children()


@pytest.mark.parametrize("plan", PLANS)
def test_the_first_halt_in_the_order_of_units_ends_the_run(plan):
    job = Sums(None, halts=tuple(range(700, 5000, 3)))
    result = run_campaign(job, plan)
    assert result.tally == Tally(sums(701), [{"unit": 700}], halted=True)


def test_two_jobs_work_in_two_other_processes(tmp_path):
    result = run_campaign(Sums(300, pause=0.001, pids=tmp_path), Plan(jobs=2))
    assert result.tally.counts == sums(300)
    assert len(pids_in(tmp_path) - {os.getpid()}) == 2


def test_a_dead_workers_batch_is_run_again(tmp_path):
    (fuse := tmp_path / "fuse").touch()
    result = run_campaign(Sums(2000, deadly=900, fuse=fuse), Plan(jobs=2))
    assert (result.tally, result.deaths) == (Tally(sums(2000)), 1)


def test_a_unit_that_keeps_killing_workers_is_a_finding_until_it_is_mended(tmp_path):
    plan = Plan(jobs=2, checkpoint=tmp_path / "run")
    finding = {"kind": KILLS_WORKERS, "start": 90, "stop": 91}
    assert run_campaign(Sums(200, deadly=90), plan).tally == Tally(sums(90), [finding], halted=True)

    (fuse := tmp_path / "fuse").touch()
    mended = run_campaign(Sums(200, deadly=90, fuse=fuse), Plan(checkpoint=plan.checkpoint))
    assert mended.tally == Tally(sums(200))


class Stillborn(Sums):
    def run(self, units):
        os._exit(1)


def test_workers_that_die_with_nothing_to_do_are_an_error_and_no_finding():
    with pytest.raises(InputError, match="nothing to do"):
        run_campaign(Stillborn(1), Plan(jobs=2))


def test_a_clusters_worker_refuses_a_job_that_it_would_do_otherwise():
    with pytest.raises(InputError, match="darkgrid differs"):
        cluster._on_a_worker("token", Sums(1, generators="new"), Sums(1).options, range(1))


class Interrupted(Sums):
    def run(self, units):
        if 500 in units:
            signal.raise_signal(signal.SIGINT)
        return super().run(units)


class Swallowing(Interrupted):
    """As a cross-check does when numba turns the interrupt into a SystemError."""

    def run(self, units):
        with suppress(KeyboardInterrupt):
            return super().run(units)
        return Tally(findings=[{"crash": "SystemError"}], halted=True)


@pytest.mark.usefixtures("ctrl_c_works")
@pytest.mark.parametrize("job", [Interrupted(1000), Swallowing(1000)])
def test_ctrl_c_returns_the_batches_before_it(job):
    result = run_campaign(job, Plan())
    assert result.interrupted
    assert 0 < result.units <= 500
    assert result.tally == Tally(sums(result.units))
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
