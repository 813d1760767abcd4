import json
import os
import shlex
import shutil
import signal
from collections import Counter
from pathlib import Path

import pytest

from darkgrid import Case, Outcome, solve
from darkgrid.commands.fuzz import fuzz
from darkgrid.engine import scheduler
from darkgrid.engine.job import Plan
from darkgrid.engine.scheduler import Scheduler
from darkgrid.engine.streams import Seeded
from darkgrid.impls.darkness import SOLVERS
from darkgrid.problems.darkness import problem as darkness
from tests.problems import GAME, PROBLEM, with_solver

FUZZ = "fuzz", "--seed=1"


def timeless(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


def saved():
    return [json.loads(path.read_text()) for path in Path("darkgrid-findings").iterdir()]


@pytest.fixture
def plant(monkeypatch):
    """Put a solver in the place of `sets`."""

    def put(solver):
        monkeypatch.setattr(darkness, "GAME", with_solver(solver, "sets"))

    return put


def blind_from_four_rows(case):
    return solve(case) if case.rows < 4 else Outcome("Alice wins", 1, frozenset())


def test_a_difference_that_the_short_form_hides_is_spelled_out():
    listed = with_solver(lambda case: Outcome("Alice wins", 1, [])).solvers
    assert listed.describe(listed.cross_check(Case(["AB"], "R"))).endswith("survivors=[])")


def test_the_totals_are_those_of_the_seeds_cases(cli):
    samples = [GAME.fuzz_cases.sample(1, index) for index in range(100)]
    tags = Counter(tag for one in samples for tag in GAME.solvers.tags(one.value, solve(one.value)))
    ran = cli(*FUZZ, "--cases=100", "--json")
    said = ran.json
    assert (ran.status, ran.err, said["seed"], said["cases"]) == (0, "seed 1\n", 1, 100)
    assert (said["alice_wins"], said["late_captures"]) == (
        tags["alice_wins"],
        tags["late_captures"],
    )
    assert said["sizes"] == Counter(one.size for one in samples)
    assert said["shapes"] == Counter(one.shape for one in samples)
    assert 0 < said["refused"]["search"] == 100 - said["covered"]["search"] < 20
    assert (said["discrepancies"], said["left_out"], said["complete"]) == (0, 0, True)
    assert not list(Path().iterdir())


def test_the_summary_for_people(cli):
    out = cli(*FUZZ, "--cases=30").out
    for words in "parts", "medium", "Alice wins", "late captures", "search covered", "refused":
        assert words in out
    assert out.splitlines()[-1].startswith("30 cases in ")


def test_the_sweep_of_2x3_with_4_moves(cli):
    said = cli("sweep", "--rows=2", "--cols=3", "--moves=4", "--json").json
    assert (said["cases"], said["alice_wins"], said["discrepancies"]) == (9120, 4626, 0)
    assert said["covered"] == dict.fromkeys(SOLVERS, 9120)


def test_a_sweep_cut_short_says_so_and_goes_on_from_its_checkpoint(cli):
    sweep = "sweep", "--rows=2", "--cols=3", "--moves=2", "--json"
    assert not cli(*sweep, "--checkpoint=run", "--seconds=1e-9").json["complete"]
    assert timeless(cli(*sweep, "--checkpoint=run").json) == timeless(cli(*sweep).json)


@pytest.mark.parametrize(
    ("size", "cause"), [((1, 1, 5), "no room for two pieces"), ((50, 50, 2500), "decades")]
)
def test_a_sweep_that_makes_no_sense(cli, size, cause):
    ran = cli("sweep", "--rows", size[0], "--cols", size[1], "--moves", size[2], "--checkpoint=run")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert not Path("run").exists()


def test_slow_sizes_get_no_more_than_half_of_a_timed_run():
    cases, ran = GAME.fuzz_cases, Counter()
    clock = Scheduler([""], Plan(), endless=True, slow_sizes=cases.slow_sizes, cautious=True)
    for size in map(cases.size_at, range(1600)):
        if clock.admits(size):
            kind = "slow" if size in cases.slow_sizes else "quick"
            clock.book(size, 0.3 if kind == "slow" else 0.003)
            ran[kind] += 1
            assert 0.3 * ran["slow"] <= 0.003 * ran["quick"]
    assert ran == {"quick": 1574, "slow": 14}


def test_a_timed_run_shows_what_it_left_out(cli, monkeypatch):
    monkeypatch.setattr(scheduler, "SLOW_CASE_SECONDS", 1e9)
    cli(*FUZZ, "--seconds=1e-9", "--checkpoint=run")
    while (said := cli("fuzz", "--seconds=0.1", "--checkpoint=run", "--json").json)["cases"] < 41:
        pass
    assert said["left_out"] > 0 == said["sizes"]["max"] == said["slow_share"]
    out = cli("fuzz", "--seconds=1e-9", "--checkpoint=run").out
    assert "Big cases took 0% of the time." in out
    assert "left out" in out


def test_a_checkpoint_of_release_9b924fa_goes_on_with_todays_cases(cli):
    shutil.copy(Path(__file__).with_name("stored") / "fuzz.json", "run")
    before = cli(*FUZZ, "--cases=30", "--checkpoint=run", "--json").json
    ran = cli(*FUZZ, "--cases=39", "--checkpoint=run", "--json")
    added = Counter(GAME.fuzz_cases.sample(1, index).shape for index in range(30, 39))
    assert (ran.status, before["cases"], ran.json["cases"]) == (0, 30, 39)
    assert ran.json["shapes"] == Counter(before["shapes"]) + added


def test_solvers_that_disagree_are_shrunk_saved_and_replayed(cli, plant):
    plant(blind_from_four_rows)
    ran = cli(*FUZZ, "--cases=100", "--json")
    [finding], [record] = ran.json["findings"], saved()
    assert (ran.status, ran.json["discrepancies"], finding["blamed"]) == (1, 1, "solvers")
    assert (list(map(len, record["field"])), len(record["moves"][0])) == ([1, 1, 1, 1], 1)
    assert (
        PROBLEM.codec.decode(record["original"]).value
        == GAME.fuzz_cases.sample(1, ran.json["cases"] - 1).value
    )

    replay = shlex.split(finding["replay"])[1:]
    assert cli(*replay).status == 1
    assert saved() == [record]
    plant(solve)
    assert cli(*replay).status == 0


@pytest.mark.usefixtures("ctrl_c_works")
def test_it_is_saved_before_shrinking_and_ctrl_c_keeps_the_best_so_far(cli, plant):
    failed, on_disk = [], []

    def solver(case):
        if case.rows >= 4 and solve(case).verdict == "Bob wins":
            on_disk.extend(saved() if failed else [])
            if len(set(failed)) == 2:
                signal.raise_signal(signal.SIGINT)
            failed.append(case)
            return None
        return solve(case)

    plant(lambda case: solver(case) or Outcome("Alice wins", 1, frozenset()))
    ran = cli(*FUZZ, "--cases=100", "--checkpoint=run")
    assert (ran.status, PROBLEM.codec.decode(on_disk[0]).value) == (130, failed[0])
    assert [PROBLEM.codec.decode(record).value for record in saved()] == [failed[-1]]
    assert PROBLEM.view.show(failed[-1]) in ran.out

    plant(blind_from_four_rows)
    resumed = cli("fuzz", "--cases=100", "--checkpoint=run", "--json")
    assert (resumed.status, resumed.json["findings"][0]["shrunk"]) == (1, True)


def test_a_finding_that_cannot_be_saved_is_still_shown(cli, plant):
    plant(lambda case: Path("file").touch() or blind_from_four_rows(case))  # Once it has begun.
    ran = cli(*FUZZ, "--cases=100", "--out=file/below")
    assert ran.status == 1
    assert "It is not saved: file: a folder is needed" in ran.out
    assert "sets    Alice wins, caught in round 1" in ran.out
    assert cli(*FUZZ, "--out=file").status == 2


def test_a_case_that_kills_workers_is_saved_without_being_run(tmp_path):
    deadly = GAME.fuzz_cases.sample(1, 7).value
    game = with_solver(lambda case: os._exit(1) if case == deadly else solve(case))
    summary = fuzz(game, Seeded(game.fuzz_cases, 1, 100), Plan(jobs=2, out=tmp_path))
    [found] = summary.findings
    assert (found.verdict, found.lost, summary.discrepancies) == ("unjudged", range(7, 8), 0)
    assert PROBLEM.codec.decode(json.loads(Path(found.path).read_text())).value == deadly


@pytest.mark.parametrize(("verdict", "status"), [(None, 0), ("Alice wins", 1)])
def test_a_solver_may_give_just_the_verdict(cli, plant, verdict, status):
    plant(lambda case: verdict or solve(case).verdict)
    ran = cli(*FUZZ, "--cases=30")
    assert (ran.status, "sets    Alice wins\n" in ran.out) == (status, bool(status))


def test_a_sweep_of_any_length_goes_on_from_its_checkpoint_on_other_jobs(cli):
    sweep = "sweep", "--rows=2", "--cols=3", "--moves=any", "--json", "--checkpoint=run"
    assert 0 <= cli(*sweep, "--seconds=1e-9").json["cases"] < 880
    said = cli(*sweep, "--jobs=2").json
    assert [said[key] for key in ("moves", "cases", "alice_wins")] == ["any", 880, 342]


def test_a_wrong_expected_answer_in_a_file_is_a_discrepancy(cli):
    lines = [
        PROBLEM.codec.encode(Case(["A.B"], ["R"])) | {"expected": f"{who} wins"}
        for who in ("Alice", "Bob")
    ]
    ran = cli("fuzz", "--tests=-", "--json", stdin="\n".join(map(json.dumps, lines)))
    [finding] = ran.json["findings"]
    assert (ran.status, ran.json["cases"], finding["blamed"]) == (1, 2, "expected")
    assert "2" in finding["place"]


def test_a_checkpoint_lends_its_seed_and_can_be_taken_further(cli):
    seed = cli("fuzz", "--cases=10", "--checkpoint=run", "--json").json["seed"]
    further = cli("fuzz", "--cases=30", "--checkpoint=run", "--json").json
    assert timeless(further) == timeless(cli("fuzz", "--seed", seed, "--cases=30", "--json").json)


def test_a_checkpoint_that_cannot_go_on_still_shows_totals_and_findings(cli, plant, monkeypatch):
    plant(blind_from_four_rows)
    first = cli(*FUZZ, "--cases=100", "--checkpoint=run")
    other = cli("sweep", "--rows=2", "--cols=2", "--moves=2", "--checkpoint=run")
    assert (other.status, other.out) == (2, first.out)
    assert 'its command is "fuzz", not "sweep"' in other.err

    monkeypatch.setattr(darkness, "FINGERPRINT", "another")
    stale = cli(*FUZZ, "--cases=100", "--checkpoint=run", "--json")
    assert (stale.status, stale.json["discrepancies"]) == (2, 1)
    assert "the generators have changed" in stale.err


def test_a_pool_finds_what_one_process_finds(cli, impl):
    alone, pooled = (
        cli(*FUZZ, "--cases=99", "--json", impl("loses_survivors"), f"-j{n}") for n in (1, 2)
    )
    assert (pooled.status, timeless(pooled.json)) == (1, timeless(alone.json))
    assert alone.json["cases"] > 1  # So it was a worker that found it.
