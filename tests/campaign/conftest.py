import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def ctrl_c_works():
    """Also where the tests run in a shell's background, which ignores the signal."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def impl():
    """The --impl option for a function of solvers.py."""
    return lambda name: f"--impl={Path(__file__).with_name('solvers.py')}:{name}"


@pytest.fixture
def launch(tmp_path, monkeypatch, ctrl_c_works):
    """Start `python -m ...` in a process group of its own. It is killed when the test ends."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    started = []

    def start(*args, output=subprocess.PIPE):
        command = [sys.executable, "-m", *map(str, args)]
        streams = {"stdout": output, "stderr": output, "text": True}
        started.append(subprocess.Popen(command, cwd=tmp_path, process_group=0, **streams))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
