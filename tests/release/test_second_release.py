"""What release 9b924fa added: users' own problems, with their findings and checkpoints.

The files in stored/own were written by that release. Never write them again.
"""

import shutil
from pathlib import Path

import pytest
import typer.main

from darkgrid.cli.app import make_app

PROBLEM = "--ref --gen --validator --checker --tolerance --problem --flags"
FLAGS = {
    "stress": f"{PROBLEM} --csv --checkpoint --scheduler",
    "bench": f"{PROBLEM} --search --plot --out --json",
    "grade": f"{PROBLEM} --write --seed",
}
OPTIONS = "--ref=brute.py", "--gen=gen.py {seed} {1..50}", "--seed=1", "--json"
TIE = {"input": "2\n1 1\n", "expected": "0\n"}


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("stored") / "own", tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("name", FLAGS)
def test_flags(name):
    command = typer.main.get_command(make_app([])).commands[name]
    assert set(FLAGS[name].split()) <= {flag for each in command.params for flag in each.opts}


def test_a_checkpoint_goes_on_with_the_same_inputs(cli):
    fresh = cli("stress", "same.py", *OPTIONS, "--cases=60").json
    resumed = cli("stress", "same.py", *OPTIONS, "--cases=60", "--checkpoint=passing.json").json
    assert (resumed["status"], resumed["cases"]) == ("passed", 60)
    assert resumed["covered"]["sizes"] == fresh["covered"]["sizes"]


def test_a_checkpoint_keeps_its_failure(cli):
    ran = cli("stress", "ties.py", *OPTIONS, "--cases=40", "--checkpoint=failing.json")
    assert (ran.status, ran.json["counterexample"]) == (1, TIE)


def test_a_finding_is_tried_first_and_replays(cli):
    first = cli("stress", "ties.py", *OPTIONS, "--out=findings").json
    assert (first["covered"]["stages"], first["counterexample"]) == ({"findings": 1}, TIE)
    for suffix in "json", "in":
        saved = f"findings/custom-909caebdbb.{suffix}"
        ran = cli("stress", "ties.py", "--ref=brute.py", "--tests", saved, "--json")
        assert ran.json["counterexample"] == TIE
