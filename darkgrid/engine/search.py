"""The one loop: search until something fails, confirm it, save it, go on; and shrink in the end."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from darkgrid.engine.batches import Batch
from darkgrid.engine.campaign import Campaign
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan, Progress, State, unwatched
from darkgrid.engine.minimize import Minimizer
from darkgrid.engine.problem import Problem
from darkgrid.engine.scheduler import Scheduler
from darkgrid.engine.search_job import SearchJob
from darkgrid.engine.statistics import Key, Peak, Stat, Totals
from darkgrid.engine.store.findings import Earlier, save_finding
from darkgrid.engine.streams import Listed, Stream
from darkgrid.engine.workers import in_parallel
from darkgrid.files import check_folder
from darkgrid.result import JudgeError, Result, Role, Verdict
from darkgrid.run import Program

ALL = ""  # Stands for the name of a solution where a finding ends the whole search.


@dataclass
class Search:
    """Call `run` once, and then read the last three fields."""

    problem: Problem[Any]
    stream: Stream
    solutions: Sequence[Program]
    plan: Plan
    known: int = 0  # How many units at the start of the stream run whatever the clock says.
    # A cross-check ends at any finding, and keeps strictly to its share of slow cases. Otherwise a
    # solution that has timed out goes on, since a wrong answer is the more useful finding.
    cross_checks: bool = False
    options: Mapping[str, Any] = field(default_factory=dict)  # What else a checkpoint must match.
    describe: Callable[[Finding], str] = lambda finding: ""  # Gives a finding its `report`,
    replay: Callable[[Path], str | None] = lambda path: None  # and its `replay`.
    on_progress: Progress = unwatched
    earlier: Sequence[Earlier] = ()  # A failure that one of these has is not shrunk again.
    gives_up: Callable[[], bool] = lambda: False  # Ends the search while it has found nothing.

    findings: dict[str, Finding] = field(init=False)  # By the solution's name, or under ALL.
    warnings: dict[str, list[str]] = field(init=False)
    scheduler: Scheduler = field(init=False)

    def __post_init__(self) -> None:
        self._programs = {program.name: program for program in self.solutions}
        names = list(self._programs) or [ALL]
        self.findings, self.warnings = {}, {name: [] for name in names}
        self.scheduler = Scheduler(
            names,
            self.plan,
            endless=self.stream.units is None,
            slow_sizes=self.problem.cases.slow_sizes,
            known=self.known,
            cautious=self.cross_checks,
        )
        self._job = SearchJob(
            self.problem, self.stream, self.solutions, self.scheduler, self.options
        )
        self._saved: dict[str, tuple[Finding, list[Path]]] = {}  # With the files that are new.

    def run(self) -> State:
        """Return how far it came. After Ctrl-C, that and the findings are as they were then."""
        if self.plan.out:
            check_folder(self.plan.out)
        self._campaign = Campaign(self._job, self.plan)
        with self._campaign:
            try:
                self._search()
                self._shrink()
            finally:
                self._save()
        return self._campaign.state

    def _search(self) -> None:
        self._take(self._campaign.state.tally.findings)
        while (names := self._still_tested()) and self._campaign.state.units != self.stream.units:
            solutions = [self._programs[name] for name in names if name != ALL]
            found, last = [], time.monotonic()
            with self._campaign.run(replace(self._job, solutions=solutions)) as batches:
                for batch in batches:
                    found, now = batch.tally.findings, time.monotonic()
                    self._charge(names, batch, now - last)
                    last = now
                    if self._still_tested() != names:
                        break
            self._take(found)

    def _still_tested(self) -> list[str]:
        def goes_on(name: str) -> bool:
            found = self.findings.get(name)
            if found and (found.verdict != Verdict.TIME_LIMIT or self.cross_checks):
                return False
            return self.scheduler.has_time(name, self._campaign.state.units)

        if ALL in self.findings or (not self.findings and self.gives_up()):
            return []
        return list(filter(goes_on, self.scheduler.accounts))

    def _charge(self, names: list[str], batch: Batch, seconds: float) -> None:
        counts, state = batch.tally.counts, self._campaign.state
        own = {name: counts[Key(Stat.SOLUTION_MICROSECONDS, name)] / 1e6 for name in names}
        self.scheduler.charge(own, batch.seconds, seconds, batch.units.start)
        done = max(self.scheduler.share_spent(names), state.units / (self.stream.units or math.inf))
        self.on_progress(min(done, 1), f"{Totals(state.tally).of(Stat.CASES):,} cases")

    def _take(self, findings: Sequence[Finding]) -> None:
        """Confirm new findings. The workers are at rest now, so they do not slow those runs."""
        named = [(self._name_of(found), found) for found in findings]
        earlier = dict(self.findings)
        self.findings = dict(named) | earlier  # At once, in case of Ctrl-C.
        for name, found in named:
            if name in earlier and found.verdict == Verdict.TIME_LIMIT:
                self._note_timeout(name, found)
            elif found.can_run_again and not found.minimized:
                self._confirm(name, found, earlier.get(name))
            else:
                self.findings[name] = found
                if found.verdict == Verdict.TIME_LIMIT:
                    self._note_timeout(name, found)
        self._save()

    def _confirm(self, name: str, found: Finding, earlier: Finding | None) -> None:
        """Keep the finding if plain runs show it too, and else go back to the `earlier` one."""
        self.on_progress(1, "confirming a failure")
        try:
            result = self._minimizer(name, found).confirm()
        except JudgeError as error:
            del self.findings[name]
            self.findings[ALL] = Finding.of(error)
            return
        self._campaign.ctrl_c.check()
        if result.failed:
            if found.shrunk:  # A checkpoint held it half shrunk.
                self.findings[name] = replace(found, shrunk=result)
            else:
                self.findings[name] = self._as_before(replace(found, first=result))
            if result.verdict == Verdict.TIME_LIMIT:
                self._note_timeout(name, found)
            return
        if not earlier:
            del self.findings[name]
        self._note_false_alarm(name, found, result)

    def _as_before(self, found: Finding) -> Finding:
        """Return the finding as shrunk, if an earlier run has shrunk the same failure."""
        for each in self.earlier:
            if (each.case, each.shrunk_for) == (found.case, (found.name, found.verdict)):
                return replace(found, minimized=True, is_old=True, smaller=each.smaller)
        return found

    def _note_false_alarm(self, name: str, found: Finding, again: Result) -> None:
        tally = self._campaign.state.tally
        if again.verdict == Verdict.UNJUDGED and again.detail:
            tally.counts[Key(Stat.UNJUDGED, name, again.detail)] += 1
            return
        tally.reach(Key(Peak.SECONDS, name), again.seconds, found.unit or 0)
        if self._programs[name].driver_dropped:
            tally.counts[Key(Stat.DRIVER_DROPPED, name)] += 1
        elif found.verdict == Verdict.TIME_LIMIT:
            self.warnings[name].append(
                f"one case was over the time limit ({found.result.seconds:.2f} s), "
                f"but took {again.seconds:.2f} s when it ran again alone"
            )

    def _note_timeout(self, name: str, found: Finding) -> None:
        assert found.case
        self.scheduler.note_timeout(name, self.problem.codec.cost(found.case.value))

    def _shrink(self) -> None:
        if (seconds := self.plan.shrink_seconds) is None:
            return

        def shrunk(name: str) -> tuple[Finding, float]:
            def on_step(found: Finding) -> None:
                assert found.case
                self._campaign.ctrl_c.check()
                self.findings[name] = found
                size = self.problem.view.describe_size(found.case.value)
                self.on_progress(1, f"shrinking: {size}")

            began = time.monotonic()
            found = self._minimizer(name, self.findings[name]).shrink(seconds, on_step)
            return found, time.monotonic() - began

        names = [
            name
            for name, found in self.findings.items()
            if found.can_run_again and not found.minimized
        ]
        results = in_parallel(shrunk, names, self.plan.jobs)
        for name, (found, spent) in zip(names, results, strict=True):
            self.findings[name] = found
            if name in self.scheduler.accounts:
                self.scheduler.accounts[name].spent += spent

    def _save(self) -> None:
        """Save each finding, in place of the files that this run wrote for it before."""
        overwrite = not isinstance(self.stream, Listed)  # A replay spares its own file.
        stale: list[Path] = []
        for name, found in self.findings.items():
            saved, files = self._saved.get(name, (None, []))
            if found is saved:
                continue
            found = replace(found, report=self.describe(found) or found.report)
            found, new = save_finding(self.problem, self.plan.out, found, overwrite)
            if found.path:
                found = replace(found, replay=self.replay(Path(found.path)))
                stale += files
            self.findings[name], self._saved[name] = found, (found, files + new)
        for name in self._saved.keys() - self.findings.keys():  # The problem is blamed instead.
            stale += self._saved.pop(name)[1]
        kept = {Path(found.path).stem for found in self.findings.values() if found.path}
        for file in stale:
            if file.stem not in kept:
                with suppress(OSError):
                    file.unlink()
        self._campaign.state.tally.findings[:] = self.findings.values()

    def _name_of(self, found: Finding) -> str:
        if found.blamed == Role.SOLUTION and found.name in self._programs:
            return found.name
        return ALL

    def _minimizer(self, name: str, found: Finding) -> Minimizer:
        program = None
        if found.blamed == Role.SOLUTION:  # An older checkpoint of a cross-check names none.
            program = self._programs.get(name) or self.solutions[0]
        return Minimizer(self.problem, program, found)
