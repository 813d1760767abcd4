"""The manual's commands give the output that it shows, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TIMED = "benchmarks.md"  # Its ranking depends on the machine.
WALK_THROUGHS = {
    "README",
    "wrong-answer",
    "classes",
    "interactive",
    "setting",
    "teaching",
    "architecture",
}
WITH_COMMANDS = [
    pytest.param(page, id=page.name, marks=() if page.stem in WALK_THROUGHS else pytest.mark.slow)
    for page in PAGES
    if "```console" in page.read_text() and page.name != TIMED
]


def commands_of(text):
    """Yield each command after a `$`, with the lines that are shown below it."""
    for block in re.findall(r"(?ms)^```console\n(.*?)^```", text):
        for part in re.split(r"(?m)^\$ ", block)[1:]:
            command, *shown = part.splitlines()
            yield command, shown


def without_times(line):
    return " ".join(re.sub(r"[\d.,]+ (?:s|ms|µs)\b", "TIME", line).split())


def first_missing(shown, printed):
    """Return the first shown line that was not printed in its turn. `...` stands for any text."""
    lines = map(without_times, printed.splitlines())
    for line in filter(None, map(without_times, shown)):
        pattern = ".*".join(re.escape(part) for part in re.split(r" \.\.\.(?= |$)", line))
        if line != "..." and not any(re.fullmatch(pattern, each) for each in lines):
            return line
    return None


def test_a_line_that_is_wrong_or_out_of_turn_is_noticed():
    assert first_missing(["a ...", "...", "took 1 s"], "a b\nc\ntook 20 ms") is None
    assert first_missing(["a", "b"], "b\na") == "b"
    assert first_missing(["a"], "a b") == "a"


@pytest.mark.needs("g++")
@pytest.mark.parametrize("page", WITH_COMMANDS)
def test_the_commands_print_what_is_shown(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    text, folder = page.read_text(), tmp_path
    for name, code in re.findall(r"(?s)`([\w.]+)` holds this:\n\n```\w*\n(.*?)```", text):
        (tmp_path / name).write_text(code)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, shown in commands_of(text):
        if command.startswith("cd "):
            folder /= command.removeprefix("cd ")
            continue
        ran = subprocess.run(
            ["sh", "-c", f"exec 2>&1; {command}"],
            cwd=folder,
            env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
            capture_output=True,
            text=True,
            check=False,
        )
        assert first_missing(shown, ran.stdout) is None, f"$ {command}\n{ran.stdout}"
        shows_an_error = any(line.startswith("stdin:") for line in shown)
        assert ran.returncode in ([2] if shows_an_error else [0, 1]), f"$ {command}\n{ran.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
