"""What a campaign runs, how it is asked to run it, and what comes of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol


@dataclass
class Tally:
    """What some units of work found. Counts add up, so a tally does not grow with the run."""

    counts: Counter[str] = field(default_factory=Counter)
    findings: list[dict[str, Any]] = field(default_factory=list)  # JSON values.

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.findings.extend(other.findings)


class Job(Protocol):
    """Numbered units of work (cases, boards, fleets), each a pure function of its number.

    A job is pickled and sent to the workers.
    """

    @property
    def units(self) -> int | None:
        """How many there are, or None if only the clock ends the job."""

    @property
    def options(self) -> Mapping[str, Any]:
        """All that decides what a unit is, as JSON values. A checkpoint resumes only its like."""

    def run(self, start: int, stop: int) -> Tally:
        """Do the units from `start` up to `stop`."""


@dataclass(frozen=True)
class Plan:
    """Where a job runs and for how long."""

    seconds: float | None = None
    jobs: int = 1
    scheduler: str | None = None
    checkpoint: Path | None = None
