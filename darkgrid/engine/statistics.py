"""What a job counts. Counts add up, so they do not grow with the length of a run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple


class Stat(StrEnum):
    """What a search counts. Where a comment mentions a name, that is the `name` of the Key."""

    CASES = "cases"
    TAG = "tag"  # Cases with the named tag, or of the named stage.
    UNJUDGED = "unjudged"  # Cases whose output could not be judged, for the named reason.
    DISCARDED = "discarded"  # Made-up inputs that turned out to be illegal, for the named reason.
    COVERED = "covered"  # Cases that the named solver answered,
    REFUSED = "refused"  # and those that were past its budget.
    LEFT_OUT = "left_out"  # Cases of slow sizes for which there was no time.
    INPUT = "input"  # Cases in the named hash bucket, which tell how many cases differ.
    SANITIZED = "sanitized"
    MUTED = "muted"
    DRIVER_DROPPED = "driver_dropped"
    REVIVALS = "revivals"
    SOLUTION_MICROSECONDS = "us"
    SLOW_MICROSECONDS = "slow_us"  # Spent on the slow sizes,
    QUICK_MICROSECONDS = "quick_us"  # and on the others.


class Peak(StrEnum):
    """What a search keeps the highest value of."""

    SECONDS = "seconds"
    MEGABYTES = "megabytes"
    COMPARED = "compared"  # The cost of a case that had an answer.
    OVERFLOW = "overflow"  # Minus the cost of a case with a signed overflow at the named place.


class Key(NamedTuple):
    stat: str  # A Stat, a Peak, or a member of another job's enum.
    who: str | int = ""  # The solution or the player, unless it is about the whole job.
    name: str | int = ""
    size: str = ""
    shape: str = ""


@dataclass
class Tally:
    """What some units of work found."""

    counts: Counter[Key] = field(default_factory=Counter)
    findings: list[Any] = field(default_factory=list)  # Of the job's own type.
    halted: bool = False  # Whether a finding has ended the batch,
    last_unit: int | None = None  # and at which unit, if that is known.
    peaks: dict[Key, tuple[float, int]] = field(default_factory=dict)  # A value, and its unit.

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.findings.extend(other.findings)
        self.halted = other.halted
        for key, (value, unit) in other.peaks.items():
            self.reach(key, value, unit)

    def reach(self, key: Key, value: float, unit: int) -> None:
        """Keep the highest value under `key`, and the first unit that had it."""
        if key not in self.peaks or value > self.peaks[key][0]:
            self.peaks[key] = value, unit


class Totals:
    """The counts of a whole search or of one solution in it, summed as asked."""

    def __init__(self, tally: Tally, who: str = "", order: Sequence[str] = ()) -> None:
        self._counts = {key: count for key, count in tally.counts.items() if key.who == who}
        seen = [key.size for key in self._counts if key.size]
        self.sizes = list(dict.fromkeys([*(size for size in order if size in seen), *seen]))

    def of(
        self, stat: Stat, name: str | None = None, size: str | None = None, shape: str | None = None
    ) -> int:
        """Return the sum of the counts that match. None matches anything."""
        return sum(
            count
            for key, count in self._counts.items()
            if key.stat == stat
            and name in (None, key.name)
            and size in (None, key.size)
            and shape in (None, key.shape)
        )

    def names(self, stat: Stat) -> list[str]:
        """Return the names that are counted under `stat`, in the order first seen."""
        return list(dict.fromkeys(str(key.name) for key in self._counts if key.stat == stat))

    @property
    def shapes(self) -> list[str]:
        return sorted({key.shape for key in self._counts if key.stat == Stat.CASES and key.shape})

    @property
    def solvers(self) -> list[str]:
        return list(dict.fromkeys(self.names(Stat.COVERED) + self.names(Stat.REFUSED)))
