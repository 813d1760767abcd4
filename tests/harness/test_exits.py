"""Exit status 1 means a finding, so trouble with the output must not end that way."""

import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from darkgrid.engine.store.checkpoint import read_checkpoint
from darkgrid.impls.errors import is_interrupt

COMMAND = [sys.executable, "-m", "darkgrid", "solve", "-", "--impl", "sets"]


def solve_into(stdout, cases):
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    text = b"AB\n\nR\n\n" * cases
    return subprocess.run(
        COMMAND, input=text, stdout=stdout, stderr=subprocess.PIPE, env=environment
    )


@pytest.mark.parametrize("cases", [1, 2000])
def test_a_closed_pipe_ends_the_command_quietly(cases):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        ran = solve_into(pipe, cases)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_output_that_cannot_be_written_gets_one_line(tmp_path):
    (path := tmp_path / "out").touch()
    with path.open() as read_only:
        ran = solve_into(read_only, 1)
    assert (ran.returncode, ran.stderr) == (2, b"darkgrid: Bad file descriptor\n")


def test_a_closed_terminal_still_leaves_the_report_in_stdout(tmp_path):
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "darkgrid", "fuzz", "--seconds=60", "--checkpoint=run"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},  # A dumb terminal gets no progress bar.
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as run:
        os.close(theirs)
        while not (saved := read_checkpoint(tmp_path / "run")) or not saved.units:
            if select.select([ours], [], [], 0.05)[0]:
                os.read(ours, 4096)
        os.close(ours)
        run.send_signal(signal.SIGHUP)
        assert b"0 discrepancies" in run.stdout.read()
    assert run.returncode == 130


def test_ctrl_c_is_recognised_under_numbas_wrapping():
    wrapped = SystemError("returned a result with an exception set")
    assert not is_interrupt(wrapped)
    wrapped.__cause__ = KeyboardInterrupt()
    assert is_interrupt(wrapped)
