"""Python functions. Their driver is a fork of this process, so lambdas and closures work too."""

import faulthandler
import gc
import inspect
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import psutil

from darkgrid.impls.errors import InputError
from darkgrid.run import python
from darkgrid.run.drivers import driver, scripts
from darkgrid.run.processes import tether
from darkgrid.run.source import Source
from darkgrid.run.spec import Build, Launch, Spec


def build() -> Build:
    version = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    overhead = psutil.Process().memory_info().rss / 2**20
    return Build(version, Launch(), interpret=python.interpret, overhead=overhead)


def name_of(function: Callable[..., Any]) -> str:
    return getattr(function, "__name__", repr(function))


def load_module(source: Source) -> ModuleType:
    """Run a user's file as if it were imported, from a path that need not exist."""
    path = str(source.path.absolute())
    sys.argv = [path]
    sys.path.insert(0, str(Path(path).parent))
    module = sys.modules["solution"] = ModuleType("solution")  # Dataclasses look their module up.
    module.__file__ = path
    exec(compile(source.text, path, "exec", dont_inherit=True), vars(module))
    return module


def drive(spec: Spec, streams: tuple[int, int, int], parent: int) -> None:
    """In a new fork: cut it off from its parent's handlers and streams, and serve."""
    assert spec.load
    os.setsid()
    for number in signal.SIGALRM, signal.SIGPROF, signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
        signal.signal(number, signal.SIG_DFL)
    if spec.one_process:
        tether(parent, signal.SIGKILL)
    for descriptor, stream in enumerate(streams):
        os.dup2(stream, descriptor)
    gc.freeze()  # A collection would copy the whole of the parent's heap in each run.
    _kept = sys.stdin, sys.stdout, sys.stderr  # Dropping them would flush the parent's text.
    sys.stdin, sys.stdout, sys.stderr = map(scripts.stream, range(3), "rww")
    sys.stderr.reconfigure(line_buffering=True)  # A run may be ended at any time.
    sys.stdout.reconfigure(line_buffering=spec.called)
    faulthandler.disable()
    baseline = psutil.Process().memory_info().rss // 1024
    file = str(spec.source.path.absolute()) if spec.source else ""
    try:
        function = spec.load()
    except BaseException as error:
        cause = str(error) if type(error) is InputError else driver.describe(file)
        os.write(driver.pipes()[1], f"raised 1 0 0 1 {cause.encode().hex()}\n".encode())
        return
    if not file and (code := getattr(inspect.unwrap(function), "__code__", None)):
        file = code.co_filename
    if spec.called:
        main = driver.answering(function)
    else:
        run = partial(scripts.attempt, function, partial(driver.describe, file))
        main = scripts.piped(run, *driver.pipes()[2:])
    driver.serve(main, file, spec.settings.stack or 0, spec.one_process, baseline)
