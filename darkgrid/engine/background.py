"""The builds that go on beside a search, so that no verdict waits for them."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

from darkgrid.engine.solutions import add_sanitizers
from darkgrid.engine.workers import Background
from darkgrid.run import Program, precompiled

LOWEST_PRIORITY = 19
HEADER_SECONDS = 20  # The longest that a command waits for a header as it ends.


class SanitizedBuild:
    """Gives a program its sanitized build: at once if that is in the cache, and else later."""

    def __init__(self, program: Program) -> None:
        self._program, self._job = program, None
        if program.build.can_sanitize and not program.build.sanitized_is_cached:
            self._job = Background(partial(add_sanitizers, program))
        else:
            add_sanitizers(program)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._job:
            self._job.close()

    def is_ready(self) -> bool:
        return not self._job or self._job.is_done()

    def wait(self) -> None:
        if self._job:
            self._job.wait()
            add_sanitizers(self._program)


def wanted_header(programs: Sequence[Program]) -> Path | None:
    """Return the folder of the header to precompile, if any of the built programs is in C++."""
    if any(each.build.language.startswith("C++") for each in programs if not each.error):
        return precompiled.newest_request()
    return None


class HeaderBuild:
    """Makes the precompiled header that a compile has asked for.

    The first run that wants a header gives it only spare time, and gives up on it as it ends. The
    next run waits for it, once its report is printed.
    """

    def __init__(self) -> None:
        self._job: Background | None = None
        self._must_finish = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._job:
            self._job.close()

    def start(self, programs: Sequence[Program]) -> None:
        if not self._job and (folder := wanted_header(programs)):
            self._must_finish = precompiled.was_tried(folder)
            self._job = Background(partial(self._make, folder))

    @property
    def is_awaited(self) -> bool:
        return self._must_finish and bool(self._job and not self._job.is_done())

    def wait(self) -> None:
        if self._job:
            self._job.wait(HEADER_SECONDS)

    def _make(self, folder: Path) -> None:
        if not self._must_finish:
            os.nice(LOWEST_PRIORITY)
        precompiled.make(folder)
