import json
import re

import pytest

from darkgrid import Case, solve
from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness.board import find, trail
from darkgrid.pages import Failure
from darkgrid.problems.darkness.replay import write_darkness_page
from tests.replay.browser import DESKTOP, PHONE

HUNT = Case(["A.B..", "##.##", "##.##"], ["RRDUR"])
HOSTILE = '</script><img src=x onerror="document.title=1">{{ 7 * 7 }}\x1b[2J'
SPELLED_OUT = HOSTILE.replace("\x1b", "\\x1b")
WHITE, BOBS_BLUE, BURST = [255, 255, 255], [0, 90, 158], [255, 217, 46]
in_browser = pytest.mark.needs("chromium")


@pytest.fixture
def show(tab, tmp_path):
    def show(case, fragment="", screen=DESKTOP, **options):
        write_darkness_page(tmp_path / "replay.html", case, **options)
        tab.open(tmp_path / "replay.html", fragment, screen)
        return tmp_path / "replay.html"

    return show


@in_browser
def test_the_controls_and_the_address(tab, show):
    show(HUNT)
    assert tab.get("[wait(400), location.hash]") == [0, ""]
    visits = tab.get("history.length")
    keys = ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft", "End", "ArrowRight"]
    assert [tab.press(key) for key in keys] == [0, 1, 2, 1, 5, 5]
    assert tab.get("[wait(400), location.hash]") == [5, "#5"]
    assert tab.press("ArrowLeft", shift=True) == 0
    assert tab.get("[wait(400), location.hash]") == [0, "#0"]

    playing = "[wait(1400), byId('play').textContent, location.hash]"
    assert tab.press(" ") == 0
    assert tab.get(playing) == [2, "Pause", "#2"]
    tab.press(" ")
    assert tab.get(playing) == [2, "Play", "#2"]
    for button, step in ("#forward", 4), ("#back", 2):  # Space presses the button in focus.
        tab.click(button)
        assert tab.press(" ") == step
        assert tab.get(playing) == [step, "Play", f"#{step}"]
    tab.click("#play")
    tab.press(" ")
    assert tab.get(playing) == [2, "Play", "#2"]
    tab.press(" ")
    assert tab.get("[wait(5000), byId('play').textContent]") == [5, "Play"]
    assert tab.get("history.length") == visits


@in_browser
def test_the_marks_the_readout_and_a_users_text(tab, show):
    show(HUNT, "#2", title=HOSTILE, notes={HOSTILE: HOSTILE})
    assert tab.get("statusText()").startswith(
        "Round 2 of 5: Alice steps R to (0, 2).\nBob could be on 2 "
    )
    places = [[0.5, 1.5], [3.5, 0.2], [2.11, 2.5], [1.3, 0.5]]
    wall, floor, maybe, her_trail = tab.get(f"{places}.map(([x, y]) => brightness(x, y, 5))")
    assert max(wall, maybe, her_trail) < floor - 140  # They stand out without their colour.

    assert tab.get("[textOf('#rows span'), textOf('#cols span')]") == [[*"012"], [*"01234"]]
    assert [tab.point_at(*cell) for cell in [(1, 0), (0, 4), (2, 2), (0, 0), (0, 2)]] == [
        "(1, 0): a wall",
        "(0, 4): Bob, on the route shown",
        "(2, 2): Bob could be here",
        "(0, 0): Bob cannot be here",
        "(0, 2): Alice",
    ]
    tab.press("Home")
    assert tab.get("textOf('#readout')") == ["(0, 2): Bob, on the route shown"]

    assert tab.get("textOf('title, h1, dt, dd')") == [SPELLED_OUT] * 4
    assert tab.get("document.images.length + performance.getEntriesByType('resource').length") == 0


@in_browser
@pytest.mark.parametrize(
    ("row", "ending", "beside"),
    [
        ("A.B", "Bob must step from (0, 2) onto Alice at (0, 1).", BOBS_BLUE),
        ("AB.", "Alice steps on Bob at (0, 1).", WHITE),
    ],
)
def test_a_link_leads_to_the_capture_which_shows_both_players(tab, show, row, ending, beside):
    show(Case([row], ["RL"]))
    assert tab.get("textOf('header a')") == ["See the capture"]
    tab.click("header a")
    assert tab.get("statusText()").endswith(f"Bob is caught. In round 1 {ending}")
    places = [[1.5, 0.2], [1.31, 0.36], [1.69, 0.36], [2.5, 0.5]]
    colours = tab.get(f"{places}.map(([x, y]) => colourAt(x, y, 3))")
    assert colours == [BURST, [179, 71, 0], WHITE, beside]
    assert tab.point_at(0, 1) == "(0, 1): Alice catches Bob"


@in_browser
def test_at_full_size_the_page_is_small_and_agrees_with_the_solver(tab, show):
    case = sample(1, 0, "max", "scattered").case
    page = show(case, "#2,500", PHONE, notes={"Output": "<" * 10**6})
    assert page.stat().st_size < 200_000
    assert not re.search(r"https?:|//\w", page.read_text())
    assert tab.get("statusText()").startswith("Round 2,500 of 2,500")
    assert tab.get("[textOf('header a'), all('header a')[0].hash]") == [
        ["See the last round"],
        "#2500",
    ]
    for fragment, step in ("#1%2C234", 1234), ("#x", 0), ("#99999", 2500), ("#-3", 0):
        moved = "await new Promise((done) => addEventListener('hashchange', done))"
        seen = tab.run(f"location.hash = '{fragment}'; {moved}; return [wait(400), location.hash];")
        assert seen == [step, f"#{step}"]
    for number in 1, 2, 51, 1000, 2499, 2500:
        status, cells = tab.get(f"[slideTo({number}), possibleAt({number})]")
        survivors = solve(Case(case.field, case.walk[:number])).survivors
        assert {divmod(cell, 50) for cell in cells} == survivors
        assert f"Bob could be on {len(survivors):,} cell" in status

    board, label = tab.get("[boxOf('#board'), boxOf('#cols span:last-child')]")
    assert 300 <= board["width"] <= board["right"] <= PHONE[0]
    assert tab.get("textOf('#cols span')") == [str(col) for col in range(0, 50, 5)]
    under_label = (label["x"] + label["width"] / 2 - board["x"]) / board["width"] * 50
    assert under_label == pytest.approx(45.5, abs=0.3)
    assert tab.point_at(49, 45).startswith("(49, 45): ")


@in_browser
@pytest.mark.parametrize(
    ("field", "step", "cell"),
    [(["A" + "." * 48 + "B"], "R", (0, 40)), (["A", *"." * 48, "B"], "D", (40, 0))],
)
def test_on_a_phone_a_thin_board_is_legible_and_follows_alice(tab, show, field, step, cell):
    show(Case(field, [step * 40]), screen=PHONE)
    board, slider, play = tab.get("['#board', '#slider', '#play'].map(boxOf)")
    assert min(board["width"], board["height"]) >= 24
    assert slider["width"] >= 340
    assert play["bottom"] <= PHONE[1]
    assert tab.get("document.documentElement.scrollWidth") == PHONE[0]
    tab.click("header a")
    assert tab.point_at(*cell) == f"{cell}: Alice"  # A touch reaches only what is in sight.


@in_browser
def test_a_failure_leads_with_the_answers_and_can_be_copied_whole(tab, show):
    text, command = "\n" + '"#.<&",\n' * 1000, "darkgrid stress 'a  <b>.py' --tests " + "x" * 5000
    failure = Failure("Alice wins", HOSTILE, HOSTILE, HOSTILE, "y" * 10**6, text.encode(), command)
    show(HUNT, screen=PHONE, failure=failure)
    assert tab.get("textOf('h1 + #answers :is(dt, dd)')") == (
        ["Expected", "Alice wins", "Got", SPELLED_OUT]
    )
    assert tab.get("boxOf('#answers').bottom < boxOf('#board').top")
    detail, warning, likely, _, _, output = tab.get("textOf('#notes dd')")
    assert (detail, likely, output) == (SPELLED_OUT, SPELLED_OUT, "y" * 4000 + " ...")
    assert "A guess at your mistake" in tab.get("textOf('#notes dt')")
    assert "not a rule of the game" in warning
    assert tab.get("[document.images.length, document.documentElement.scrollWidth]") == [0, 375]

    tab.call(
        "Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"]
    )
    for button, copied in ("dt:nth-of-type(3) .copy", text), ("dt:nth-of-type(4) .copy", command):
        tab.click(button)
        assert tab.get("await navigator.clipboard.readText()") == copied
    tab.run("delete Navigator.prototype.clipboard;")
    tab.click("dt:nth-of-type(4) .copy")
    assert tab.get("String(getSelection())") == command


def test_a_failure_leaves_out_what_is_empty(tmp_path):
    write_darkness_page(tmp_path / "replay.html", HUNT, failure=Failure("Alice wins"))
    facts = re.findall(r"<d[td]\b.*?>(.*?)<", (tmp_path / "replay.html").read_text())
    assert facts == ["Expected", "Alice wins", "Got", "no answer"]


@pytest.mark.parametrize("index", range(20))
def test_the_route_on_the_page_obeys_the_rules(tmp_path, index):
    case, page = sample(3, index, "medium").case, tmp_path / "replay.html"
    write_darkness_page(page, case)
    data = json.loads(re.search(r'application/json">(.*?)</script>', page.read_text())[1])
    route = [divmod(cell, case.cols) for cell in data["route"]]
    alice = trail(find(case.field, "A"), case.walk)
    assert route[0] == find(case.field, "B")
    assert len(route) == (solve(case).caught_on or len(alice))
    for number, (r, c) in enumerate(route[1:], start=1):
        assert abs(r - route[number - 1][0]) + abs(c - route[number - 1][1]) == 1
        assert case.field[r][c] != "#"
        assert alice[number] not in (route[number - 1], (r, c))


def test_solve_overwrites_an_earlier_replay_but_no_other_file(cli, tmp_path):
    page = tmp_path / "page.html"
    page.write_text("mine")
    two = "A.B\nR\n.AB\nL"
    assert cli("solve", "-", "--html", page, stdin=two).status == 2
    assert page.read_text() == "mine"
    assert "the first of 2 cases" in cli("solve", "-", "--html", page, "--force", stdin=two).err
    assert "<h1>stdin:1</h1>" in page.read_text()
    assert cli("solve", "-", "--html", page, "--case", 2, stdin=two).status == 0
    assert "<h1>stdin:3</h1>" in page.read_text()
