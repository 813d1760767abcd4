"""Seeing that a written package works by itself: a copy of it is graded in a new process."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from darkgrid.run import Settings

# Through these, a program would still find the user's own files.
_SEARCH_PATHS = (
    *("PYTHONPATH", "CLASSPATH", "NODE_PATH"),
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
)
_GRADE = "import sys; sys.path.insert(0, sys.argv.pop(1)); import darkgrid.cli.app as a; a.main()"
_COPY = "package"
FAULTS_SHOWN = 10


def fault_of(
    folder: Path,
    tools: Settings,
    options: Sequence[str],
    tests: Collection[str],
    excused: Collection[str] = (),
) -> str:
    """Return why the package does not work, or "". Each of `tests` must be in it.

    `options` are for `grade`. The tests and submissions in `excused` were at fault beforehand.
    """
    for tool in "cxx", "javac", "java", "python":
        if chosen := getattr(tools, tool):
            options = [*options, f"--{tool}={Path(shutil.which(chosen) or chosen).absolute()}"]
    with TemporaryDirectory(prefix="darkgrid-") as away:
        shutil.copytree(folder, Path(away, _COPY), ignore=shutil.ignore_patterns(".git"))
        root = Path(__file__).parents[3]
        ran = subprocess.run(
            [sys.executable, "-c", _GRADE, root, "grade", "--json", "--problem", _COPY, *options],
            cwd=away,
            env={name: value for name, value in os.environ.items() if name not in _SEARCH_PATHS},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
    if ran.stdout.strip():
        faults = list(_faults(json.loads(ran.stdout), tests, excused))
    else:
        faults = [ran.stderr.strip().removeprefix("error: ")]
    if not faults:
        return ""
    lines = [f"{folder} was written, but it does not work by itself:", *faults[:FAULTS_SHOWN]]
    lines.append(f"mend it there, and run darkgrid grade --problem {folder} to check it again")
    return "\n  ".join(lines).replace(f"{_COPY}/", f"{folder}/")


def _faults(
    grade: dict[str, Any], tests: Collection[str], excused: Collection[str]
) -> Iterator[str]:
    for name, why in (grade["illegal"] | grade["misjudged"] | grade["flagged"]).items():
        if name.removeprefix(f"{_COPY}/submissions/") not in excused:
            yield f"{name}: {why}"
    for name in sorted(set(tests).difference(grade["places"])):
        yield f"{name}: a judge does not see this test"
