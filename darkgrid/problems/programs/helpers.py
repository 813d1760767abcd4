"""Running a helper, which is any of a problem's own programs: a generator, a checker and so on."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from dis import get_instructions
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any

from darkgrid.case import Input
from darkgrid.impls.errors import InputError
from darkgrid.result import JudgeError, Result, Role, Verdict
from darkgrid.run import Program, Settings

SECONDS, MEGABYTES = 10.0, 2048  # The least that a helper gets.
# How a helper that asserts, or that parses without care, turns a text down.
_REFUSALS = (
    *("AssertionError", "ValueError", "IndexError", "EOFError", "StopIteration", "SIGABRT"),
    *("Exception", "InputMismatchException", "NoSuchElementException", "NumberFormatException"),
)


def roomy(settings: Settings) -> Settings:
    """Return the limits of a helper."""
    seconds, megabytes = max(settings.time_limit, SECONDS), max(settings.memory_limit, MEGABYTES)
    return replace(settings, time_limit=seconds, memory_limit=megabytes, output_limit=None)


def run_helper(
    role: Role,
    program: Program,
    data: bytes,
    is_fault: Callable[[Result], bool],
    case: Input[str] | None = None,
    *,
    plain: bool = False,
    limit: float | None = None,
    args: Sequence[str] = (),
    seeding: str = "",
) -> Result:
    """Run a helper. If a warm run seems to show that it is at fault, a plain run decides."""
    try:
        run = program.run(data, limit, args=args, seeding=seeding, plain=plain)
        if is_fault(run):
            return program.confirmed(run, data, limit, args=args, seeding=seeding)
    except InputError as error:
        raise JudgeError(role, program.name, str(error), case) from None
    return run


def refuses(run: Result) -> bool:
    """Whether it ended with one of the exceptions that a bad text causes."""
    return run.verdict == Verdict.CRASH and run.status is None and run.cause in _REFUSALS


def last_words(run: Result) -> str:
    said = run.stderr.strip().splitlines()[-5:]
    return "\n".join(filter(None, [run.detail, *(line[:300] for line in said)]))


def approves(function: Callable[..., object], *texts: str) -> bool:
    """Call a user's function, which says no by an assertion or by returning anything false.

    None is a yes from code that never returns a value, and so can only assert. From other code it
    is a no, as from `re.fullmatch`. A wrapper that passes the None on does not change that.
    """
    source: CodeType | None = None  # The code that the last None came from.
    passed_on = False

    def watch(frame: FrameType, event: str, value: Any) -> None:
        nonlocal source, passed_on
        if event == "return" and value is None:
            if not passed_on or _only_asserts(frame.f_code):
                source = frame.f_code
            passed_on = True
        elif not (event == "c_call" and value is sys.setprofile):
            source, passed_on = None, False

    if (result := function(*texts)) is not None:
        return bool(result)
    if (code := getattr(function, "__code__", None)) and _only_asserts(code):
        return True
    sys.setprofile(watch)  # Watching is slow, so it is left to a second call.
    try:
        function(*texts)
    finally:
        sys.setprofile(None)
    return source is not None and _only_asserts(source)


def _only_asserts(code: CodeType) -> bool:
    """Whether the code never returns a value."""
    returned = (
        step if step.opname == "RETURN_CONST" else before
        for before, step in pairwise(get_instructions(code))
        if step.opname in ("RETURN_VALUE", "RETURN_CONST")
    )
    return all(step.opname.endswith("CONST") and step.argval is None for step in returned)
