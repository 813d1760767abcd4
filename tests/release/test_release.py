"""What release b0a867e promised: its flags, JSON keys, exit statuses and stored files.

The files in stored/ were written by that release. Never write them again.
"""

import json
import shutil
from pathlib import Path

import pytest
import typer.main

import darkgrid
from darkgrid.cli.app import make_app

CAMPAIGN = "--jobs --scheduler --checkpoint --json"
BOARD = "--seed --rows --cols --fleet --time-limit --force"
FLAGS = {
    "stress": "--seconds --cases --seed --jobs -j --tests --out --html --force --time-limit "
    "--memory-limit --stack --shrink-seconds --cxx --javac --java --python --json",
    "fuzz": f"--seed --seconds --cases --tests --impl --time-limit --out {CAMPAIGN}",
    "sweep": f"--rows --cols --moves --seconds --impl --time-limit --out {CAMPAIGN}",
    "solve": "--impl --explain --case --html --force --json",
    "generate": "--count --size --shape --seed --format --out --force",
    "grade": "--complete --format --force --against --time-limit --memory-limit --jobs --seconds "
    "--strict --json",
    "corpus regenerate": "--out --force --jobs --json",
    "corpus check": "--dir --json",
    "corpus add": "--dir --json",
    "corpus export": "--format --out --force --regressions --dir",
    "battleship play": f"--player --game --shot --watch --html --json {BOARD}",
    "battleship tournament": f"--games --player --plot {BOARD} {CAMPAIGN}",
    "battleship fuzz": f"--seed --seconds --cases --tests --out {CAMPAIGN}",
}
TOTALS = (
    "cases discrepancies sizes shapes covered refused left_out seconds complete interrupted "
    "findings"
)
SMALL = "--seed 1 --rows 10 --cols 10"
TOURNAMENT = f"battleship tournament {SMALL} --player brute --player checkerboard"
REGRESSIONS = "darkness-regressions.json"


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("stored"), tmp_path, dirs_exist_ok=True)


def lacks(record, keys):
    return set(keys.split()) - record.keys()


@pytest.mark.parametrize("name", FLAGS)
def test_flags(name):
    command = typer.main.get_command(make_app([]))
    for word in name.split():
        command = command.commands[word]
    assert set(FLAGS[name].split()) <= {flag for each in command.params for flag in each.opts}


@pytest.mark.parametrize(
    ("command", "status", "keys"),
    [
        ("fuzz --seed 1 --cases 9", 0, f"seed alice_wins late_captures {TOTALS}"),
        ("sweep --rows 1 --cols 3 --moves 1", 0, f"rows cols moves alice_wins {TOTALS}"),
        ("battleship fuzz --seed 1 --cases 3", 0, f"seed sinkings ship_fits {TOTALS}"),
        ("solve findings/darkness-6907307d4c.json --explain", 0, "verdict caught_on route"),
        (
            f"grade {REGRESSIONS} --against mine.py --strict",
            1,
            "cases unanswered wrong duplicates faults caught missed caught_by coverage gaps "
            "solutions added",
        ),
        ("corpus add findings/battleship-537d0607d2.json --dir .", 0, "added known path"),
        (
            f"battleship play {SMALL} --player brute",
            0,
            "player seed game rows cols fleet shots ships history foul",
        ),
        (f"{TOURNAMENT} --games 2", 0, "seed rows cols fleet games leader players fouls"),
    ],
)
def test_json_keys_and_exit_status(cli, command, status, keys):
    ran = cli(*command.split(), "--json")
    assert (ran.status, lacks(ran.json, keys)) == (status, set())


def test_the_keys_of_stress_and_of_its_finding(cli):
    ran = cli("stress", "mine.py", "--seed", 1, "--out", "new", "--json")
    keys = (
        "status solution language seed cases seconds counterexample got detail output "
        "likely_faults saved replay covered slowest_seconds peak_megabytes warnings interrupted"
    )
    assert (ran.status, ran.json["status"], lacks(ran.json, keys)) == (1, "wrong-answer", set())
    assert not lacks(ran.json["counterexample"], "field moves expected")
    assert not lacks(ran.json["covered"], "stages sizes shapes alice_wins late_captures sanitized")
    saved = json.loads(Path(ran.json["saved"]).read_text())
    assert not lacks(saved, "version game field moves expected solution status got")
    assert (saved["version"], saved["game"]) == (1, "darkness")


def test_the_keys_of_a_discrepancy_and_of_its_finding(cli):
    ran = cli("fuzz", "--seed=1", "--cases=9", "--impl=mine.py:check", "--out=new", "--json")
    [finding] = ran.json["findings"]
    assert (ran.status, finding["kind"], finding["blamed"]) == (1, "discrepancy", "impl")
    assert not lacks(finding, "case place report path replay original shrunk")
    saved = json.loads(Path(finding["path"]).read_text())
    assert not lacks(saved, "version game field moves report expected place original")


def test_the_python_interface():
    names = "BudgetExceeded Case GameInDarknessDiv2 InvalidCase Outcome check solve stress"
    assert all(hasattr(darkgrid, name) for name in names.split())
    limits = {"time_limit": 1, "memory_limit": 99, "stack": 9, "shrink_seconds": 1}
    tools = dict.fromkeys(("cxx", "javac", "java", "python"))
    search = {"seconds": 5, "cases": 9, "seed": 1, "jobs": 1, "tests": None, "out": None}
    report = darkgrid.stress(lambda field, moves: "Bob wins", **search, **limits, **tools)
    assert (report.status, report.passed, report.saved) == ("wrong-answer", False, None)
    assert (report.expected, report.got) == ("Alice wins", "Bob wins")
    assert report.counterexample == darkgrid.Case(["AB"], ["R"])
    assert all(hasattr(report, name) for name in ("cases", "seconds", "detail", "output"))
    assert report.as_json()["warnings"] == list(report.warnings)
    assert "fails on 1×2 with 1 move" in str(report)


def test_stored_findings_open(cli):
    assert cli("solve", "findings").out == "Alice wins\nBob wins\n"
    assert cli("battleship", "fuzz", "--tests", "findings", "--json").json["cases"] == 1
    assert cli("fuzz", "--tests", "findings", "--impl", "mine.py:check").status == 1
    ran = cli("stress", "mine.py", "--out", "findings", "--json")
    assert (ran.status, ran.json["covered"]["stages"]) == (1, {"findings": 2})


def test_stored_regressions_open_and_grow(cli):
    exported = cli("corpus", "export", "--regressions", "--dir", ".").out.splitlines()
    assert [json.loads(line)["field"] for line in exported[-2:]] == [["AB"], ["BA."]]
    before = json.loads(Path(REGRESSIONS).read_text())["cases"]
    assert cli("corpus", "add", "-", "--dir", ".", stdin="A...B\n\nRRR\n").status == 0
    assert json.loads(Path(REGRESSIONS).read_text())["cases"][:-1] == before


@pytest.mark.parametrize(
    ("command", "file", "keys"),
    [
        ("sweep --rows 2 --cols 3 --moves 4", "sweep.json", "cases alice_wins covered complete"),
        ("battleship fuzz --seed 1 --cases 15", "battleship-fuzz.json", "cases sizes sinkings"),
    ],
)
def test_a_stored_checkpoint_goes_on(cli, command, file, keys):
    fresh, resumed = (
        cli(*command.split(), "--json", *more) for more in ([], ["--checkpoint", file])
    )
    assert resumed.status == 0
    assert all(resumed.json[key] == fresh.json[key] for key in keys.split())


def test_a_stored_tournament_goes_on(cli):
    command = *TOURNAMENT.split(), "--games", 15, "--json"
    fresh, resumed = cli(*command), cli(*command, "--checkpoint", "tournament.json")
    assert resumed.status == 0
    for name, row in resumed.json["players"].items():
        assert "seconds_per_game" in row
        for key in "mean", "stderr", "median", "p95", "worst", "behind", "behind_stderr":
            assert row[key] == fresh.json["players"][name][key]


def test_a_stored_fuzz_shows_all_it_holds_even_after_the_generators_change(cli):
    command = "fuzz", "--seed=1", "--cases=30", "--json"
    totals = cli(*command, "--checkpoint=fuzz.json").json
    assert (totals["cases"], sum(totals["sizes"].values()), totals["discrepancies"]) == (30, 30, 0)
    halted = cli(*command, "--impl=mine.py:check", "--checkpoint=discrepancy.json")
    [finding] = halted.json["findings"]
    assert (finding["case"], finding["blamed"]) == ({"field": ["AB"], "moves": ["R"]}, "impl")
    assert "mine.py:check  Bob wins" in finding["report"]
