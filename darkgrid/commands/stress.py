"""`stress`: from solutions to the smallest case that breaks each, or to what it survived."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from darkgrid.case import Input, Stage
from darkgrid.commands.study import may_be_undefined, study_all
from darkgrid.engine.background import SanitizedBuild
from darkgrid.engine.finding import Finding
from darkgrid.engine.job import Plan, Progress, check_count, unwatched
from darkgrid.engine.problem import Problem
from darkgrid.engine.search import Search
from darkgrid.engine.solutions import Given, name_given
from darkgrid.engine.store.checkpoint import read_checkpoint
from darkgrid.engine.store.findings import Earlier, earlier_findings, save_finding
from darkgrid.engine.streams import Chain, Listed, Seeded, Stream
from darkgrid.files import check_folder
from darkgrid.impls.errors import InputError
from darkgrid.problems.load import Limits, Tests, load_problem
from darkgrid.problems.programs.assemble import assemble
from darkgrid.problems.programs.load import ProblemOptions
from darkgrid.problems.programs.problem import ProgramProblem, Rules
from darkgrid.report.coverage import report_of, report_of_unbuilt
from darkgrid.report.stress import Report
from darkgrid.result import JudgeError
from darkgrid.run import CompileError, Program

GROUP = 10  # Solutions that run together. Each keeps a process in every worker.


@dataclass(frozen=True)
class Choice:
    """Which cases to run: just `tests`; or earlier findings, known cases and those of `seed`."""

    seed: int = 0
    most: int | None = None
    tests: Sequence[Input[Any]] | None = None

    def __post_init__(self) -> None:
        check_count("cases", self.most)


def stress(
    solutions: Sequence[Given],
    options: ProblemOptions,
    limits: Limits,
    choice: Choice,
    tests: Tests | None,
    plan: Plan,
    on_progress: Progress = unwatched,
    is_class: bool = False,
    on_built: Callable[[Sequence[Program]], None] = lambda programs: None,
) -> list[Report]:
    """Return a report for each solution. In a class, a file that cannot be opened gets one too."""
    if options and not options.makes_inputs and tests is None:
        raise InputError("there are no inputs to try; give --samples, --input, --gen or --tests")
    try:
        loaded = load_problem(options, limits, tests, plan.jobs, solutions)
    except JudgeError as fault:
        return _blaming(fault, assemble(ProgramProblem(Rules())), solutions, choice, plan)
    with loaded.problem as problem:
        on_progress(0, "compiling")
        is_in_a_hurry = len(solutions) == 1 and not (plan.checkpoint or plan.scheduler)
        programs = loaded.build(solutions, plan.jobs, sanitizers=not is_in_a_hurry)
        on_built(programs)
        error = programs[0].error
        if error and not is_class and not isinstance(error, CompileError):
            raise error
        if all(program.error for program in programs):
            return [report_of_unbuilt(problem, program, choice.seed) for program in programs]
        warnings: list[str] = []
        try:
            if tests is not None:
                choice = replace(choice, tests=loaded.read(tests, warnings))
            if is_in_a_hurry:
                reports = [_search_one(problem, programs[0], choice, plan, on_progress, warnings)]
            else:
                reports = search_all(problem, programs, choice, plan, on_progress, warnings)
        except JudgeError as fault:
            return _blaming(fault, problem, solutions, choice, plan)
        return study_all(reports, programs, plan)


def _search_one(
    problem: Problem[Any],
    program: Program,
    choice: Choice,
    plan: Plan,
    on_progress: Progress,
    warnings: list[str],
) -> Report:
    """Try the saved counterexamples first, and do not wait for the sanitized build to begin."""
    if choice.tests is None and (earlier := _earlier(problem, plan, [])):
        own = [each.case for each in earlier if each.shrunk_for and program.name in each.shrunk_for]
        stream = Listed(problem.codec, own, Stage.FINDINGS)
        only_look = replace(plan, jobs=1, out=None, shrink_seconds=None)
        search = Search(problem, stream, [program], only_look, len(own), earlier=earlier)
        state = search.run()
        if state.interrupted:
            raise KeyboardInterrupt
        if (found := search.findings.get(program.name)) and found.is_old:
            search.findings[program.name], _ = save_finding(problem, plan.out, found)
            return report_of(search, state, program, choice.seed, [*warnings, *problem.notes])

    search_it = partial(search_all, problem, [program], choice, plan, on_progress, warnings)
    with SanitizedBuild(program) as build:
        if not build.is_ready():
            [report] = search_it(gives_up=build.is_ready)
            if report.finding or report.interrupted:
                if not report.interrupted and (build.is_ready() or may_be_undefined(report)):
                    build.wait()
                return report
        on_progress(0, "compiling with sanitizers")
        build.wait()
    return search_it()[0]  # From the first case again, so that the sanitizers miss none.


def _blaming(
    fault: JudgeError, problem: Problem[Any], solutions: Sequence[Given], choice: Choice, plan: Plan
) -> list[Report]:
    found, _ = save_finding(problem, plan.out, Finding.of(fault))
    return [Report(problem, name_given(each), choice.seed, finding=found) for each in solutions]


def search_all(
    problem: Problem[Any],
    programs: Sequence[Program],
    choice: Choice,
    plan: Plan,
    on_progress: Progress = unwatched,
    warnings: Sequence[str] = (),
    gives_up: Callable[[], bool] = lambda: False,
) -> list[Report]:
    """Put all the programs to the same cases. After Ctrl-C, the reports have what was found."""
    common = [*warnings, *problem.prepare(choice.tests or ())]
    earlier = _earlier(problem, plan, common) if choice.tests is None else []
    stream, known = _stream(problem, programs, choice, plan, earlier, common)
    size = len(programs) if plan.checkpoint else GROUP
    reports: list[Report] = []
    for start in range(0, len(programs), size):
        group = programs[start : start + size]
        if any(report.interrupted for report in reports):
            reports += [Report(problem, each.name, choice.seed, interrupted=True) for each in group]
            continue

        def advance(done: float, status: str, start: int = start, count: int = len(group)) -> None:
            on_progress((start + done * count) / len(programs), status)

        built = [program for program in group if not program.error]
        search = Search(
            problem,
            stream,
            built,
            plan,
            known,
            on_progress=advance,
            earlier=earlier,
            gives_up=gives_up,
        )
        state = search.run() if built else None
        for program in group:
            if state and not program.error:
                reports.append(report_of(search, state, program, choice.seed, common))
            else:
                reports.append(report_of_unbuilt(problem, program, choice.seed))
    if reports[-1].interrupted and not any(report.finding or report.cases for report in reports):
        raise KeyboardInterrupt
    return reports


def _stream(
    problem: Problem[Any],
    programs: Sequence[Program],
    choice: Choice,
    plan: Plan,
    saved: Sequence[Earlier],
    warnings: list[str],
) -> tuple[Stream, int]:
    """Return the cases, and how many of the first are run whatever the clock says."""
    cases, codec = problem.cases, problem.codec
    built = [program for program in programs if not program.error]
    options: dict[str, Any] = {
        "command": "stress",
        "generators": cases.fingerprint(),
        "solutions": [f"{program.name} {program.identity}" for program in built],
        "settings": asdict(built[0].settings) if built else None,
    }
    if choice.tests is not None:
        warnings += _corrections(problem, choice.tests)
        tests = Listed(codec, choice.tests)
        return Chain([tests], tests.options | options, choice.most), 0

    earlier: list[Input[Any] | None] = [each.case for each in saved]
    if plan.checkpoint and (sitting := read_checkpoint(plan.checkpoint)):
        count = sitting.options.get("earlier findings", 0)  # The units must keep their numbers.
        earlier = [*earlier, *[None] * count][:count]
    known = cases.known()
    if choice.most is not None and choice.most < len(known):
        warnings.append(f"{choice.most} is fewer than the {len(known)} known cases")
    seeded = Seeded(cases, choice.seed, choice.most if cases.length is None else cases.length)
    streams: list[Stream] = [
        Listed(codec, earlier, Stage.FINDINGS),
        Listed(codec, known, Stage.CORPUS),
        Listed(codec, list(islice(cases.small(), cases.openers)), Stage.TINY),
        seeded,
    ]
    options = seeded.options | options | {"earlier findings": len(earlier)}
    return Chain(streams, options, choice.most), len(earlier) + len(known)


def _corrections(problem: Problem[Any], tests: Sequence[Input[Any]]) -> list[str]:
    judge, corrections = problem.judge, []
    for case in tests:
        if case.answer and (right := judge.correction(case, judge.answer(case))):
            stated, right = case.answer.strip()[:60], right.strip()[:60]
            corrections.append(f'{case.place}: it expects "{stated}", but "{right}" is right')
    return corrections


def _earlier(problem: Problem[Any], plan: Plan, warnings: list[str]) -> list[Earlier]:
    """Return the saved findings whose cases are legal, the smallest first."""
    if not plan.out:
        return []
    check_folder(plan.out)
    saved = earlier_findings(plan.out, problem, warnings)
    legal = [each for each in saved if problem.is_legal(each.case)]
    return sorted(legal, key=lambda each: problem.codec.cost(each.case.value))
