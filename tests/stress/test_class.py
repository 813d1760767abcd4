"""Marking a folder of submissions."""

import csv
import json
from pathlib import Path

import pytest

from darkgrid.report.feedback import _cell
from tests.stress.samples import EXAMPLES, edited, written

CLASS = "class GameInDarknessDiv2:\n def check(self, field, moves):\n  {}\n"
STATUSES = {
    "=1+1.py": "wrong-answer",
    "ann/main.py": "passed",
    "bo/main.py": "wrong-answer",
    "broken.py": "compile-error",
    "crash.py": "crash",
    "hang.py": "time-limit",
    "other.pas": "unjudged",
}
QUICK = "--seed=1", "--cases=90", "--time-limit=0.2", "--shrink-seconds=1"


@pytest.fixture(autouse=True)
def submissions(tmp_path):
    for name in "ann", "bo":
        (tmp_path / "class" / name).mkdir(parents=True)
    texts = {
        "=1+1.py": CLASS.format("return '=HYPERLINK(1) <script>'"),
        "ann/main.py": edited("right/bits.py"),
        "bo/main.py": edited("right/bits.py", ("            bob &= safe\n", "")),
        "broken.py": CLASS.format("return ("),
        "crash.py": CLASS.format("return 1 / 0"),
        "hang.py": CLASS.format("while True: pass"),
        "other.pas": "begin end.",
        "notes.pdf": "",
    }
    for name, text in texts.items():
        written(tmp_path / "class", name, text)


@pytest.mark.slow
def test_each_gets_a_row_a_page_and_a_line_of_the_spreadsheet(cli, monkeypatch, leftovers):
    monkeypatch.chdir("class")
    monkeypatch.setattr("darkgrid.commands.stress.GROUP", 3)
    monkeypatch.setattr("darkgrid.engine.diagnosis.SECONDS", 60)
    ran = cli("stress", ".", *QUICK, "--csv=../marks.csv", "--out=../found", "--json")
    reports = {each["solution"]: each for each in map(json.loads, ran.out.splitlines())}
    assert {name: report["status"] for name, report in reports.items()} == STATUSES
    assert (ran.status, reports["ann/main.py"]["cases"]) == (1, 90)
    assert "notes.pdf: skipped" in ran.err

    with Path("../marks.csv").open(encoding="utf-8-sig", newline="") as file:
        formula, _, wrong, *_ = rows = list(csv.DictReader(file))
    assert (formula["solution"], formula["got"]) == ("'=1+1.py", "'=HYPERLINK(1) <script>")
    assert (wrong["counterexample"], wrong["likely"].split()[0]) == ("AB\n\nR", "only-bob-blunders")
    pages = [Path(row["page"]).read_text() for row in rows]
    assert all(
        f": {status}</h1>" in page for status, page in zip(STATUSES.values(), pages, strict=True)
    )
    assert "(1) &lt;script&gt;" in pages[0]
    assert "darkgrid stress bo/main.py --tests" in pages[2]
    assert "SyntaxError" in pages[3]
    assert leftovers() == []


def test_the_table_and_a_problem_of_the_users_own(cli):
    parts = "--ref", EXAMPLES / "any/brute.py", "--gen", f"{EXAMPLES}/any/gen.py {{seed}} {{1..9}}"
    written(Path(), "zero.py", "print(0)")
    ran = cli("stress", "zero.py", parts[1], *parts, *QUICK, "--shrink-seconds=30", "--html=pages")
    assert ran.out.splitlines()[1].split()[:4] == ["zero.py", "wrong-answer", "2/2", "1"]
    assert ran.out.endswith("1 of 2 solutions passed.\n")
    assert "The failing input" in Path("pages/zero.py.html").read_text()


def test_a_spreadsheet_of_the_users_own_is_not_overwritten(cli):
    Path("marks.csv").write_text("name,mark\n")
    assert (cli("stress", "class", "--csv=marks.csv").status, Path("marks.csv").read_text()) == (
        2,
        "name,mark\n",
    )


def test_grade_takes_the_folder_too_and_shows_that_table_first(cli):
    command = "grade", "-", "--against", "class", "--time-limit=0.2"
    said = cli(*command, "--json", stdin="AB\nR\n").json["solutions"]
    assert said == {f"class/{name}": [status] for name, status in STATUSES.items()}
    assert cli(*command, stdin="AB\nR\n").out.startswith("Solutions by cases")


@pytest.mark.parametrize("text", ["=1+1", "-5", "007", "0.50", "1e3", "1/2", "999999998000000001"])
def test_what_a_spreadsheet_would_change_is_marked_as_text(text):
    assert [_cell(each) for each in (text, "0", "42", "1.py")] == [f"'{text}", "0", "42", "1.py"]


def test_among_named_files_one_that_does_not_compile_is_a_row_and_bad_input(cli):
    ran = cli("grade", "-", "--against", "class/broken.py", "class/crash.py", stdin="AB\nR\n")
    assert (ran.status, "SyntaxError" in ran.err) == (2, True)
    assert all(part in ran.out for part in ("1 of 1 solution;", "1 compile error"))
    assert cli("stress", "class/broken.py", "--json").json["covered"]["sizes"]["max"] == 0


def test_a_cell_that_is_cut_short_says_so():
    assert _cell("a" * 30_000 + "\n") == "a" * 30_000
    cut = _cell("a" * 30_001)
    assert (len(cut), cut.endswith("a… (cut short)")) == (30_000, True)
