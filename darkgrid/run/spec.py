"""Which code to run, under which limits, and the commands that start it once it is built."""

import math
import shlex
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from darkgrid.impls.errors import InputError
from darkgrid.method import Method
from darkgrid.result import Result
from darkgrid.run.source import Source

MOST_BYTES = 128 * 2**20  # Of an input, and of an output.
_MOST = {"time_limit": 100_000, "stack": 8192}  # More would overflow a timer, or fail to be mapped.


class CompileError(InputError):
    """The program cannot be built. The message points at the user's own file and lines."""


@dataclass(frozen=True)
class Settings:
    """The judge's limits, in seconds and megabytes, and the tools to use in place of PATH's."""

    time_limit: float = 2.0
    memory_limit: int = 256
    stack: int | None = None
    cxx: str | None = None
    javac: str | None = None
    java: str | None = None
    python: str | None = None
    flags: str = ""  # For the compiler, as a shell would split them.
    output_limit: int | None = None  # Where it is lower than MOST_BYTES.

    def __post_init__(self) -> None:
        for name in "time_limit", "memory_limit", "stack":
            if (value := getattr(self, name)) is not None and not 0 < value < math.inf:
                raise InputError(f"{name} must be a number above 0, not {value}")
            if value and value > _MOST.get(name, math.inf):
                raise InputError(f"{name} must be at most {_MOST[name]:,}, not {value}")
        split_words("--flags", self.flags)


def split_words(option: str, text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InputError(f"{option} {text}: {str(error).lower()}") from None


@dataclass(frozen=True)
class Spec:
    """Someone's code, and how to run it."""

    name: str
    settings: Settings = field(default_factory=Settings, repr=False)
    args: tuple[str, ...] = ()

    # The code is one of these three. `load` gives a function, and is called once in each driver.
    source: Source | None = field(default=None, repr=False)
    load: Callable[[], Callable[..., Any]] | None = field(default=None, repr=False)
    executable: Path | None = None

    # A program reads stdin and writes stdout, unless it is called. A called file is the class
    # that has `method`, and a called function maps the input's bytes to the answer's.
    called: bool = False
    method: Method | None = None
    pickled: bool = False  # Whether those bytes are a pickled case and a pickled result.

    one_process: bool = False  # Python makes all its warm runs in one process, and does not fork.
    users_folder: bool = False  # It runs in the user's folder, and not in an empty one.
    working_files: Path | None = None  # A folder whose files each run finds in its own.
    seeded: bool = False  # Its clock and its randomness follow the seed of each run.
    interactive: bool = False  # Its input and output are pipes, for a conversation.
    strict: bool = False  # An exception that ends just one of its threads is a crash too.
    elastic: bool = False  # A big input raises its time limit.
    echo_stderr: bool = False
    sanitizers: bool = False


class Uncaught(NamedTuple):
    """An exception that a language's runtime reported on stderr."""

    description: str  # Such as "KeyError: 3 (line 7)".
    start: int  # Where its report begins.
    in_a_thread: bool


@dataclass(frozen=True)
class Launch:
    """How to start a driver. Its limits are in megabytes."""

    command: tuple[str | Path, ...] = ()  # A function has none: its driver is a fork.
    environment: Mapping[str, str] = field(default_factory=dict)
    stack: int | None = None
    address_space: int | None = None
    fixed_argc: bool = False  # The driver is the program itself, so it starts with the arguments.
    find_exception: Callable[[str], Uncaught | None] | None = None  # In a run's stderr.


@dataclass(frozen=True)
class Build:
    """Code that is ready to run.

    `plain` is what verdicts rest on. A class or a function has no ordinary command, so its plain
    launch is the driver that calls it, and it has no warm one.
    """

    language: str  # Such as "C++17".
    plain: Launch
    warm: Launch | None = None
    interpret: Callable[[Result], Result] | None = None  # Puts a crash in the language's terms.
    minds_memory: bool = False  # It enforces the memory limit itself, so its size means nothing.
    overhead: float = 0.0  # The megabytes that it holds before the program starts.
    can_sanitize: bool = False
    sanitized_is_cached: bool = False
    notes: tuple[str, ...] = ()  # What it took to build the file, which the user should know.
    caveat: str = ""  # A doubt about how the file was read, which matters only if it fails.
