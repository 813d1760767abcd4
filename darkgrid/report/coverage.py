"""From a search that has ended to the report of one solution, with its warnings."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from textwrap import indent
from typing import Any

from darkgrid.case import Input, Stage
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import State
from darkgrid.engine.judge import TOO_SLOW
from darkgrid.engine.problem import Problem
from darkgrid.engine.search import ALL, Search
from darkgrid.engine.search_job import BUCKETS
from darkgrid.engine.statistics import Key, Peak, Stat, Totals
from darkgrid.engine.store.findings import name_for
from darkgrid.files import replacing
from darkgrid.impls.errors import InputError
from darkgrid.report.stress import Coverage, Report
from darkgrid.result import Result, Verdict
from darkgrid.run import CompileError, Program
from darkgrid.text import counted

NEAR_TIME, NEAR_MEMORY = 0.5, 0.8  # Shares of the limits. A judge's machine may be slower.
FEW = 200  # Generated cases.
MOST_OVERFLOWS = 3
SHORT_CASE = 200  # Characters.
SMALL_COST = 100  # A case within this cost is small enough, however shrinking ended.


def report_of_unbuilt(problem: Problem[Any], program: Program, seed: int) -> Report:
    """A missing compiler or an unreadable file is no fault of the solution's."""
    verdict = Verdict.COMPILE_ERROR if isinstance(program.error, CompileError) else Verdict.UNJUDGED
    found = Finding(Result(verdict, str(program.error)), program.name)
    nothing = Coverage(sizes=dict.fromkeys(problem.cases.sizes, 0))
    source = program.spec.source
    hints = tuple(filter(None, [problem.view.doubt(source.text)])) if source else ()
    return Report(problem, program.name, seed, finding=found, coverage=nothing, hints=hints)


def report_of(
    search: Search, state: State, program: Program, seed: int, common: Sequence[str]
) -> Report:
    problem, name = search.problem, program.name
    found = search.findings.get(name) or search.findings.get(ALL)
    coverage = _coverage(search, state, name, with_slowest=not found)
    warnings = [*common, *program.notes, *search.warnings[name]]
    warnings += _gaps(search, state, coverage)
    if not state.interrupted:
        warnings += _overflows(search, state, program)
    if Totals(state.tally, name).of(Stat.DRIVER_DROPPED):
        warnings.append(
            "it behaves otherwise in a new process, so each case got one; that is slower"
        )

    generated = coverage.stages.get(Stage.GENERATED, 0)
    different = len(Totals(state.tally).names(Stat.INPUT))
    if found:
        warnings += _doubts_of_a_failure(problem, program, found)
    elif 0 < different < min(generated, BUCKETS) / 4:
        warnings.append(f"its {generated:,} generated inputs were only {different} different ones")
        stages = coverage.stages | {str(Stage.GENERATED): different}
        coverage = replace(coverage, cases=sum(stages.values()), stages=stages)
    elif search.scheduler.is_default and generated < FEW:
        warnings.append(f"there was time for under {FEW} generated cases; give --seconds for more")
    if not found and not state.interrupted:
        warnings += _doubts_of_a_pass(program, coverage, Totals(state.tally, name))
    return Report(
        problem,
        name,
        seed,
        program.build.language,
        found,
        coverage=coverage,
        seconds=search.scheduler.accounts[name].spent,
        warnings=tuple(dict.fromkeys(warnings)),
        interrupted=state.interrupted,
    )


def _coverage(search: Search, state: State, name: str, with_slowest: bool) -> Coverage:
    problem, totals, peaks = search.problem, Totals(state.tally, name), state.tally.peaks
    slowest = _case_at(search, state, Key(Peak.SECONDS, name)) if with_slowest else None
    unjudged = {why: totals.of(Stat.UNJUDGED, why) for why in totals.names(Stat.UNJUDGED)}
    return Coverage(
        cases=totals.of(Stat.CASES),
        stages={str(stage): count for stage in Stage if (count := totals.of(Stat.TAG, stage))},
        sizes={s: totals.of(Stat.CASES, size=s) for s in [*problem.cases.sizes, *totals.sizes]},
        shapes={shape: totals.of(Stat.CASES, shape=shape) for shape in totals.shapes},
        tags={tag: totals.of(Stat.TAG, tag) for tag in problem.judge.tag_titles},
        sanitized=totals.of(Stat.SANITIZED),
        overflows=tuple(str(key.name) for key in _overflow_keys(state, name)),
        unjudged=unjudged,
        judged=totals.of(Stat.CASES) > sum(unjudged.values()),
        discarded=Totals(state.tally).of(Stat.DISCARDED),
        slowest=slowest and slowest.value,
        slowest_seconds=peaks.get(Key(Peak.SECONDS, name), (0.0, 0))[0],
        peak_megabytes=peaks.get(Key(Peak.MEGABYTES, name), (0.0, 0))[0],
    )


def _case_at(search: Search, state: State, peak: Key) -> Input[Any] | None:
    if peak in state.tally.peaks:
        unit = state.tally.peaks[peak][1]
        with suppress(InputError):
            return next((case for _, _, case in search.stream.cases(range(unit, unit + 1))), None)
    return None


def _overflow_keys(state: State, name: str) -> list[Key]:
    return [key for key in state.tally.peaks if key[:2] == (Peak.OVERFLOW, name)][:MOST_OVERFLOWS]


def _overflows(search: Search, state: State, program: Program) -> Iterator[str]:
    """Yield each line that has overflowed, with the smallest case on which it did."""
    problem = search.problem
    for key in _overflow_keys(state, program.name):
        with program:
            case = _case_at(search, state, key)
            run = problem.judge.sanitize(program, Result(case=case))
        what = f": {run.overflow.description}" if run and run.overflow else ""
        yield f"{key.name}: signed overflow{what}{_where_to_see(search, case)}"


def _where_to_see(search: Search, case: Input[Any] | None) -> str:
    """Return the case itself if it is short, and else its size and the file that it is saved in."""
    if not case:
        return ""
    problem, shown = search.problem, search.problem.view.show(case.value)
    if len(shown) <= SHORT_CASE:
        return f", on this input:\n{indent(shown.rstrip(), '    ')}"
    size = problem.view.describe_size(case.value)
    if not search.plan.out:
        return f", on {size}, which begins:\n{indent(shown[:SHORT_CASE], '    ')}"
    path = search.plan.out / f"overflow-{name_for(problem.codec.encode(case.value))}.in"
    try:
        with replacing(path) as file:
            file.write(problem.judge.stdin(case.value))
    except (InputError, OSError) as error:
        return f", on {size}, which is not saved: {error}"
    return f", on {size}, which is saved as {path}"


def _gaps(search: Search, state: State, coverage: Coverage) -> Iterator[str]:
    """Yield how many cases were not judged, and why."""
    problem, totals = search.problem, Totals(state.tally)
    for why, count in coverage.unjudged.items():
        rest = f"{counted(count, 'case')} got checked for crashes and time alone"
        if not problem.judge.compares:
            yield f"no outputs were compared, as there is no --ref or --checker: {rest}"
        elif why == TOO_SLOW:
            case = _case_at(search, state, Key(Peak.COMPARED))
            most = f"up to {problem.view.describe_size(case.value)}" if case else "on no case"
            yield f"{why}: outputs were compared {most}; {rest}"
        else:
            yield f"{counted(count, 'case')} could not be judged: {why}"
    for why in totals.names(Stat.DISCARDED):
        yield f"discarded {counted(totals.of(Stat.DISCARDED, why), 'input')}: {why}"


def _doubts_of_a_failure(problem: Problem[Any], program: Program, found: Finding) -> Iterator[str]:
    if program.build.caveat:
        yield program.build.caveat
    if found.unsaved:
        yield f"the finding is not saved: {found.unsaved}"
    if found.verdict == Verdict.WRONG_ANSWER and problem.judge.caveat:
        yield problem.judge.caveat
    if found.out_of_time and found.case and problem.codec.cost(found.case.value) > SMALL_COST:
        yield "shrinking ran out of time; more --shrink-seconds may give a smaller case"


def _doubts_of_a_pass(program: Program, coverage: Coverage, totals: Totals) -> Iterator[str]:
    limits = program.settings
    if totals.of(Stat.MUTED):
        yield "its printing made it slow, so that was thrown away; a judge may not do so"
    if program.sanitized and coverage.cases and not coverage.sanitized:
        yield "ran without sanitizers, as that build answered no case on this system"
    if (seconds := coverage.slowest_seconds) > NEAR_TIME * limits.time_limit:
        yield f"near the time limit: its slowest case took {seconds:.2f} s of {limits.time_limit:g}"
    if (megabytes := coverage.peak_megabytes) > NEAR_MEMORY * limits.memory_limit:
        yield f"near the memory limit: it used {megabytes:.0f} MB of {limits.memory_limit}"
