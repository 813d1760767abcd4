"""What a worker does in a search: it judges one case after another, up to the first failure."""

import time
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from darkgrid.case import Input, Stage
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Job
from darkgrid.engine.judge import Answer
from darkgrid.engine.problem import Problem
from darkgrid.engine.scheduler import Scheduler
from darkgrid.engine.statistics import Key, Peak, Stat, Tally
from darkgrid.engine.store.findings import decode_finding, encode_finding
from darkgrid.engine.streams import Stream
from darkgrid.result import Cause, JudgeError, Result, Verdict
from darkgrid.run import Program
from darkgrid.run.program import closing_all

SANITIZE_EVERY = 23  # Of generated cases. A prime, so that it meets every size in their cycle.
BUCKETS = 1024  # Inputs are counted by hash, to tell how many differ without keeping them.


@dataclass(frozen=True)
class SearchJob(Job):
    problem: Problem[Any]
    stream: Stream
    solutions: Sequence[Program]
    scheduler: Scheduler
    more_options: Mapping[str, Any]  # What else a checkpoint has to match.

    @property
    def units(self) -> int | None:  # type: ignore[override]
        return self.stream.units

    @property
    def options(self) -> dict[str, Any]:
        return {"game": self.problem.name, **self.stream.options, **self.more_options}

    def run(self, units: range) -> Tally:
        batch = _Batch(self)
        try:
            batch.run(units)
        except JudgeError as error:
            batch.tally.findings.append(Finding.of(error))
        return batch.finished()

    def lost(self, units: range) -> Finding:
        """The case is made but not judged, since that could end this process too."""
        cases = list(self.stream.cases(units)) if len(units) == 1 else []
        case = next((case for unit, _, case in cases if unit is not None), None)
        detail = "every worker process that ran it died; is there memory for so many --jobs?"
        report = self.problem.view.show(case.value) if case else ""
        return Finding(Result(Verdict.UNJUDGED, detail, case=case), lost=units, report=report)

    def encode(self, finding: Finding) -> dict[str, Any]:
        return encode_finding(self.problem.codec, finding)

    def decode(self, record: dict[str, Any]) -> Finding:
        return decode_finding(self.problem.codec, record)

    def close(self) -> None:
        closing_all([*self.solutions, *self.problem.programs]).close()


class _Batch:
    def __init__(self, job: SearchJob) -> None:
        self.tally = Tally()
        self._job, self._judge, self._scheduler = job, job.problem.judge, job.scheduler
        # A sweep's case takes microseconds, so like cases are counted under one key until the end.
        self._seen = Counter[tuple[str, str, str, tuple[str, ...], tuple[str, ...]]]()

    def run(self, units: range) -> None:
        began = time.perf_counter()
        for unit, stage, case in self._job.stream.cases(units, self._admits):
            self.tally.findings.extend(self._findings(unit, stage, case))
            if self.tally.findings:
                self.tally.last_unit = unit
                return
            if stage is Stage.GENERATED:
                self._book(case, time.perf_counter() - began)
            began = time.perf_counter()

    def finished(self) -> Tally:
        counts, solvers = self.tally.counts, self._judge.solver_names
        if solvers:  # In a cross-check, a user's solution counts as one more solver.
            solvers = [*solvers, *(program.name for program in self._job.solutions)]
        for (who, size, shape, tags, refused), count in self._seen.items():
            counts[Key(Stat.CASES, who, "", size, shape)] += count
            for tag in tags:
                counts[Key(Stat.TAG, who, tag, size, shape)] += count
            for name in () if who else solvers:
                stat = Stat.REFUSED if name in refused else Stat.COVERED
                counts[Key(stat, "", name, size)] += count
        self.tally.halted = bool(self.tally.findings)
        return self.tally

    def _findings(self, unit: int | None, stage: Stage, case: Input[Any]) -> Iterator[Finding]:
        solutions, cost = self._job.solutions, 0
        if solutions:
            cost = self._job.problem.codec.cost(case.value)
            solutions = [each for each in solutions if self._scheduler.meets(each.name, cost)]
            if not solutions:
                return
        answer = self._judge.answer(case)
        if answer.discarded:
            self.tally.counts[Key(Stat.DISCARDED, name=answer.missing)] += 1
            return
        refused = answer.refused
        if error := answer.disagreement:
            result = Result(Verdict.WRONG_ANSWER, error.detail, case=case, expected=answer.value)
            yield Finding(result, blamed=error.role, unit=unit)
            solutions = ()
        for program in solutions:
            result = self._result(program, case, answer, _is_sanitized(unit, stage, case))
            self._count(program, result, answer, unit or 0, stage)
            if result.verdict == Verdict.REFUSED:
                refused += (program.name,)
            if result.failed:
                yield Finding(result, program.name, unit=unit)
        if solutions and answer.value is not None:
            self.tally.reach(Key(Peak.COMPARED), cost, unit or 0)
        self._seen["", case.size, case.shape, tuple(answer.tags), refused] += 1

    def _result(self, program: Program, case: Input[Any], answer: Answer, sanitize: bool) -> Result:
        began, name = time.perf_counter(), program.name
        limit = self._scheduler.time_limit(name, program.settings.time_limit)
        result = self._judge.judge(program, case, answer, limit)
        if sanitize and not result.failed and (checked := self._judge.sanitize(program, result)):
            self.tally.counts[Key(Stat.SANITIZED, name)] += 1
            result = checked
        microseconds = round((time.perf_counter() - began) * 1e6)
        self.tally.counts[Key(Stat.SOLUTION_MICROSECONDS, name)] += microseconds
        return result

    def _count(
        self, program: Program, result: Result, answer: Answer, unit: int, stage: Stage
    ) -> None:
        assert result.case
        name, counts = program.name, self.tally.counts
        self._seen[name, result.case.size, result.case.shape, (stage, *answer.tags), ()] += 1
        if not result.failed:
            self.tally.reach(Key(Peak.SECONDS, name), result.seconds, unit)
            self.tally.reach(Key(Peak.MEGABYTES, name), result.megabytes, unit)
        if result.overflow:
            cost = self._job.problem.codec.cost(result.case.value)
            self.tally.reach(Key(Peak.OVERFLOW, name, result.overflow.place), -cost, unit)
        if result.verdict == Verdict.UNJUDGED:
            counts[Key(Stat.UNJUDGED, name, result.detail)] += 1
        if result.cause == Cause.REVIVED:
            counts[Key(Stat.REVIVALS)] += 1
        if program.muted:
            counts[Key(Stat.MUTED, name)] += 1
        if program.driver_dropped:
            counts[Key(Stat.DRIVER_DROPPED, name)] += 1

    def _admits(self, size: str) -> bool:
        if self._scheduler.admits(size):
            return True
        self.tally.counts[Key(Stat.LEFT_OUT, size=size)] += 1
        return False

    def _book(self, case: Input[Any], seconds: float) -> None:
        scheduler, counts = self._scheduler, self.tally.counts
        if self._job.problem.cases.may_repeat:
            bucket = zlib.crc32(self._judge.stdin(case.value)) % BUCKETS
            counts[Key(Stat.INPUT, name=str(bucket))] += 1
        if scheduler.rations_sizes:
            scheduler.book(case.size, seconds)
            is_slow = case.size in scheduler.slow_sizes
            stat = Stat.SLOW_MICROSECONDS if is_slow else Stat.QUICK_MICROSECONDS
            counts[Key(stat)] += round(seconds * 1e6)


def _is_sanitized(unit: int | None, stage: Stage, case: Input[Any]) -> bool:
    if stage is Stage.GENERATED:  # The largest cases are where arrays end.
        return (unit or 0) % SANITIZE_EVERY == 0 or case.size == "max"
    return stage is not Stage.TINY
