"""A verdict does not depend on the state of the machine."""

import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from darkgrid import Case, check, stress
from tests.stress.samples import EXAMPLES, edited, written

ONE = [Case(["A.B"], "R")]
JAVA = pytest.mark.needs("javac")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DARKGRID_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def spoil(folder, keep):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert files
    for path in files:
        os.truncate(path, int(path.stat().st_size * keep))


def test_a_damaged_kernel_is_compiled_again(tmp_path):
    source = (
        "from darkgrid.impls.jit import compiled\n@compiled\ndef f(x): return x + 1\nprint(f(6))"
    )
    command = [sys.executable, written(tmp_path, "kernel.py", source)]
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    for keep in 0.5, 0, 1:
        assert subprocess.check_output(command, env=environment) == b"7\n"
        spoil(tmp_path / "cache", keep)


def test_a_full_cache_disk_is_no_reason_to_stop(cache, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", full)
    assert stress(EXAMPLES / "right/bits.py", tests=ONE).passed
    assert list(cache.iterdir()) == []


def test_a_timer_that_goes_off_early_is_no_timeout(tmp_path):
    def early_once(field, moves):
        if not (tmp_path / "ran").exists():
            (tmp_path / "ran").touch()
            os.kill(os.getpid(), signal.SIGPROF)
        return check(field, moves)

    report = stress(early_once, tests=ONE)
    assert (report.status, report.warnings) == ("passed", ())


@JAVA
def test_java_options_in_the_environment_change_no_limit(tmp_path, monkeypatch):
    monkeypatch.setenv("_JAVA_OPTIONS", "-Xmx2048m")
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Xms512m")
    assert stress(EXAMPLES / "right/Frontier.java", tests=ONE).passed
    edit = "int[] steps", 'if (new byte[600 << 20].length < 0) return "";\nint[] steps'
    hog = written(tmp_path, "Hog.java", edited("right/Frontier.java", edit))
    assert stress(hog, tests=ONE, shrink_seconds=0.1).status == "memory-limit"


def test_a_solution_that_always_fails_but_in_two_ways_is_not_flaky(tmp_path):
    def two_ways(field, moves):
        with (tmp_path / "runs").open("a") as runs:
            runs.write(".")
            turn = runs.tell()
        while turn % 2 == 0:
            pass
        raise RecursionError

    report = stress(two_ways, tests=ONE, time_limit=0.1, shrink_seconds=0.1)
    assert report.status in ("crash", "time-limit")
