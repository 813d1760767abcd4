"""What docs/architecture.md says about adding things is true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from darkgrid.commands import stress as command
from darkgrid.problems.load import Loaded
from darkgrid.run import Settings

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text()


def test_the_minimal_problem_is_stressed_through_to_the_report(cli, monkeypatch):
    names = {}
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], names)
    monkeypatch.setattr(command, "load_problem", lambda *_: Loaded(names["PROBLEM"], Settings()))
    Path("right.py").write_text("print(sum(map(int, input().split())))")
    Path("wrong.py").write_text("print(abs(sum(map(int, input().split()))))")

    assert "survived 20 cases" in cli("stress", "right.py", "--cases=20", "--html=a.html").out
    ran = cli("stress", "wrong.py", "--seed=1", "--html=b.html")
    assert (ran.status, "the sum is wrong" in ran.out) == (1, True)
    assert "the sum is wrong" in Path("b.html").read_text()
    again = cli("stress", "wrong.py", "--json").json
    assert again["covered"]["stages"] == {"findings": 1}
    assert int(again["counterexample"]["expected"]) == -int(again["got"]) < 0


def test_a_fourth_solver_is_picked_up_and_fails_no_test(tmp_path):
    for name in "darkgrid", "impls", "generators", "tests", "examples":
        shutil.copytree(ROOT / name, tmp_path / name, symlinks=True)
    for name in "conftest.py", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    folder = tmp_path / "impls/darkness"
    shutil.copy(folder / "sets.py", folder / "fourth.py")
    listing = (folder / "__init__.py").read_text()
    (folder / "__init__.py").write_text(listing.replace('"search")', '"search", "fourth")'))

    def run(*words):
        words = [sys.executable, "-m", *words]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)

    assert '"fourth": 20' in run("darkgrid", "fuzz", "--seed=1", "--cases=20", "--json").stdout
    ran = run("pytest", "-q", "tests/campaign/test_fuzz.py", "-k", "2x3 or totals_are or summary")
    assert ran.returncode == 0, ran.stdout


def test_the_files_that_it_names_exist():
    names = re.findall(r"`([\w/]+/\w+\.(?:py|html))`", PAGE.replace("NAME", "darkness"))
    assert len(names) > 15
    for name in names:
        assert (ROOT / name).exists() or (ROOT / "darkgrid" / name).exists(), name
