"""`darkgrid bench`: solutions, ranked by speed."""

from pathlib import Path
from typing import Annotated

import typer

from darkgrid.cli import options
from darkgrid.cli.groups import limit_options, problem_options, with_groups
from darkgrid.commands.bench import bench
from darkgrid.engine.solutions import submissions_in
from darkgrid.engine.store.findings import DEFAULT_FOLDER
from darkgrid.impls.errors import InputError
from darkgrid.plots import check_plot_path
from darkgrid.problems.load import Limits, load_problem
from darkgrid.problems.programs.load import ProblemOptions
from darkgrid.report.ranking import plot_curves, ranking_as_json, show_ranking
from darkgrid.report.terminal import BAD_INPUT, FOUND, choose_seed, note, progress, say_json
from darkgrid.result import Verdict
from darkgrid.run.processes import usable_cores

app = typer.Typer()


@app.command("bench")
@with_groups(problem=problem_options, limits=limit_options)
def command(
    problem: ProblemOptions,
    limits: Limits,
    solutions: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SOLUTION...", help="As for `stress`. Default: just the solvers."),
    ] = None,
    search: Annotated[
        float | None,
        options.search(
            "Look this long for each one's slowest case, and save it.",
            "SECONDS",
            callback=options.positive,
        ),
    ] = None,
    seed: options.Seed = None,
    jobs: Annotated[
        int | None,
        options.search("For compiling. Timing is always done alone.", "N", "--jobs", "-j", min=1),
    ] = None,
    plot: Annotated[Path | None, options.output("Draw time against size here.", "FILE")] = None,
    out: options.Findings = DEFAULT_FOLDER,
    force: options.Force = False,
    as_json: options.Json = False,
) -> None:
    """Rank solutions by speed on the largest cases, beside the three solvers or the reference."""
    files = submissions_in(solutions or (), lambda text: note(f"warning: {text}"))
    if problem and not problem.makes_inputs:
        raise InputError("there are no inputs to time; give --samples, --input, --gen or --problem")
    if plot:
        check_plot_path(plot, force)
    seed, jobs = choose_seed(seed), jobs or usable_cores()
    loaded = load_problem(problem, limits, jobs=jobs, solutions=files)
    with loaded.problem, progress("bench") as on_progress:
        programs = loaded.build(files, jobs)
        if len(programs) == 1 and programs[0].error:
            raise programs[0].error
        ranking = bench(
            loaded,
            programs,
            seed,
            search_seconds=search,
            out=out,
            plots=bool(plot),
            on_progress=on_progress,
        )
    for warning in ranking.warnings:
        note(f"warning: {warning}")
    if as_json:
        say_json({"seed": seed} | ranking_as_json(ranking))
    else:
        show_ranking(ranking)
    if plot:
        plot_curves(plot, ranking.curves)
        note(f"wrote {plot}")
    # A user's reference may be too slow for these cases, but a game's solvers must be right.
    statuses = {row.status for row in ranking.rows if Path(row.name) in files or not problem}
    statuses -= {Verdict.PASSED, Verdict.REFUSED}
    if statuses:
        raise typer.Exit(BAD_INPUT if statuses == {Verdict.UNJUDGED} else FOUND)
