"""From what a user names (a file, a folder or a Python function) to programs that are built."""

import functools
import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from darkgrid.engine.judge import SLOWDOWN
from darkgrid.engine.workers import in_parallel
from darkgrid.impls.errors import InputError
from darkgrid.method import Method
from darkgrid.run import CompileError, Program, Settings, Spec
from darkgrid.run.calls import python_call
from darkgrid.run.drivers.calling import with_arguments
from darkgrid.run.functions import name_of
from darkgrid.run.languages import (
    LACKING,
    by_suffix,
    language_of,
    open_program,
    without_foreign_flags,
)

Given = str | os.PathLike[str] | Callable[..., Any]


def name_given(given: Given) -> str:
    return name_of(given) if callable(given) else str(Path(given))


def build_all(
    openers: Mapping[str, Callable[[], Spec]], jobs: int = 1, sanitizers: bool = False
) -> list[Program]:
    """Open and build many programs at once, by name."""
    programs = []
    for name, opener in openers.items():
        try:
            programs.append(Program(opener()))
        except InputError as refusal:
            programs.append(Program(Spec(name), refusal))
    sources = [program.spec.source for program in programs if program.spec.source]
    if len({language_of(source).name for source in sources}) > 1:
        programs = [Program(without_foreign_flags(each.spec), each.error) for each in programs]

    # Workers fill the cache. Building again from there gives later forks the builds at hand.
    errors = list(in_parallel(lambda program: _build(program, sanitizers), programs, jobs))
    for program, error in zip(programs, errors, strict=True):
        program.error = error or _build(program, sanitizers)
    return programs


def _build(program: Program, sanitizers: bool) -> InputError | None:
    try:
        program.notes = list(program.build.notes)
    except InputError as error:
        return error
    if sanitizers:
        add_sanitizers(program)
    return None


def add_sanitizers(program: Program) -> None:
    """Give the program its sanitized build, if its language has one."""
    if not program.build.can_sanitize:
        return
    sanitized = program.sanitized or _with_sanitizers(program)
    try:
        program.notes += sanitized.build.notes
        program.sanitized = sanitized
    except CompileError as error:
        reason = "".join(str(error).splitlines()[1:2])
        program.notes.append(f"ran without sanitizers, as that build failed: {reason}")


def _with_sanitizers(program: Program) -> Program:
    """That build is too slow and too big to be judged by the limits."""
    settings = program.settings
    stack = settings.stack or min(settings.memory_limit, 8192)
    roomy = replace(settings, memory_limit=SLOWDOWN * settings.memory_limit, stack=stack)
    return program.variant(settings=roomy, sanitizers=True)


def open_solution(given: Given, method: Method | None, settings: Settings) -> Spec:
    if not callable(given):
        return open_program(name_given(given), settings, method)
    function = given
    if not method:
        return Spec(name_of(given), settings, load=lambda: as_filter(function))
    if isinstance(given, type) and hasattr(given, method.name):
        function = on_a_new_object(given, method.name)
    call = functools.update_wrapper(with_arguments(function, python_call(method)), function)
    return Spec(name_of(given), settings, load=lambda: call, called=True, method=method)


def as_filter(function: Callable[..., Any]) -> Callable[[], None]:
    """Return a program for a function that takes or reads the input, and returns or prints."""
    takes_input = accepts(function, 1)

    @functools.wraps(function)
    def run() -> None:
        print_result(function(sys.stdin.read()) if takes_input else function())

    return run


def print_result(result: object) -> None:
    if result is not None:
        text = result.decode(errors="surrogateescape") if isinstance(result, bytes) else str(result)
        print(text.removesuffix("\n"))


def submissions_in(paths: Iterable[Path], warn: Callable[[str], object]) -> list[Path]:
    """Return the files themselves, and for a folder every source file in it or below it."""

    def below(folder: Path) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX"):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from below(path)
            elif path.is_file() and _is_submission(path):
                yield path
            else:
                warn(f"{path}: skipped; name it on its own if it is a solution")

    found: list[Path] = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name.)
            found.append(path)
        elif inside := list(below(path)):
            found += inside
        else:
            raise InputError(f"{path}: there is no source file in this folder")
    return list(dict.fromkeys(found))


def _is_submission(path: Path) -> bool:
    if path.suffix in (".h", ".hpp"):
        return False
    is_program = not path.suffix and os.access(path, os.X_OK)
    return bool(by_suffix(path)) or path.suffix.lower() in LACKING or is_program


def on_a_new_object(owner: type, name: str) -> Callable[..., Any]:
    """Return a function that calls the method as the judge does, each time on a new object."""
    return functools.wraps(getattr(owner, name))(lambda *given: getattr(owner(), name)(*given))


def accepts(function: Callable[..., Any], count: int) -> bool:
    try:
        signature_of(function).bind(*range(count))
    except TypeError:
        return False
    return True


def signature_of(function: Callable[..., Any]) -> inspect.Signature:
    try:
        return inspect.signature(function)
    except ValueError:  # Compiled code may have none.
        return inspect.signature(lambda *anything: None)
