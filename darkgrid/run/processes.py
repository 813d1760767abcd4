"""Processes: how busy a driver and its offspring are, ending them, and how many cores there are."""

import ctypes
import math
import os
import secrets
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

TAG = "DARKGRID_RUN"  # In the environment, it gives away a process that has left the session.
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Usage:
    seconds: float  # Of CPU time, so far.
    megabytes: float  # Of the biggest process.
    runnable: bool


class Family:
    """A process and its offspring. Make it before that one starts, and then set `leader`."""

    def __init__(self) -> None:
        self.leader = 0
        self._tag = secrets.token_hex(8)
        # For the leader's environment. It stays a member of the families that we belong to.
        self.variables = {TAG: f"{os.environ.get(TAG, '')} {self._tag}"}
        self._strangers = set(psutil.pids())

    def usage(self) -> Usage:
        seconds, megabytes, runnable = 0.0, 0.0, False
        for process in self._members():
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:2])
                megabytes = max(megabytes, process.memory_info().rss / 2**20)
                runnable |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return Usage(seconds, megabytes, runnable)

    def end(self, spare_leader: bool = False) -> None:
        """Kill them all, and then any that they started meanwhile."""
        killed = {self.leader} if spare_leader else set()
        while victims := [each for each in self._members() if each.pid not in killed]:
            for process in victims:
                killed.add(process.pid)
                with suppress(psutil.Error):
                    process.kill()

    def _members(self) -> Iterator[psutil.Process]:
        alive = set(psutil.pids())
        self._strangers &= alive  # Numbers are reused.
        for pid in (alive - self._strangers) | {self.leader}:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                in_session = self.leader in (pid, os.getsid(pid))
                if in_session or self._tag in (environment := process.environ()).get(TAG, ""):
                    yield process
                elif environment:  # It is empty for a moment while a program starts.
                    self._strangers.add(pid)


def tether(parent: int, number: int) -> None:
    """Have this process get the signal `number` as soon as `parent` is gone, however it went."""

    def outlast() -> None:
        while os.getppid() == parent:
            time.sleep(0.25)
        os.kill(os.getpid(), number)

    if sys.platform != "linux" or os.getppid() != parent:
        threading.Thread(target=outlast, daemon=True).start()
    else:  # Unlike a thread, this works while compiled code holds the GIL.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(number))


def usable_cores(cgroups: Path = Path("/sys/fs/cgroup")) -> int:
    """Those that this process may run on, or fewer if its container has a quota."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    for names in ["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]:
        with suppress(OSError, ValueError):  # Without a quota it reads "max", or -1.
            quota, period = map(int, " ".join((cgroups / n).read_text() for n in names).split())
            cores = min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return cores
