"""Keeping one of a program's drivers alive, and holding each run to the limits."""

import math
import os
import shutil
import signal
import tempfile
from collections.abc import Sequence
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.result import Cause, Result, Verdict
from darkgrid.run.conversation import Party
from darkgrid.run.driver import Driver, Ending, How
from darkgrid.run.spec import MOST_BYTES, Build, CompileError, Spec

START_SECONDS = 10  # For a driver, with whatever a Python class does at its top level.
LOAD_SECONDS = 60  # For a function's file, which may well compile kernels of its own.
OVERTIME = 1.2  # A run may go on this far past its limit, so that a near miss has a time.
SLACK = 0.02  # Seconds. The kernel's CPU timer counts in ticks.
TIMERS = 1, 2, 4, 8  # On a busy machine it goes off early, and is then set this much longer.
FLOOD_BYTES = 100_000


class Runner:
    """Starts a driver when one is needed. Raises CompileError if the program cannot start."""

    def __init__(self, spec: Spec, build: Build, plain: bool) -> None:
        self.muted = False  # Whether its stderr is thrown away, having cost it the time limit.
        self._spec, self._build, self._settings, self._plain = spec, build, spec.settings, plain
        self._launch = build.warm if build.warm and not plain else build.plain
        room = 2 * self._settings.memory_limit + (self._settings.stack or 0) + build.overhead
        self._most_megabytes = math.inf if build.minds_memory else room
        self._folder: Path | None = None  # Where the program runs, if not in the user's folder.
        self._driver: Driver | None = None
        self.party: Party | None = None  # The interactive run that is under way.

    def start(self) -> Driver:
        if self._driver:
            return self._driver
        if not (self._folder or self._spec.users_folder or self._spec.load):
            self._folder = Path(tempfile.mkdtemp(prefix="darkgrid-"))
            self._copy_working_files(self._folder)
        self._driver = driver = Driver(self._spec, self._launch, self._folder, self.muted)
        seconds = LOAD_SECONDS if self._spec.load else START_SECONDS
        ending = driver.wait(seconds, math.inf)
        if ending.how == How.READY:
            return driver
        self.stop()
        if ending.how in (How.IDLE, How.STALLED):
            cause = f"{seconds} s passed"
        else:
            cause = ending.text or f"it ended with {_crash(ending)[0]}\n{driver.stderr[-500:]}"
        raise CompileError(f"{self._spec.name}: cannot load it: {cause.strip()}")

    def stop(self) -> None:
        """End the driver and all that came of it, so that the next run gets a new process."""
        driver, self._driver, self.party = self._driver, None, None
        folder, self._folder = self._folder, None
        try:
            if driver:
                driver.close()
        finally:
            if folder:
                shutil.rmtree(folder, ignore_errors=True)

    def run(self, data: bytes, limit: float | None, args: Sequence[str], seeding: str) -> Result:
        if len(data) > MOST_BYTES:
            raise InputError(f"an input of {len(data):,} bytes is over the limit of {MOST_BYTES:,}")
        seconds, args = limit or self._settings.time_limit, args or self._spec.args
        result, printed = self._run(data, seconds, args, seeding)
        if result.verdict == Verdict.TIME_LIMIT and printed > FLOOD_BYTES and not limit:
            # Debug prints must not fail a solution, and writing to our pipe may be what was slow.
            self.stop()
            self.muted = True
            result = self._run(data, seconds, args, seeding)[0]._replace(stderr=result.stderr)
        if result.verdict == Verdict.COMPILE_ERROR:
            raise CompileError(result.detail)
        return result

    def talk(self, limit: float, wall: float, args: Sequence[str] = ()) -> Party:
        """Start a run of an interactive program. Unless that run ends, call `stop` afterwards."""
        driver = self.start()

        def conclude(ending: Ending) -> Result:
            driver.close_input()
            self.party, files = None, self._empty_the_folder()
            if driver.spent:
                self.stop()
            return self._result(ending, b"", driver.stderr, limit, files)

        driver.open_input()
        driver.ask(OVERTIME * limit + SLACK, wall, "", args or self._spec.args)
        self.party = Party(driver, self._most_megabytes, conclude)
        return self.party

    def _run(
        self, data: bytes, limit: float, args: Sequence[str], seeding: str
    ) -> tuple[Result, int]:
        """Return the result, and how many bytes went to stderr."""
        for stretch in TIMERS:
            driver, wall = self.start(), 2 * limit + 0.1
            try:
                driver.give(data)
                driver.ask(stretch * (OVERTIME * limit + SLACK), wall, seeding, args)
                ending = driver.wait(stretch * wall, self._most_megabytes)
                stdout, files = driver.take(), self._empty_the_folder()
            finally:
                if driver.spent:
                    self.stop()
            if not _ran_out(ending) or ending.seconds > limit:
                break
        return self._result(ending, stdout, driver.stderr, limit, files), driver.printed

    def _empty_the_folder(self) -> tuple[str, ...]:
        """Return the names of what the last run left there. The next must not find it."""
        if not self._folder or not self._driver:
            return ()
        names: list[str] = []
        try:
            names = os.listdir(self._folder)  # noqa: PTH208 (This is on every run's path.)
            for name in names:
                path = self._folder / name
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path)
                else:
                    path.unlink()
            if given := self._copy_working_files(self._folder):
                names = [name for name in names if name not in given]
        except OSError:  # The program has removed the folder or locked it, so it gets a new one.
            self._driver.spent = True
        return tuple(names)

    def _copy_working_files(self, folder: Path) -> list[str]:
        """Put the files that the program starts among into `folder`, and return their names."""
        if not (files := self._spec.working_files):
            return []
        shutil.copytree(files, folder, dirs_exist_ok=True)
        return [path.name for path in files.iterdir()]

    def _result(
        self, ending: Ending, stdout: bytes, stderr: str, limit: float, files: tuple[str, ...] = ()
    ) -> Result:
        ending, stderr = self._with_exception(ending, stderr)
        if (ending.how, ending.code) == (How.RAISED, 0) and stdout and not self._spec.strict:
            ending = ending._replace(how=How.EXIT, text="")  # A judge overlooks a thread's death.
        exited, called = ending.how == How.EXIT, self._spec.called
        result = Result(
            stdout=stdout[:-1] if called else stdout,
            stderr=stderr,
            status=ending.code if exited else None,
            stopped=ending.how in (How.STALLED, How.IDLE, How.BLOATED) or _ran_out(ending),
            seconds=ending.seconds,
            megabytes=ending.megabytes,
            plain=self._plain,
            files=files,
            choices=ending.text if exited else "",
        )
        most_printed = min(self._settings.output_limit or math.inf, MOST_BYTES >> 20)
        if len(stdout) > most_printed * 2**20:
            detail = f"it printed over {most_printed} MB, which is the limit"
            return result._replace(
                verdict=Verdict.CRASH, cause=Cause.OUTPUT, detail=detail, stdout=b""
            )
        if not result.stopped and (result.status != 0 or (called and not stdout)):
            cause, detail = _crash(ending)
            if called and exited:
                detail += " before it answered"
            result = result._replace(verdict=Verdict.CRASH, cause=cause, detail=detail)
            if self._build.interpret:
                result = self._build.interpret(result)
        if result.cause == Cause.STACK:  # A full stack is over the memory limit too, but says more.
            return result
        return self._within_limits(result, ending, limit)

    def _with_exception(self, ending: Ending, stderr: str) -> tuple[Ending, str]:
        """Read an uncaught exception out of a run's stderr, as a driver would report it."""
        find = self._launch.find_exception
        if not (find and ending.how == How.EXIT and stderr and (uncaught := find(stderr))):
            return ending, stderr
        if ending.code != (0 if uncaught.in_a_thread else 1):
            return ending, stderr
        return ending._replace(how=How.RAISED, text=uncaught.description), stderr[: uncaught.start]

    def _within_limits(self, result: Result, ending: Ending, limit: float) -> Result:
        most = self._settings.memory_limit
        if ending.megabytes > most and not self._build.minds_memory:
            detail = f"used {ending.megabytes:.0f} MB; the limit is {most} MB"
            return result._replace(verdict=Verdict.MEMORY_LIMIT, cause="", detail=detail)
        if ending.how in (How.STALLED, How.IDLE):
            detail = f"no answer after {ending.text} s on the wall clock"
            cause = Cause.IDLE if ending.how == How.IDLE else ""
            return result._replace(verdict=Verdict.TIME_LIMIT, cause=cause, detail=detail)
        if result.stopped or (ending.seconds > limit and not result.failed):
            verb = "stopped after" if result.stopped else "took"
            detail = f"{verb} {ending.seconds:.2f} s of CPU time; the limit is {limit:g} s"
            return result._replace(verdict=Verdict.TIME_LIMIT, cause="", detail=detail)
        return result


def _ran_out(ending: Ending) -> bool:
    return (ending.how, ending.code) == (How.SIGNAL, signal.SIGPROF)


def _crash(ending: Ending) -> tuple[str, str]:
    """Return the cause of a crash, and its description."""
    if ending.how == How.RAISED:
        return exception_name(ending.text), ending.text
    if ending.how == How.EXIT:
        return f"status {ending.code}", f"it exited with status {ending.code}"
    name = next((s.name for s in signal.Signals if s == ending.code), f"signal {ending.code}")
    return name, f"killed by {name} ({signal.strsignal(ending.code)})"


def exception_name(description: str) -> str:
    """Return "KeyError" for "KeyError: 3 (line 7)"."""
    return description.partition(":")[0].partition(" ")[0]
