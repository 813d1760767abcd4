"""Results go to stdout and all else to stderr. No text is read as markup or as a control code."""

import json
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from darkgrid.text import counted, printable

if TYPE_CHECKING:  # Rich is slow to import, and most reports have no table.
    from rich.console import RenderableType
    from rich.table import Table

FOUND, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141  # Exit statuses.
FRAME_SECONDS = 0.1

T = TypeVar("T")


def say(text: str = "") -> None:
    """Print a result. Lines are never folded, so boards and commands can be pasted."""
    print(printable(text, keep="\n\t"))


def note(text: str) -> None:
    """Print a warning, a seed or an error."""
    with _unless_hung_up():
        print(printable(text, keep="\n\t"), file=sys.stderr)


def say_json(value: Any) -> None:
    print(json.dumps(value))


def show(table: "RenderableType") -> None:
    """Print a rich table. Pass a user's text through `printable` before it goes into a cell."""
    from rich.console import Console

    width = None if sys.stdout.isatty() else 200
    Console(markup=False, highlight=False, emoji=False, width=width).print(table)


def table_of(left: Sequence[str], right: Sequence[str] = ()) -> "Table":
    """Columns of text, and then columns of numbers."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for title in left:
        table.add_column(title, overflow="fold")
    for title in right:
        table.add_column(title, justify="right", no_wrap=True)
    return table


def choose_seed(seed: int | None) -> int:
    """The user's seed or a fresh one, announced so that the run can be repeated."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    note(f"seed {seed}")
    return seed


@contextmanager
def progress(title: str) -> Iterator[Callable[[float, str], None]]:
    """A bar, on a terminal only. Call what it yields with the share done and a short status."""
    if not sys.stderr.isatty():
        yield lambda done, status: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.fields[status]}", markup=False),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        auto_refresh=False,  # A thread could hold a lock at the moment of a fork.
    )
    task, owner, drawn = bar.add_task(printable(title), total=1, status=""), os.getpid(), 0.0

    def advance(done: float, status: str) -> None:
        nonlocal drawn
        if os.getpid() == owner and time.monotonic() > drawn + FRAME_SECONDS:
            bar.update(task, completed=min(done, 0.999), status=printable(status), refresh=True)
            drawn = time.monotonic()

    bar.start()
    try:
        yield advance
    finally:
        with _unless_hung_up():
            bar.stop()


def watched(title: str, cases: Iterable[T], count: int) -> Iterator[T]:
    """The `count` cases, with a bar that follows them."""
    with progress(title) as advance:
        for done, case in enumerate(cases, start=1):
            advance(done / count, counted(done, "case"))
            yield case


@contextmanager
def _unless_hung_up() -> Iterator[None]:
    """A terminal that was closed takes nothing more, but stdout may be a file that still should."""
    try:
        yield
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
