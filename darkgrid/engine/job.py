"""What a campaign runs, how it is asked to run it, and how far it has come."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from darkgrid.engine.statistics import Tally
from darkgrid.impls.errors import InputError

KILLS_WORKERS = "kills-workers"  # The "kind" of a stored finding about units that kill workers.

Progress = Callable[[float, str], object]  # Takes the share done, and a short status.


def unwatched(share: float, status: str) -> None:
    pass


class Job(ABC):
    """Numbered units of work (cases, boards, fleets), each a pure function of its number."""

    units: int | None  # How many there are, or None if only the clock ends the job.

    @property
    @abstractmethod
    def options(self) -> Mapping[str, Any]:
        """All that decides what a unit is, as JSON values. A checkpoint resumes only its like."""

    @abstractmethod
    def run(self, units: range) -> Tally: ...

    def lost(self, units: range) -> Any:
        """Return the finding that says that `units` kill every worker that runs them."""
        return {"kind": KILLS_WORKERS, "start": units.start, "stop": units.stop}

    def encode(self, finding: Any) -> dict[str, Any]:
        """Return one of its findings as JSON values, for a checkpoint."""
        return dict(finding)

    def decode(self, record: dict[str, Any]) -> Any:
        return record

    def close(self) -> None:  # noqa: B027 (A job may have no programs.)
        """End the programs that `run` has started in this process."""


@dataclass(frozen=True)
class Plan:
    """Where a job runs and for how long, and what is done with a finding."""

    seconds: float | None = None
    jobs: int = 1
    scheduler: str | None = None  # The address of a Dask cluster.
    checkpoint: Path | None = None
    out: Path | None = None  # The folder of findings.
    shrink_seconds: float | None = 10.0

    def __post_init__(self) -> None:
        for name in "seconds", "shrink_seconds":
            if (value := getattr(self, name)) is not None and not value > 0:
                raise InputError(f"{name} must be a number above 0, not {value}")
        check_count("jobs", self.jobs)


def check_count(name: str, value: int | None) -> None:
    if value is not None and (isinstance(value, float) or not value > 0):
        raise InputError(f"{name} must be a whole number above 0, not {value}")


@dataclass(frozen=True)
class State:
    """How far a campaign has come. Its tally is of the first `units` units, or up to its halt."""

    options: Mapping[str, Any]
    tally: Tally = field(default_factory=Tally)
    units: int = 0
    seconds: float = 0.0  # On the clock, earlier sittings included.
    deaths: int = 0  # How often a local worker died in this sitting.
    interrupted: bool = False
