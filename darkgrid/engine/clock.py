"""Timing one program: its best time on each case, up to its first failure."""

import math
import statistics
import time
from collections.abc import Iterable
from itertools import count
from random import Random
from typing import Any

from darkgrid.case import Input
from darkgrid.engine.finding import Finding
from darkgrid.engine.judge import NOT_ASKED, Answer
from darkgrid.engine.minimize import Minimizer
from darkgrid.engine.problem import Problem
from darkgrid.result import Result, Verdict
from darkgrid.run import CompileError, Program

ROUNDS = 3
ENOUGH_SECONDS = 0.1  # A run this long is steady, and is not made again.
START_RUNS = 7
RESOLUTION = 1e-6
DRAWN_SHARE = 0.4  # Of the search for a slow case; the rest climbs from the slowest of those.


class Clock:
    def __init__(self, problem: Problem[Any], program: Program, trivial: Input[Any] | None) -> None:
        """The program's time on the `trivial` case is its start-up, which other times leave out."""
        self.name, self._problem, self._program = program.name, problem, program
        self.seconds: dict[Input[Any], float] = {}
        self.refused: set[Input[Any]] = set()
        self.megabytes = self.start = 0.0
        self.failure: Result | None = None
        if program.error:
            is_its_fault = isinstance(program.error, CompileError)
            verdict = Verdict.COMPILE_ERROR if is_its_fault else Verdict.UNJUDGED
            self.failure = Result(verdict, str(program.error))
        elif trivial:
            self.start = self._best_of(trivial, START_RUNS, default=0.0)

    @property
    def slowest(self) -> Input[Any] | None:
        return max(self.seconds, key=self.seconds.__getitem__, default=None)

    def median(self, cases: Iterable[Input[Any]]) -> float:
        return statistics.median(self.seconds[case] for case in cases)

    def time(self, case: Input[Any], answer: Answer) -> None:
        if self.failure or case in self.refused or self.seconds.get(case, 0) > ENOUGH_SECONDS:
            return
        run = self._run(case, answer)
        if run.failed and not self._program.spec.pickled:
            run = Minimizer(self._problem, self._program, Finding(run, self.name)).confirm()
        self.megabytes = max(self.megabytes, run.megabytes)
        if run.verdict == Verdict.REFUSED:
            self.refused.add(case)
            return
        solving = max(run.seconds - self.start, RESOLUTION)
        self.seconds[case] = min(solving, self.seconds.get(case, math.inf))
        self.failure = run if run.failed else None

    def climb(self, seed: int, first_index: int, seconds: float) -> None:
        """Search for a slower case. One that seems slowest is timed again before it is believed."""
        cases, rng, began = self._problem.cases, Random(seed), time.monotonic()
        for index in count(first_index):
            spent, slowest = time.monotonic() - began, self.slowest
            if self.failure or not slowest or spent > seconds:
                return
            case = cases.neighbour(slowest, rng) if spent > DRAWN_SHARE * seconds else None
            case = case or cases.largest(seed, index)
            if case in self.seconds or (answer := self._problem.judge.answer(case)).discarded:
                continue
            for _ in range(ROUNDS):
                self.time(case, answer)
                if not self.failure and self.seconds.get(case, 0) <= self.seconds[slowest]:
                    self.seconds.pop(case, None)
                    break

    def curve(self, cases: Iterable[tuple[int, Input[Any]]]) -> list[tuple[int, float]]:
        """Return its times while it is right. They keep the start-up, or the least were noise."""
        points = []
        for value, case in () if self._program.error else cases:
            run = self._run(case, self._problem.judge.answer(case))
            if run.failed or run.verdict == Verdict.REFUSED:
                break
            seconds = run.seconds
            if seconds < ENOUGH_SECONDS:
                seconds = min(seconds, self._best_of(case, 2 * ROUNDS, default=seconds))
            points.append((value, max(seconds, RESOLUTION)))
        return points

    def _best_of(self, case: Input[Any], runs: int, default: float) -> float:
        times = []
        for _ in range(runs):
            if (run := self._run(case, NOT_ASKED)).failed or run.verdict == Verdict.REFUSED:
                break
            times.append(run.seconds)
        return min(times, default=default)

    def _run(self, case: Input[Any], answer: Answer) -> Result:
        return self._problem.judge.judge(self._program, case, answer)
