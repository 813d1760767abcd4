"""`darkgrid.stress` and `darkgrid.inputs`: the commands, for Python."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from darkgrid.commands import stress as command
from darkgrid.engine.job import Plan
from darkgrid.engine.solutions import Given
from darkgrid.engine.store.checkpoint import seed_in
from darkgrid.problems.load import Tests
from darkgrid.problems.programs.load import ProblemOptions, read_format
from darkgrid.report.stress import Report

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def stress(
    solution: Given,
    *,
    seconds: float | None = None,
    cases: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    tests: Tests | None = None,
    out: str | os.PathLike[str] | None = None,
    shrink_seconds: float = 10.0,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    ref: Given | None = None,
    gen: Given | Sequence[Given] | None = None,
    validator: Given | None = None,
    checker: Given | None = None,
    tolerance: float | None = None,
    problem: str | os.PathLike[str] | None = None,
    input: str | os.PathLike[str] | None = None,
    samples: str | os.PathLike[str] | None = None,
    compare: str | None = None,
    interactor: Given | None = None,
    method: str | None = None,
    **settings: Any,
) -> Report:
    """Search for a case that breaks `solution`. Each program is a file's path, or a function.

    The keywords are the options of `darkgrid stress`; `settings` are time_limit, memory_limit,
    stack, flags, cxx, javac, java and python. Findings are read and saved only if `out` is given.
    """
    findings, progress = (None if path is None else Path(path) for path in (out, checkpoint))
    plan = Plan(seconds, jobs, scheduler, progress, findings, shrink_seconds)
    seed = seed_in(progress) if seed is None else seed
    choice = command.Choice(secrets.randbelow(10**9) if seed is None else seed, cases)
    options = ProblemOptions(
        ref=ref,
        gen=_as_list(gen),
        validator=validator,
        checker=checker,
        tolerance=tolerance,
        problem=problem,
        input=input,
        samples=samples,
        compare=compare,
        interactor=interactor,
        method=method,
    )
    [report] = command.stress([solution], options, settings, choice, tests, plan)
    if report.interrupted:
        found = report.counterexample
        raise KeyboardInterrupt(*[f"{report.status} so far: {found}"] if found else [])
    return report


def inputs(format: str | os.PathLike[str]) -> "SearchStrategy[str]":
    """Return a Hypothesis strategy for the texts that fit a format, given as text or as a file."""
    from darkgrid.format import strategies

    return strategies.inputs(read_format(format))


def _as_list(given: Given | Sequence[Given] | None) -> Sequence[Given]:
    if given is None:
        return ()
    return given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
