import io
import json
import os
import sys
import time
from dataclasses import dataclass

import psutil
import pytest

from darkgrid.cli.app import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(scope="session", autouse=True)
def quick_python(plain_python):
    """Have `python3` start at once. A version manager's shim takes several times as long."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(plain_python.parent), prepend=os.pathsep)
        yield


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Run the real command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args, stdin=None):
        data = stdin.encode() if isinstance(stdin, str) else stdin or b""
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        monkeypatch.setattr(sys, "argv", ["darkgrid", *map(str, args)])
        capfd.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        return Ran(stopped.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture
def leftovers(monkeypatch, tmp_path):
    """A function that lists the live processes started during this test, however far removed."""
    monkeypatch.setenv("STARTED_BY_TEST", str(tmp_path))
    before = set(psutil.pids())

    def alive():
        for process in psutil.process_iter(["environ", "status", "ppid", "cmdline"]):
            ours = (process.info["environ"] or {}).get("STARTED_BY_TEST") == str(tmp_path)
            ours |= process.info["ppid"] == psutil.Process().pid
            if ours and process.pid not in before and process.info["status"] != "zombie":
                yield process.info["cmdline"]

    def find():
        deadline = time.monotonic() + 5  # A killed process takes a moment to go.
        while (found := list(alive())) and time.monotonic() < deadline:
            time.sleep(0.05)
        return found

    return find
