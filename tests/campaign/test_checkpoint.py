import json
import os
import signal

import psutil
import pytest

from darkgrid.engine.job import Plan
from darkgrid.engine.store.checkpoint import CannotResume, read_checkpoint
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.sweeps import Swept
from tests.campaign.jobs import Sums, pids_in, run_campaign, sums, wait_until
from tests.problems import cross_checking


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.json"


def units_in(path):
    return result.units if (result := read_checkpoint(path)) else 0


def gone(processes):
    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(running, processes))


def test_after_kill_9_no_worker_is_left_and_the_run_resumes(launch, path, tmp_path):
    (pids := tmp_path / "pids").mkdir()
    run = launch("tests.campaign.jobs", path, pids)
    wait_until(lambda: units_in(path) and len(pids_in(pids)) == 2)
    family = psutil.Process(run.pid).children(recursive=True)
    assert pids_in(pids) <= {process.pid for process in family}
    run.kill()
    wait_until(lambda: gone(family))

    done = units_in(path)
    finished = run_campaign(Sums(done + 50, deadly=done - 1), Plan(jobs=2, checkpoint=path))
    assert finished.tally.counts == sums(done + 50)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("send", "stop"),
    [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)],
    ids=["ctrl-c", "kill"],
)
def test_an_interrupt_gives_exact_totals_and_130(launch, path, send, stop):
    size = ["--rows=3", "--cols=4", "--moves=6"]
    run = launch("darkgrid", "sweep", *size, "--jobs=2", "--json", "--checkpoint", path)
    wait_until(lambda: units_in(path))
    family = psutil.Process(run.pid).children()
    send(run.pid, stop)
    out, err = run.communicate(timeout=60)

    assert (run.returncode, err) == (130, "interrupted: these are the totals so far\n")
    saved, said = read_checkpoint(path), json.loads(out)
    assert saved.tally == cross_checking(Swept(3, 4, 6)).run(range(saved.units))
    assert said["cases"] == sum(1 for _ in Swept(3, 4, 6).cases(range(saved.units))) > 0
    assert (said["interrupted"], said["complete"]) == (True, False)
    wait_until(lambda: gone(family))


def test_a_solver_that_hangs_does_not_outlive_kill_9(launch, impl):
    run = launch("darkgrid", "fuzz", "--seed=1", impl("hangs"))
    [host] = wait_until(psutil.Process(run.pid).children)
    wait_until(lambda: host.cpu_times().user > 0.5)
    run.kill()
    wait_until(lambda: gone([host]))


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (Sums(200, seed=2), "its seed is 0, not 2"),
        (Sums(200, generators="new"), "the generators have changed"),
        (Sums(99), "it has done 100, which is more than the 99 asked for"),
    ],
)
def test_another_campaign_gets_the_totals_and_the_reason(path, other, cause):
    run_campaign(Sums(100), Plan(checkpoint=path))
    before = path.read_bytes()
    with pytest.raises(CannotResume, match=cause) as refusal:
        run_campaign(other, Plan(checkpoint=path))
    assert refusal.value.state.tally.counts == sums(100)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "my notes", "not a darkgrid checkpoint"),
        (lambda text: '{"version": 1}', "not a darkgrid checkpoint"),
        (lambda text: "[" * 100_000, "not a darkgrid checkpoint"),
        (lambda text: text[:-20], "not a darkgrid checkpoint"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2.*upgrade"),
        (lambda text: text.replace('"units": 100', '"units": "x"'), "altered"),
    ],
)
def test_a_file_that_is_not_ours_is_left_alone(path, spoil, cause):
    run_campaign(Sums(100), Plan(checkpoint=path))
    path.write_text(text := spoil(path.read_text()))
    with pytest.raises(InputError, match=cause):
        run_campaign(Sums(200), Plan(checkpoint=path))
    assert path.read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_resumes_as_an_editor_saved_it(path, encoding):
    path.touch()  # As mktemp leaves it.
    run_campaign(Sums(100), Plan(checkpoint=path))
    path.write_text(path.read_text(), encoding, newline="\r\n")
    assert units_in(path) == 100


def test_a_checkpoint_that_cannot_be_written_is_known_before_any_work(path, tmp_path):
    path.touch()
    (pids := tmp_path / "pids").mkdir()
    with pytest.raises(InputError, match="a folder is needed"):
        run_campaign(Sums(100, pids=pids), Plan(checkpoint=path / "below"))
    assert not pids_in(pids)
