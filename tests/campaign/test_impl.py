import shlex
from pathlib import Path

import psutil
import pytest

FUZZ = "fuzz", "--seed=1", "--cases=30"


@pytest.mark.parametrize("name", ["right", "whole", "Judge.check", "prints"])
def test_a_right_solver_passes_and_leaves_nothing_behind(cli, impl, name):
    before = psutil.Process().children()
    ran = cli(*FUZZ, "--json", impl(name))
    assert (ran.status, ran.err) == (0, "seed 1\n")
    assert ran.json["covered"][impl(name).removeprefix("--impl=")] == 30
    assert psutil.Process().children() == before


def test_refusals_are_counted(cli, impl):
    said = cli(*FUZZ, "--json", impl("refuses")).json
    assert 0 < said["refused"][impl("refuses").removeprefix("--impl=")] < said["cases"] == 30


def test_one_death_is_forgiven_and_told(cli, impl):
    ran = cli(*FUZZ, "--json", impl("dies_once"))
    assert (ran.status, ran.json["cases"]) == (0, 30)
    assert "died 1 time" in ran.err


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wrong", "  Alice wins"),
        ("raises", "raised IndexError: list index out of range (line "),
        ("exits", "raised SystemExit: 0"),
        ("dies", "ended its process, twice running: killed by SIGKILL"),
        ("returns_an_object", "returned <solution.Judge object"),
        ("returns_escapes", "\\x1b[2JBob wins"),
        ("returns_a_line", " wins\\n'"),
        ("returns_a_broken_outcome", "survivors=None"),
    ],
)
def test_a_failure_is_shrunk_and_told(cli, impl, name, words):
    ran = cli(*FUZZ, "--json", impl(name))
    [finding] = ran.json["findings"]
    assert (ran.status, finding["blamed"]) == (1, "impl")
    assert list(map(len, finding["case"]["field"])) == [1, 1, 1, 1]
    assert words in finding["report"].splitlines()[-1]


def test_a_hang_is_a_finding(cli, impl, monkeypatch):
    monkeypatch.setattr("darkgrid.commands.fuzz.SHRINK_SECONDS", 0.1)
    ran = cli(*FUZZ, impl("hangs"), "--time-limit=0.5")
    assert ran.status == 1
    assert "the limit is 0.5 s" in ran.out
    assert ":hangs --time-limit 0.5" in ran.out


def test_a_failure_that_does_not_repeat_is_told_as_such(cli, impl):
    ran = cli(*FUZZ, impl("keeps_state"))
    assert ran.status == 1
    assert "  neither\n" in ran.out
    assert "It did not fail when run again" in ran.out


def test_the_replay_command_works_and_lets_the_solver_be_heard(cli):
    Path("my dir").mkdir()
    Path("my dir/helper.py").write_text("ANSWER = 'Bob wins'")
    source = "from helper import ANSWER\r\ndef f(a, b):\r\n    print('é')\r\n    return ANSWER\r\n"
    Path("my dir/it's.py").write_text(source, "utf-8-sig")
    found = cli("sweep", "--rows=2", "--cols=2", "--moves=2", "--impl=my dir/it's.py:f", "--json")
    replayed = cli(*shlex.split(found.json["findings"][0]["replay"])[1:])
    assert (found.status, found.err, replayed.status, replayed.err) == (1, "", 1, "é\n")
    assert "Your solver disagrees with ours" in replayed.out


@pytest.mark.parametrize(
    ("source", "spec", "cause"),
    [
        ("", "mine.py", "write FILE.py:FUNCTION"),
        ("", "other.py:f", "other.py: cannot read it"),
        ("def f(:", "mine.py:f", "SyntaxError"),
        ("\nimport no_such_thing", "mine.py:f", "No module named 'no_such_thing' (line 2)"),
        ("input()", "mine.py:f", "EOFError"),
        ("import os; os._exit(3)", "mine.py:f", "status 3"),
        ("class G:\n def check(s, a, b): pass", "mine.py:check", "no check; it defines G.check"),
        ("f = 3", "mine.py:f", "f is not a function"),
        ("def f(a, b, c): pass", "mine.py:f", "must take (field, moves) or one case"),
    ],
)
def test_a_file_that_does_not_load_is_one_line(cli, source, spec, cause):
    Path("mine.py").write_text(source)
    ran = cli("sweep", "--rows=2", "--cols=2", "--moves=2", "--impl", spec, "--checkpoint=run")
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert cause in ran.err
    assert not Path("run").exists()
