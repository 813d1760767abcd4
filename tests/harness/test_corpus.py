"""The corpus and the regressions of every game: replayed, fresh, and safe to keep."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from darkgrid import Case, solve
from darkgrid.case import Input
from darkgrid.cli.commands import corpus as command
from darkgrid.engine.problem import Catalogue
from darkgrid.impls.catalogue import Fault
from darkgrid.problems import GAMES, load_game
from darkgrid.testsets import corpus as store
from darkgrid.testsets import load_corpus, load_regressions
from darkgrid.testsets.building import MOST_CASES
from darkgrid.testsets.coverage import cover
from darkgrid.testsets.upkeep import disagreements
from tests.problems import GAME, save_finding

EACH_GAME = [load_game(name) for name in GAMES]
DARKNESS = GAME.problem
# Loaded before any fixture redirects the data folder, so that a user's own are replayed too.
KEPT = [
    pytest.param(game, entry, id=f"{game.name}-{entry.name}")
    for game in EACH_GAME
    for entry in load_corpus(game.problem) + load_regressions(game.problem)
]


@pytest.mark.parametrize(("game", "entry"), KEPT)
def test_every_solver_gives_the_stored_answer(game, entry):
    for report in disagreements(game, [entry]):
        pytest.fail(f"{report}\n\nReplay: darkgrid corpus check", pytrace=False)


@pytest.mark.parametrize("game", EACH_GAME, ids=GAMES)
def test_the_corpus_is_small_and_catches_every_fault(game):
    corpus = load_corpus(game.problem)
    assert len({entry.name for entry in corpus}) == len(corpus) <= MOST_CASES
    assert {name for entry in corpus for name in entry.catches} == {f.name for f in game.faults}


def test_the_committed_corpus_is_not_stale(cli, tmp_path):
    regressions = tmp_path / "darkness-regressions.json"
    regressions.write_text("mine")
    assert cli("corpus", "regenerate", "--out", tmp_path, "--jobs", 2).status == 0
    for game in EACH_GAME:
        same = (
            store.corpus_path(game.problem, tmp_path).read_bytes()
            == store.corpus_path(game.problem).read_bytes()
        )
        assert same, f"the {game.name} corpus is stale: run make corpus"
    assert regressions.read_text() == "mine"


@pytest.fixture
def small_game(monkeypatch):
    """Have the commands see only Darkness, with three faults and any others given."""

    def install(*faults):
        catalogue = Catalogue((*GAME.faults[:3], *faults))
        game = replace(
            GAME,
            problem=replace(DARKNESS, catalogue=catalogue),
            candidates=lambda: (GAME.fuzz_cases.sample(1, index).value for index in range(40)),
            edge_cases=lambda: [("edge", Case(["B", "A"], "U"))],
        )
        monkeypatch.setattr(command, "GAMES", ["darkness"])
        monkeypatch.setattr(command, "load_game", lambda name: game)

    install()
    return install


def test_a_surviving_fault_stops_regeneration(cli, small_game, tmp_path):
    small_game(Fault("harmless", "none", "It is right.", lambda case: solve(case).verdict))
    ran = cli("corpus", "regenerate", "--out", "new")
    assert (ran.status, ran.out) == (1, "")
    assert "no generated case exposes harmless" in ran.err
    assert not (tmp_path / "new").exists()


def test_check_notices_a_new_fault_and_a_wrong_answer(cli, small_game, tmp_path):
    assert cli("corpus", "regenerate", "--out", ".", "--json").json["darkness"]["faults"] == 3
    assert cli("corpus", "check", "--dir", ".").status == 0

    small_game(GAME.faults[-1])
    ran = cli("corpus", "check", "--dir", ".")
    assert (ran.status, "stale" in ran.out) == (1, True)

    small_game()
    path = tmp_path / "darkness.json"
    path.write_text(path.read_text().replace("Alice wins", "Bob wins", 1))
    ran = cli("corpus", "check", "--dir", ".", "--json")
    assert (ran.status, len(ran.json["darkness"]["problems"])) == (1, 1)


def test_outside_a_checkout_nothing_is_written_into_the_package(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(store, "in_checkout", lambda: False)
    monkeypatch.setattr(store, "user_data_path", lambda name: tmp_path / name)
    assert "--out DIR" in cli("corpus", "regenerate").err
    assert cli("corpus", "add", "-", stdin="A...B\n\nRRR\n").status == 0
    assert store.regressions_path(DARKNESS).parent == tmp_path / "darkgrid"
    assert load_regressions(DARKNESS)[-1].case == Case(["A...B"], "RRR")


@pytest.mark.parametrize("game", EACH_GAME, ids=GAMES)
def test_a_finding_is_added_once(cli, game, tmp_path):
    cases = [game.fuzz_cases.sample(1, index).value for index in (1, 2)]
    paths = [save_finding(tmp_path / "found", game.problem, case) for case in cases]
    added = [cli("corpus", "add", path, "--dir", ".", "--json").json["added"] for path in paths * 2]
    assert added == [1, 1, 0, 0]
    kept = load_regressions(game.problem, tmp_path)
    assert [(e.case, e.expected) for e in kept] == [
        (case, game.problem.judge.answer(Input(case)).value) for case in cases
    ]


@pytest.mark.parametrize("game", EACH_GAME, ids=GAMES)
def test_a_finding_may_come_on_stdin(cli, game, tmp_path):
    case = game.fuzz_cases.sample(1, 1).value
    cli(
        "corpus",
        "add",
        "-",
        "--dir",
        ".",
        stdin=save_finding(tmp_path, game.problem, case).read_text(),
    )
    assert [entry.case for entry in load_regressions(game.problem, tmp_path)] == [case]


def test_additions_at_once_keep_each_other_and_notes_made_by_hand(tmp_path):
    path = tmp_path / "darkness-regressions.json"
    first = {"name": "", "field": ["AB"], "moves": ["R"], "expected": "Alice wins", "note": "mine"}
    path.write_text(json.dumps({"version": 1, "game": "darkness", "cases": [first]}))
    entries = [store.Entry("", Case(["AB" + "." * n], "R"), "Alice wins") for n in range(1, 17)]
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda entry: store.append(DARKNESS, path, [entry]), entries)) == 16
    assert set(store.load(DARKNESS, path)[1:]) == set(entries)
    assert json.loads(path.read_text())["cases"][0] == first


def test_regenerating_spares_a_file_that_is_no_corpus(cli, tmp_path):
    (tmp_path / "battleship.json").write_text("my notes")
    ran = cli("corpus", "regenerate", "--out", ".")
    assert (ran.status, "--force" in ran.err) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my notes"]


def test_a_folder_of_regressions_alone_goes_with_the_shipped_corpus(cli, tmp_path):
    assert cli("corpus", "export", "--dir", "mine").err == "mine: there is no such folder\n"
    cli("corpus", "add", "-", "--dir", "mine", stdin="A...B\n\nRRR\n")
    lines = cli("corpus", "export", "--regressions", "--dir", "mine").out.splitlines()
    assert len(lines) == len(load_corpus(DARKNESS)) + 1


def test_a_wrong_answer_is_not_added(cli, tmp_path):
    case = {"field": ["AB"], "moves": ["R"], "expected": "Bob wins"}
    ran = cli("corpus", "add", "-", "--dir", ".", stdin=json.dumps(case))
    assert (ran.status, ran.err) == (
        2,
        "stdin:1: it expects Bob wins, but every solver says Alice wins\n",
    )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            '{"version": 2, "game": "darkness", "cases": []}',
            "version is 2, and this darkgrid reads 1",
        ),
        ('{"version": 1,\n<<<<<<<', "json:2: this is not JSON"),
        ('{"version": 1, "game": "darkness", "cases": [5]}', "case 1: it needs"),
        (
            '{"version": 1, "game": "darkness", "cases": [{"name": "", "expected": ""}]}',
            'no "field"',
        ),
        ('{"version": 1, "game": "chess", "cases": []}', 'it needs "game": "darkness"'),
    ],
)
def test_regressions_that_cannot_be_read_are_not_overwritten(cli, tmp_path, text, cause):
    path = tmp_path / "darkness-regressions.json"
    path.write_text(text)
    ran = cli("corpus", "add", "-", "--dir", ".", stdin="AB\n\nR\n")
    assert (ran.status, cause in ran.err, path.read_text()) == (2, True, text)


def test_version_1_opens(tmp_path):
    (tmp_path / "darkness.json").write_text("""
        {"version": 1, "game": "darkness", "cases": [
         {"name": "n", "field": ["AB"], "moves": ["R", "L"],
          "expected": "Alice wins", "catches": ["f"]}]}
    """)
    assert load_corpus(DARKNESS, tmp_path) == [
        store.Entry("n", Case(["AB"], ["R", "L"]), "Alice wins", ("f",))
    ]


def test_export_prints_the_corpus(cli):
    lines = [json.loads(line) for line in cli("corpus", "export").out.splitlines()]
    assert lines == [
        DARKNESS.codec.encode(e.case) | {"expected": e.expected} for e in load_corpus(DARKNESS)
    ]


def test_cover_is_greedy_and_complete():
    assert cover({"a": {1}, "b": {1, 2}, "c": {3}, "d": {3}, "e": set()}) == ["b", "c"]
