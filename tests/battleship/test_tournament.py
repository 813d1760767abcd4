import json
import shlex
import sys
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from darkgrid.impls.battleship import PLAYERS, Rules
from darkgrid.problems.battleship.entrants import entrant
from darkgrid.problems.battleship.matches import Match

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "battleship" / "shuffler.py"
SMALL = ("--rows", 10, "--cols", 10, "--seed", 3)
PLAYER = """
import os, random, sys
class Mine:
    def __init__(self, rules, seed): os.write(1, b"raw "); print("chatter")
    def observe(self, cell, reply): pass
    def shoot(self):
        {}
make_player = Mine
"""


def shots_of(name, games):
    matches = (Match(Rules(10, 10), 3, number) for number in range(1, games + 1))
    who = entrant(name)
    try:
        return np.array([len(match.play(who).shots) for match in matches])
    finally:
        if who.program:
            who.program.close()


def without_times(report):
    return {name: row | {"seconds_per_game": 0} for name, row in report["players"].items()}


def test_the_statistics_are_those_of_the_games_played_one_by_one(cli):
    report = cli("battleship", "tournament", "--games", 40, *SMALL, "--json").json
    shots = {name: shots_of(name, 40) for name in PLAYERS}
    leader = min(shots, key=lambda name: shots[name].mean())
    assert (report["games"], report["leader"], set(report["players"])) == (40, leader, set(PLAYERS))
    for name, row in report["players"].items():
        mine, behind = shots[name], shots[name] - shots[leader]
        assert row.pop("seconds_per_game") > 0
        assert row.pop("worst_game") == mine.argmax() + 1
        assert sum(row.pop("shots_by_kind").values()) == pytest.approx(mine.mean())
        assert row == pytest.approx(
            {
                "mean": mine.mean(),
                "stderr": mine.std(ddof=1) / 40**0.5,
                "median": np.median(mine),
                "p95": np.percentile(mine, 95, method="inverted_cdf"),
                "worst": mine.max(),
                "behind": behind.mean(),
                "behind_stderr": behind.std(ddof=1) / 40**0.5,
            }
        )


def test_one_game_has_no_standard_error(cli):
    ran = cli("battleship", "tournament", "--games", 1, *SMALL, "--player", "brute")
    assert ran.out.splitlines()[2].split()[:2] == ["brute", f"{shots_of('brute', 1)[0]}.00"]
    assert "±" not in ran.out


def test_a_checkpoint_resumes_and_refuses_other_options(cli):
    command = "battleship", "tournament", *SMALL, "--json"
    cli(*command, "--games", 10, "--checkpoint", "saved")
    resumed = cli(*command, "--games", 30, "--checkpoint", "saved").json
    assert without_times(resumed) == without_times(cli(*command, "--games", 30).json)
    refused = cli(*command, "--games", 30, "--checkpoint", "saved", "--fleet", "3,2")
    assert (refused.status, refused.json["games"]) == (2, 30)
    assert "its fleet is" in refused.err


def test_the_documented_player_plays_on_workers(cli):
    assert EXAMPLE.read_text() in (ROOT / "docs" / "battleship.md").read_text()
    command = "battleship", "tournament", *SMALL, "--games", 50, "--jobs", 2, "--json"
    row = cli(*command, "--player", EXAMPLE).json["players"][str(EXAMPLE)]
    assert row["mean"] == pytest.approx(shots_of(str(EXAMPLE), 50).mean())


def test_a_player_that_fouls_is_out_and_the_report_replays_it(cli, tmp_path):
    body = "return random.randrange(10), random.randrange(10) + (random.random() < 0.0005)"
    (tmp_path / "my player.py").write_text(PLAYER.format(body))
    players = "--player", "my player.py", "--player", "brute"
    ran = cli("battleship", "tournament", *SMALL, "--games", 500, *players, "--json")
    assert (ran.status, ran.json["games"], list(ran.json["players"])) == (1, 500, ["brute"])
    [foul] = ran.json["fouls"]
    assert foul["game"] > 1
    assert "off the 10×10 board" in foul["cause"]
    again = cli(*shlex.split(foul["replay"])[1:], "--json")
    assert (again.status, again.json["foul"], again.json["ships"]) == (1, foul, foul["fleet"])


def test_a_player_that_ends_its_process_is_out_alone_and_the_report_replays_it(cli, tmp_path):
    (tmp_path / "mine.py").write_text(PLAYER.format("os._exit(3)"))
    players = "--player", EXAMPLE, "--player", "mine.py"
    ran = cli("battleship", "tournament", *SMALL, "--games", 1, *players, "--json")
    [foul] = ran.json["fouls"]
    assert (ran.status, list(ran.json["players"]), foul["player"]) == (1, [str(EXAMPLE)], "mine.py")
    again = cli(*shlex.split(foul["replay"])[1:], "--json")
    assert (again.status, again.json["foul"]) == (1, foul)


def test_a_file_that_never_finishes_loading(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["darkgrid.run.runner"], "LOAD_SECONDS", 0.05)
    (tmp_path / "mine.py").write_text("while True: pass")
    ran = cli("battleship", "play", "--player", "mine.py")
    assert (ran.status, "cannot load it: 0.05 s passed" in ran.err) == (2, True)


def test_every_command_shows_the_totals_and_fouls_of_another_commands_checkpoint(cli, tmp_path):
    (tmp_path / "off.py").write_text(PLAYER.format("return -1, 0"))
    (tmp_path / "none.py").write_text(PLAYER.format("pass"))
    commands = [
        ("battleship", "tournament", *SMALL, "--player=off.py", "--player=none.py"),
        ("battleship", "fuzz", "--cases=3"),
        ("sweep", "--rows=1", "--cols=3", "--moves=1"),
    ]
    reports = [cli(*command, "--checkpoint", n).out for n, command in enumerate(commands)]
    assert reports[0].count("fouled in game 1") == 2
    for n, m in permutations(range(3), 2):
        refused = cli(*commands[m], "--checkpoint", n)
        assert (refused.status, refused.out.replace(" so far", "")) == (2, reports[n])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "it raised ZeroDivisionError: division by zero (line 7)"),
        ("sys.exit()", "it raised SystemExit (line 7)"),
        ("raise KeyboardInterrupt", "it raised KeyboardInterrupt"),
        ("raise ValueError('\\x1b[2J')", "\\x1b[2J"),
        ("return 0, 0", "cap of 2,000 shots"),
        ("while True: pass", "took over 0.3 s"),
        ("sum(range(10**15))", "took over 0.3 s"),
    ],
)
def test_every_kind_of_foul_names_the_fleet_and_the_seed(cli, tmp_path, body, cause):
    (tmp_path / "mine.py").write_text(PLAYER.format(body))
    ran = cli("battleship", "play", *SMALL, "--player", "mine.py", "--time-limit", 0.3)
    assert ran.status == 1
    ship = str(Match(Rules(10, 10), 3, 1).fleet[0])
    for part in cause, "game 1 of seed 3", ship, "--time-limit 0.3":
        assert part in ran.out
    assert "raw" not in ran.out
    assert "raw chatter" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --player nobody", "choose from brute"),
        ("play --player missing.py", "missing.py: cannot read it"),
        ("play --player empty.py", "must define make_player"),
        ("play --player broken.py", "cannot load it: SyntaxError"),
        ("play --fleet 5,x", "--fleet 5,x"),
        ("play --html empty.py", "--force"),
        ("tournament --rows 101", "rows must be"),
        ("tournament --rows 6 --cols 6 --fleet 4,4,4,4,4,4,4,4,4", "does not fit"),
        ("tournament --plot curves.txt", "must end in .png"),
    ],
)
def test_bad_input(cli, tmp_path, arguments, cause):
    (tmp_path / "empty.py").write_text("pass")
    (tmp_path / "broken.py").write_text("def")
    ran = cli("battleship", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_plot_has_a_curve_for_each_player_and_overwrites_only_by_force(cli, tmp_path):
    command = "battleship", "tournament", *SMALL, "--games", 5, "--plot", "won.svg"
    assert cli(*command).status == 0
    picture = (tmp_path / "won.svg").read_text()
    assert all(f"{name} (mean" in picture for name in PLAYERS)
    assert cli(*command).status == 2


def test_play_draws_the_shots_over_the_heat(cli):
    board = "--rows", 1, "--cols", 7, "--fleet", 2, "--seed", 1, "--player", "brute"
    game = json.loads(cli("battleship", "play", *board, "--json").out)
    assert game["shots"] == game["ships"][0]["col"] + 2 > 3
    lines = cli("battleship", "play", *board, "--shot", 2).out.splitlines()
    assert lines[0] == ". . ████████▒▒"
    assert lines[-1] == f"brute sank the fleet in {game['shots']} shots"
