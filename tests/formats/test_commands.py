"""`solve` and `generate`, as a user runs them."""

import json
import os
import subprocess
import sys

import pytest

from darkgrid import Case, solve
from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness import SOLVERS
from darkgrid.problems.darkness.formats import read_cases
from tests.formats.samples import PLAIN_FORMATS

TWO = "A.B\n\nR\n\n.AB\n\nL\n"


@pytest.mark.parametrize("impl", SOLVERS)
def test_solve_prints_a_verdict_a_line(cli, impl):
    ran = cli("solve", "-", "--impl", impl, stdin=TWO)
    assert (ran.status, ran.out, ran.err) == (0, "Alice wins\nBob wins\n", "")


def test_solve_as_json(cli):
    lines = cli("solve", "-", "--json", "--explain", stdin=TWO).out.splitlines()
    assert list(map(json.loads, lines)) == [
        {"verdict": "Alice wins", "caught_on": 1, "route": ""},
        {"verdict": "Bob wins", "caught_on": None, "route": "L"},
    ]


def test_solve_explains_the_chosen_case(cli):
    out = cli("solve", "-", "--explain", "--case", 2, stdin=TWO).out
    assert out.startswith("Bob wins\n\nBob gets through 1 round.")
    assert "it holds 2 cases" in cli("solve", "-", "--case", 3, stdin=TWO).err


def test_solve_warns_of_a_wrong_expected_answer(cli):
    ran = cli("solve", "-", stdin="A.B\nR\nBob wins")
    assert (ran.status, ran.out) == (0, "Alice wins\n")
    assert ran.err == "stdin:1: the file expects 'Bob wins', which is wrong\n"


def test_an_invalid_case_gets_one_line_and_status_2(cli):
    ran = cli("solve", "-", stdin="A.B\n\nRU")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err == "stdin:3: move 2 (U) takes Alice off the board from row 0, column 1\n"


def test_a_case_that_search_refuses_keeps_its_line(cli):
    text = "\n".join(["A.#B..", "###...", "###..#", "RL" * 20, "A.B", "R"])
    ran = cli("solve", "-", "--impl", "search", stdin=text)
    assert (ran.status, ran.out) == (2, "refused\nAlice wins\n")
    assert ran.err.startswith("stdin:1: ")


def test_solve_answers_each_json_line_before_the_next_arrives():
    command = [sys.executable, "-u", "-m", "darkgrid", "solve", "-", "--impl", "sets"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        os.write(solver.stdin.fileno(), b'{"field": ["AB"], "moves": ["R"]}\n')
        assert solver.stdout.readline() == b"Alice wins\n"


def test_generate_is_seeded_and_gives_right_answers(cli):
    ran = cli("generate", "--count", 20, "--size", "small")
    again = cli("generate", "--count", 20, "--size", "small", "--seed", ran.err.split()[1])
    assert ran.out == again.out
    records = list(map(json.loads, ran.out.splitlines()))
    assert len(records) == 20
    for record in records:
        assert solve(Case(record["field"], record["moves"]), "sets").verdict == record["expected"]


@pytest.mark.parametrize("format", PLAIN_FORMATS)
def test_generate_overwrites_only_with_force(cli, tmp_path, format):
    def generate(seed, *more):
        options = "--count", 2, "--shape", "maze", "--format", format, "--out", "set"
        status = cli("generate", "--seed", seed, *options, *more).status
        return status, [record.value for record in read_cases(tmp_path / "set")]

    first, second = ([sample(seed, at, shape="maze").case for at in (0, 1)] for seed in (1, 2))
    assert generate(1) == (0, first)
    assert generate(2) == (2, first)
    assert generate(2, "--force") == (0, second)


def test_a_clash_in_a_folder_changes_nothing(cli, tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "case-002.out").write_text("mine")
    assert "case-002.out: it exists already" in cli("generate", "--out", "set").err
    assert [(p.name, p.read_text()) for p in (tmp_path / "set").iterdir()] == [
        ("case-002.out", "mine")
    ]


def test_an_input_file_holds_each_array_after_its_length(cli, tmp_path):
    cli("generate", "--count", 1, "--size", "max", "--seed", 1, "--format", "oj", "--out", "set")
    case = sample(1, 0, "max").case
    lines = ["50", *case.field, "50", *case.moves, ""]
    assert (tmp_path / "set" / "case-001.in").read_text() == "\n".join(lines)
    assert (tmp_path / "set" / "case-001.out").read_text() == solve(case).verdict + "\n"


def test_the_name_chooses_the_format(cli, tmp_path):
    cli("generate", "--count", 3, "--out", "set.json")
    assert len(json.loads((tmp_path / "set.json").read_text())) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--size", "huge"], "choose from tiny"),
        (["--shape", "blob"], "choose from open"),
        (["--format", "oj"], "name the folder"),
        (["--format", "text", "--out", "."], "it is a folder"),
    ],
)
def test_generate_refuses_bad_options_before_it_prints(cli, options, message):
    ran = cli("generate", *options)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
