"""Against a real Dask scheduler and two workers, every one of them on 127.0.0.1 alone."""

import json
import socket
import subprocess
import sys

import psutil
import pytest

from darkgrid.engine import cluster
from darkgrid.engine.job import KILLS_WORKERS, Plan
from darkgrid.engine.statistics import Tally
from darkgrid.engine.store.checkpoint import read_checkpoint
from darkgrid.impls.errors import InputError
from tests.campaign.jobs import Sums, pids_in, run_campaign, sums, wait_until
from tests.stress.samples import EXAMPLES

ANY = EXAMPLES / "any"
LOCAL = "--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"


@pytest.fixture
def start_cluster(launch, tmp_path, monkeypatch):
    """Gives the scheduler's address, its process, and a worker for each option given."""
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    card = tmp_path / "scheduler.json"

    def dask(*args):
        return launch("dask", *args, f"--scheduler-file={card}", *LOCAL, output=subprocess.DEVNULL)

    def start(*options):
        scheduler = dask("scheduler", "--port=0")
        workers = [dask("worker", "--nthreads=1", option) for option in options]
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        return json.loads(card.read_text())["address"], scheduler, workers

    return start


def test_a_batch_that_keeps_killing_workers_is_a_finding(start_cluster, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "0")
    address, *_ = start_cluster("--nanny")  # It replaces the worker that died.
    result = run_campaign(Sums(40, deadly=20), Plan(scheduler=address))
    [finding] = result.tally.findings
    assert (finding["kind"], finding["start"] <= 20 < finding["stop"]) == (KILLS_WORKERS, True)
    assert result.tally.counts == sums(finding["start"])


@pytest.mark.slow
@pytest.mark.needs("g++")
def test_a_cluster_that_loses_a_worker_then_the_other_then_its_scheduler(
    start_cluster, cli, impl, tmp_path, monkeypatch
):
    pids, checkpoint = tmp_path / "pids", tmp_path / "run"
    pids.mkdir()
    address, scheduler, workers = start_cluster("--no-nanny", "--no-nanny")
    plan = Plan(scheduler=address)

    # A worker is killed in the middle of a batch.
    wait_until(
        lambda: run_campaign(Sums(4, pause=0.02, pids=pids), plan) and len(pids_in(pids)) == 2
    )
    assert pids_in(pids) == {worker.pid for worker in workers}
    for process in scheduler, *workers:
        sockets = psutil.Process(process.pid).net_connections()
        assert {connection.laddr.ip for connection in sockets} == {"127.0.0.1"}
    (fuse := tmp_path / "fuse").touch()
    assert run_campaign(Sums(3000, deadly=1500, fuse=fuse), plan).tally == Tally(sums(3000))
    assert sorted(wait_until(lambda: [w.returncode for w in workers if w.poll()])) == [-9]

    # The one that is left runs a user's solver, and finds what this process finds.
    fuzz = "fuzz", "--seed=1", "--cases=99", "--json", impl("loses_survivors")
    there, here = cli(*fuzz, "--scheduler", address), cli(*fuzz)
    assert (there.status, there.json | {"seconds": 0}) == (1, here.json | {"seconds": 0})

    # And a user's own problem.
    files = [
        ANY / "fast.cpp",
        "--ref",
        ANY / "brute.py",
        "--gen",
        f"{ANY}/gen.py {{seed}} {{1..9}}",
    ]
    there = cli("stress", *files, "--seed=1", "--json", "--scheduler", address)
    assert there.json["counterexample"] == {"input": "2\n1 1\n", "expected": "0\n"}

    monkeypatch.setattr(cluster, "DESERTED_SECONDS", 0.5)
    with pytest.raises(InputError, match="has had no worker"):
        run_campaign(Sums(3000, deadly=500), Plan(scheduler=address, checkpoint=checkpoint))
    saved = read_checkpoint(checkpoint)
    assert saved.tally.counts == sums(saved.units)
    assert 0 < saved.units <= 500

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with cluster.Cluster(Sums(1), address) as connected:
        scheduler.kill()
        with pytest.raises(InputError, match="the connection was lost"):
            wait_until(connected.watch)


@pytest.mark.parametrize("listening", [False, True])
def test_a_port_that_is_closed_or_silent_is_one_line(cli, monkeypatch, listening):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"127.0.0.1:{server.getsockname()[1]}"
        if not listening:
            server.close()
        ran = cli("sweep", "--rows=2", "--cols=2", "--moves=2", "--scheduler", address)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err == f"--scheduler {address}: cannot connect: no Dask scheduler answers there\n"


@pytest.mark.parametrize(
    ("address", "cause"), [("", "needs an address"), ("127.0.0.1:0", "dask[distributed]")]
)
def test_without_an_address_or_without_dask(cli, monkeypatch, address, cause):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = cli("fuzz", "--scheduler", address)
    assert ran.status == 2
    assert cause in ran.err
