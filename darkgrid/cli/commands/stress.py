"""`darkgrid stress`: the smallest case that breaks each solution."""

import shlex
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from darkgrid.cli import options
from darkgrid.cli.campaigns import seed_for
from darkgrid.cli.groups import limit_options, problem_options, with_groups
from darkgrid.commands.stress import Choice, stress
from darkgrid.engine.background import HeaderBuild
from darkgrid.engine.job import Plan
from darkgrid.engine.solutions import submissions_in
from darkgrid.engine.store.findings import DEFAULT_FOLDER
from darkgrid.files import check_file
from darkgrid.pages import check_page_path
from darkgrid.problems.load import Limits
from darkgrid.problems.programs.load import ProblemOptions
from darkgrid.report import feedback
from darkgrid.report.stress import Report
from darkgrid.report.terminal import BAD_INPUT, FOUND, INTERRUPTED, note, progress, say, say_json
from darkgrid.result import Verdict
from darkgrid.run.processes import usable_cores
from darkgrid.text import quoted

app = typer.Typer()

EXAMPLE = "Example: darkgrid stress sol.cpp --ref brute.py --samples samples/"
NO_VERDICT = Verdict.COMPILE_ERROR, Verdict.PROBLEM_ERROR, Verdict.UNJUDGED


@app.command("stress", epilog=EXAMPLE)
@with_groups(problem=problem_options, limits=limit_options)
def command(
    solutions: Annotated[
        list[Path],
        typer.Argument(metavar="SOLUTION...", help="Programs, classes, or a folder of them."),
    ],
    problem: ProblemOptions,
    limits: Limits,
    seed: options.Seed = None,
    seconds: options.Seconds = None,
    cases: options.Cases = None,
    tests: Annotated[
        Path | None, options.search("Replay and shrink just these cases.", "PATH")
    ] = None,
    shrink_seconds: options.ShrinkSeconds = 10.0,
    jobs: Annotated[
        int | None,
        options.search(
            "Processes. Default: 1; for several, all cores.", "N", "--jobs", "-j", min=1
        ),
    ] = None,
    scheduler: options.Scheduler = None,
    checkpoint: options.Checkpoint = None,
    out: options.Findings = DEFAULT_FOLDER,
    html: Annotated[
        Path | None, options.output("Write a page here; for several, a folder of pages.", "PATH")
    ] = None,
    csv: Annotated[
        Path | None, options.output("Write a row for each solution here.", "FILE")
    ] = None,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Find the smallest case that breaks your solution. Searches for 10 s by default."""
    files = submissions_in(solutions, lambda text: note(f"warning: {text}"))
    is_class = len(files) > 1 or files != solutions[:1]
    pages = feedback.page_paths(html or out / "feedback", files) if is_class else [html]
    for path in filter(None, pages):
        check_page_path(path, force=force)
    if csv:
        check_file(csv, force=force)
    jobs = jobs or (usable_cores() if is_class else 1)
    plan = Plan(seconds, jobs, scheduler, checkpoint, out, shrink_seconds)
    choice = Choice((seed or 0) if tests else seed_for(seed, checkpoint), cases)
    again = vars(problem.for_a_replay()) | {**limits, "out": None if out == DEFAULT_FOLDER else out}
    with HeaderBuild() as header:
        with progress("stress") as on_progress:
            reports = stress(
                files, problem, limits, choice, tests, plan, on_progress, is_class, header.start
            )
        reports = [_with_replay(report, again) for report in reports]
        if any(report.status == Verdict.PROBLEM_ERROR for report in reports):
            is_class = False
        _print(reports, is_class, as_json)
        if header.is_awaited and not reports[0].interrupted:
            sys.stdout.flush()
            note("precompiling <bits/stdc++.h> for these flags, so that later runs start sooner")
            header.wait()
    for page, report in zip(pages, reports, strict=True):
        if page:
            feedback.write_feedback(page, report, force)
    if page := pages[0]:
        note(f"wrote a page for each to {page.parent}" if len(pages) > 1 else f"wrote {page}")
    if csv:
        feedback.write_csv(csv, reports, pages)
        note(f"wrote {csv}")
    raise typer.Exit(_exit_status(reports, is_class))


def _print(reports: list[Report], is_class: bool, as_json: bool) -> None:
    for warning in dict.fromkeys(text for report in reports for text in report.warnings):
        whose = [report.solution for report in reports if warning in report.warnings]
        if len(whose) < len(reports):
            note(f"warning: {', '.join(whose)}: {warning}")
        else:
            note(f"warning: {warning}")
    is_an_error = not is_class and reports[0].status in NO_VERDICT
    if is_an_error:
        note(str(reports[0]))
    if as_json:
        for report in reports:
            say_json(report.as_json())
    elif is_class:
        feedback.show_class(reports)
    elif not is_an_error:
        say(str(reports[0]))


def _exit_status(reports: list[Report], is_class: bool) -> int:
    if any(report.interrupted for report in reports):
        return INTERRUPTED
    statuses = {report.status for report in reports} - {Verdict.PASSED}
    if not statuses:
        return 0
    # In a class, a file that does not compile has failed like any other.
    no_verdict = {Verdict.UNJUDGED} if is_class else set(NO_VERDICT)
    return BAD_INPUT if statuses <= no_verdict else FOUND


def _with_replay(report: Report, given: dict[str, Any]) -> Report:
    """Return the report with the command that runs its saved case under the `given` options."""
    if not report.saved or report.status == Verdict.PROBLEM_ERROR:
        return report
    path = report.problem.codec.replayed_from(report.saved, report.counterexample)
    words = ["darkgrid stress", quoted(report.solution), "--tests", quoted(path)]
    for name, value in given.items():
        if value not in (None, "", ()):
            text = f"{value:g}" if isinstance(value, float) else str(value)
            words += [f"--{name.replace('_', '-')}", shlex.quote(text)]
    return replace(report, replay=" ".join(words))
