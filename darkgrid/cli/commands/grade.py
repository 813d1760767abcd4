"""`darkgrid grade`: what a test set lets through."""

from pathlib import Path
from typing import Annotated, Any

import typer

from darkgrid.cli import options
from darkgrid.cli.groups import limit_options, problem_options, with_groups
from darkgrid.cli.writing import CaseFormat
from darkgrid.commands.grade import Effort, grade, read_tests
from darkgrid.engine.solutions import submissions_in
from darkgrid.impls.errors import InputError
from darkgrid.problems.load import Limits, load_problem
from darkgrid.problems.programs.load import ProblemOptions
from darkgrid.problems.writers import Destination, Written
from darkgrid.report import grade as report
from darkgrid.report.terminal import BAD_INPUT, FOUND, note, progress, say, say_json
from darkgrid.result import Verdict
from darkgrid.run.processes import usable_cores
from darkgrid.testsets.finishing import MOST_ADDED
from darkgrid.testsets.grading import Grade
from darkgrid.testsets.mutants import Fate
from darkgrid.text import counted

SECONDS, MUTANT_SECONDS = 10, 60

app = typer.Typer()


@app.command("grade")
@with_groups(problem=problem_options, limits=limit_options)
def command(
    problem: ProblemOptions,
    limits: Limits,
    tests: Annotated[
        Path | None,
        typer.Argument(metavar="TESTS", help="Cases in any format; a folder; or - for stdin."),
    ] = None,
    more: Annotated[list[Path] | None, typer.Argument(metavar="SOLUTION", hidden=True)] = None,
    against: Annotated[
        list[Path] | None,
        typer.Option(metavar="SOLUTION ...", help="Solutions, or a folder, to run on the set."),
    ] = None,
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Try the set on small changes to the reference.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Exit 1 if a fault, mutant or solution passes.")
    ] = False,
    seconds: Annotated[
        float | None,
        options.search(
            f"How long to look for a test that fails each solution. Default: {SECONDS}. "
            f"With --mutants, the time for everything. Default: {MUTANT_SECONDS}.",
            "S",
            callback=options.positive,
        ),
    ] = None,
    seed: Annotated[int, options.search("The seed of that search.", "N")] = 0,
    jobs: Annotated[
        int | None,
        options.search(
            "How many processes to use. Default: 1, or with --mutants one for each core.",
            "N",
            "--jobs",
            "-j",
            min=1,
        ),
    ] = None,
    extra: Annotated[
        str | None, options.output("Write the missing tests here.", "PATH", "--complete")
    ] = None,
    write: Annotated[
        str | None, options.output("Write the whole set, finished, here.", "PATH")
    ] = None,
    add: Annotated[
        int | None,
        options.output(f"The most tests that --mutants adds. Default: {MOST_ADDED}.", "N", min=1),
    ] = None,
    format: CaseFormat = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Check a test set or a package, and say which faults and solutions it lets through."""
    if problem.problem and against and tests:
        more = [tests, *(more or ())]
        tests = None
    if bool(tests) == bool(problem.problem):
        raise InputError("give either TESTS, or a package with --problem DIR")
    if more and not against:
        raise InputError(f"{more[0]}: grade takes one file or folder; solutions follow --against")
    if add and not (mutants and (extra or write)):
        raise InputError("--add limits the tests that --mutants adds; give --mutants and --write")
    _check_places(extra, write)
    seconds = seconds or (MUTANT_SECONDS if mutants else SECONDS)
    jobs = jobs or (usable_cores() if mutants else 1)
    named = [*(against or ()), *(more or ())]
    files = submissions_in(named, _warn)

    loaded = load_problem(problem, limits, tests, jobs, files)
    writer, source = loaded.writer, tests or Path(problem.problem or "")
    for place in filter(None, [extra, write]):
        writer.check(Destination(place, format, force, source), whole=place == write)
    warnings: list[str] = []
    with loaded.problem:
        with progress("grading") as on_progress:
            cases = read_tests(loaded.problem, tests, warnings) if tests else loaded.tests
            solutions = loaded.build(files, jobs)
            if len(files) == 1 and files == named and solutions[0].error:
                raise solutions[0].error
            completes = bool(extra or write)
            effort = Effort(seconds, seed, jobs, on_progress, completes, mutants, add or MOST_ADDED)
            result = grade(loaded, cases, solutions, effort)
        if not as_json:
            say(report.as_text(result))
        if extra and result.extra:
            writer.write(result, result.extra, Destination(extra, format, force, source))
            note(f"wrote {counted(len(result.extra), 'extra case')} to {extra}")
        elif extra:
            note(f"there is no case to add, so {extra} was not written")
        written = Written(0)
        if write:
            written = writer.write_whole(
                result, solutions, Destination(write, format, force, source, jobs)
            )
            note(f"wrote {counted(written.cases, 'case')} to {write}")

    warnings += [*result.notes, *written.notes]
    for text in warnings:
        _warn(text)
    for name in result.unbroken:
        note(f"{name}: no case was found that fails it")
    if as_json:
        added = len(result.extra) if extra else 0
        facts = {"added": added, "written": written.cases, "warnings": warnings}
        say_json(report.as_json(result) | facts)
    if written.fault:
        raise InputError(written.fault)
    if errors := [row.error for row in result.marks if row.error and Path(row.name) in named]:
        note("\n".join(errors))
        raise typer.Exit(BAD_INPUT)
    raise typer.Exit(_exit_status(result, files, strict))


def _warn(text: str) -> None:
    note(f"warning: {text}")


def _check_places(extra: str | None, write: str | None) -> None:
    for option, place in ("--complete", extra), ("--write", write):
        if place in ("-", ""):
            raise InputError(f"{option} needs a file or a folder, as the grade goes to stdout")
    if extra and write and Path(extra).resolve() == Path(write).resolve():
        raise InputError(f"{write}: --complete and --write each need a place of their own")


def _exit_status(result: Grade[Any], files: list[Path], strict: bool) -> int:
    if result.wrong or result.complaints or result.illegal or result.misjudged:
        return FOUND
    if result.marks and all(set(row.statuses) == {Verdict.UNJUDGED} for row in result.marks):
        return BAD_INPUT
    passing = [row for row in result.marks if row.passes and Path(row.name) in files]
    exposed = result.mutants and result.mutants.count(Fate.EXPOSED)
    return FOUND if strict and (result.missed or passing or exposed) else 0
