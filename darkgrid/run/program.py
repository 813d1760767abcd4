"""A program: built once, run on many inputs, and ended with its `with` block."""

import hashlib
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from darkgrid.impls.errors import InputError
from darkgrid.result import Result, Verdict
from darkgrid.run.languages import build
from darkgrid.run.runner import Runner
from darkgrid.run.spec import Build, CompileError, Settings, Spec

# Warm runs are compared with plain ones: the first few; runs 8, 16, 32 and so on, if a plain run
# is cheap; and as many others as fit into a share of the time.
FIRST_COMPARED = 4
CHEAP_SECONDS = 0.05
COMPARED_SHARE = 0.02


class Program:
    """Starts its processes when it first needs them, and again after `close`.

    A copy in a fork or on another machine starts processes of its own.
    """

    def __init__(self, spec: Spec, error: InputError | None = None) -> None:
        self.spec = spec
        self.error = error  # Why it cannot be built.
        self.sanitized: Program | None = None  # The same code, built with sanitizers.
        self.notes: list[str] = []  # What the user should know about its builds.
        self.driver_dropped = False  # Whether a warm run has differed from a plain one.
        self._runners: dict[tuple[bool, bool], Runner] = {}  # By whether plain and interactive.
        self._owner = os.getpid()
        self._warm_runs, self._warm_seconds = 0, 0.0
        self._compared_runs, self._compared_seconds = 0, 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the processes and the build, which belong to this machine."""
        state: dict[str, Any] = vars(self) | {"_runners": {}}
        state.pop("build", None)
        return state

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def settings(self) -> Settings:
        return self.spec.settings

    @cached_property
    def identity(self) -> str:
        """A digest that changes with the program's file. Checkpoints and findings store it."""
        if self.spec.source:
            data = self.spec.source.data
        elif self.spec.executable:
            data = self.spec.executable.read_bytes()
        else:
            return self.name
        return hashlib.sha256(data.hex().encode()).hexdigest()[:16]

    @cached_property
    def build(self) -> Build:
        """Raises CompileError for a faulty file, and InputError for a missing tool."""
        if self.error:
            raise self.error
        return build(self.spec)

    @property
    def uses_driver(self) -> bool:
        return self.build.warm is not None and not self.driver_dropped

    @property
    def muted(self) -> bool:
        """Whether its stderr is thrown away, because printing cost it the time limit."""
        return any(runner.muted for runner in self._runners.values())

    def runner(self, plain: bool = True, interactive: bool = False) -> Runner:
        """Return this process's runner for plain runs, or its runner for warm ones.

        With `interactive` it can talk, whatever its Spec says.
        """
        self._forget_inherited()
        kind = plain, interactive or self.spec.interactive
        if kind not in self._runners:
            self._runners[kind] = Runner(replace(self.spec, interactive=kind[1]), self.build, plain)
        return self._runners[kind]

    def run(
        self,
        data: bytes,
        limit: float | None = None,
        *,
        args: Sequence[str] = (),
        seeding: str = "",
        plain: bool = False,
    ) -> Result:
        """Run it once on `data`, within its time limit or within `limit`.

        `args` take the place of the program's own arguments, and are as many. The run is warm
        where it can be, unless `plain` is set.
        """
        if plain or not self.uses_driver:
            return self.runner().run(data, limit, args, seeding)
        began = time.perf_counter()
        try:
            warm = self.runner(plain=False).run(data, limit, args, seeding)
        except CompileError:  # The driver cannot load it, but the ordinary command may.
            self.drop_driver()
            return self.runner().run(data, limit, args, seeding)
        self._warm_runs += 1
        self._warm_seconds += time.perf_counter() - began
        if warm.verdict == Verdict.TIME_LIMIT or not self._comparison_is_due():
            return warm

        began = time.perf_counter()
        ordinary = self.runner().run(data, limit, args, seeding)
        self._compared_runs += 1
        self._compared_seconds += time.perf_counter() - began
        if ordinary.verdict == Verdict.TIME_LIMIT:
            # A shorter limit may leave no time to start a new process.
            return ordinary if limit is None else warm
        if _outcome(ordinary) == _outcome(warm):
            return warm
        self.drop_driver()
        return ordinary

    def confirmed(
        self,
        result: Result,
        data: bytes,
        limit: float | None = None,
        *,
        args: Sequence[str] = (),
        seeding: str = "",
    ) -> Result:
        """Return `result` if its run was plain, or else the result of a plain run like it."""
        if result.plain:
            return result
        ordinary = self.run(data, limit, args=args, seeding=seeding, plain=True)
        if (ordinary.verdict, ordinary.status) != (result.verdict, result.status):
            self.drop_driver()
        return ordinary

    def drop_driver(self) -> None:
        """Make every later run a plain one."""
        self.driver_dropped = True
        self.close()

    def variant(self, **changes: Any) -> "Program":
        """Return another program with the same code, and these fields of its Spec changed."""
        other = Program(replace(self.spec, **changes))
        other.driver_dropped = self.driver_dropped
        return other

    def close(self) -> None:
        """End every process that it has started in this process, and remove their folders."""
        self._forget_inherited()
        try:
            for runner in self._runners.values():
                runner.stop()
        finally:
            if self.sanitized:
                self.sanitized.close()

    def _forget_inherited(self) -> None:
        """A fork must neither use nor end its parent's drivers."""
        if self._owner != os.getpid():
            self._owner, self._runners = os.getpid(), {}

    def _comparison_is_due(self) -> bool:
        # Whatever a generator prints is an input, and a sanitizer's report is repeated anyway.
        if self.spec.seeded or self.spec.sanitizers:
            return False
        if self._compared_runs < FIRST_COMPARED:
            return True
        is_cheap = self._compared_seconds < CHEAP_SECONDS * self._compared_runs
        if is_cheap and self._warm_runs.bit_count() == 1:
            return True
        return self._compared_seconds < COMPARED_SHARE * self._warm_seconds


def closing_all(programs: Iterable[Program]) -> ExitStack:
    """Return one `with` block for all of `programs`."""
    stack = ExitStack()
    for program in programs:
        stack.enter_context(program)
    return stack


def _outcome(result: Result) -> tuple[Verdict, int | None, bytes]:
    return result.verdict, result.status, b"" if result.failed else result.stdout
