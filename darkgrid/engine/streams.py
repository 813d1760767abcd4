"""The numbered cases of a search: those of a seed, of a list, or of one stream after another."""

import functools
import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from darkgrid.case import Input, Stage
from darkgrid.engine.codec import Codec
from darkgrid.engine.problem import Cases
from darkgrid.result import JudgeError
from darkgrid.text import digest

AHEAD_SECONDS = 0.01

Admits = Callable[[str], bool]  # Whether there is time for a case of this size.
Numbered = tuple[int | None, Stage, Input[Any]]  # The unit is None if it has other cases too.


def admit_all(size: str) -> bool:
    return True


class Stream(Protocol):
    """`units` and `options` are as for a Job."""

    @property
    def units(self) -> int | None: ...

    @property
    def options(self) -> dict[str, Any]: ...

    def cases(self, units: range, admits: Admits = admit_all) -> Iterator[Numbered]: ...


@dataclass(frozen=True)
class Seeded:
    """A problem's samples."""

    source: Cases[Any]
    seed: int
    units: int | None = None

    @property
    def options(self) -> dict[str, Any]:
        limit = "--seconds" if self.units is None else "--cases"
        generators = self.source.fingerprint()
        return {"command": "fuzz", "seed": self.seed, "limit": limit, "generators": generators}

    def cases(self, units: range, admits: Admits = admit_all) -> Iterator[Numbered]:
        """Small cases are made a few milliseconds ahead, in a row.

        Making a case between two runs is much slower, as a run empties the processor's caches.
        """
        made: list[Numbered] = []
        until = 0.0
        for index in units:
            size = self.source.size_at(index)
            is_slow = size in self.source.slow_sizes
            if is_slow or time.perf_counter() > until:
                yield from made
                made = []
                until = 0 if is_slow else time.perf_counter() + AHEAD_SECONDS
            if not admits(size):
                continue
            try:
                case = self.source.sample(self.seed, index)
            except JudgeError:
                yield from made  # A failure on an earlier case comes first.
                raise
            place = f"case {index} of seed {self.seed}"
            made.append((index, Stage.GENERATED, replace(case, place=place)))
        yield from made


@dataclass(frozen=True)
class Listed:
    """Given cases. None keeps the place of one that is gone."""

    codec: Codec[Any]
    listed: Sequence[Input[Any] | None]
    stage: Stage = Stage.TESTS

    @property
    def units(self) -> int:
        return len(self.listed)

    @functools.cached_property
    def options(self) -> dict[str, Any]:
        lines = (
            json.dumps([self.codec.encode(case.value), case.answer, case.place])
            for case in self.listed
            if case
        )
        return {"command": "fuzz", "tests": digest("".join(lines))}

    def cases(self, units: range, admits: Admits = admit_all) -> Iterator[Numbered]:
        for unit, case in enumerate(self.listed[units.start : units.stop], units.start):
            if case:
                yield unit, self.stage, case


@dataclass(frozen=True)
class Chain:
    """One stream after another, up to `most` units. Only the last may be endless."""

    streams: Sequence[Stream]
    options: dict[str, Any]
    most: int | None = None

    @property
    def units(self) -> int | None:
        counts = [stream.units for stream in self.streams]
        if None in counts:
            return self.most
        total = sum(filter(None, counts))
        return total if self.most is None else min(total, self.most)

    def cases(self, units: range, admits: Admits = admit_all) -> Iterator[Numbered]:
        first = 0
        for stream in self.streams:
            stop = units.stop if stream.units is None else min(units.stop, first + stream.units)
            own = range(max(units.start - first, 0), max(stop - first, 0))
            for unit, stage, case in stream.cases(own, admits):
                yield first + (unit or 0), stage, case
            first += stream.units or 0
