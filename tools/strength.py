"""`make strength`: how many wrong Darkness solutions each kind of search catches."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from darkgrid import Case, InvalidCase, check
from darkgrid.case import Input
from darkgrid.commands.stress import Choice, search_all
from darkgrid.engine.job import Plan
from darkgrid.engine.marking import mark
from darkgrid.impls.darkness.examples import EXAMPLES
from darkgrid.problems.load import load_problem
from darkgrid.problems.programs.load import ProblemOptions
from darkgrid.report.terminal import progress, say, show, table_of
from darkgrid.run.processes import usable_cores
from darkgrid.testsets import load_corpus

HOME = Path(__file__).parents[1] / "strength"
TRIALS = Path(__file__).parent / "trials" / "darkness" / "wrong"
RANDOM_CASES = 3000
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def witnesses() -> dict[Path, Input[Case]]:
    """Return each solution in strength/, with a case that it gets wrong."""
    lines = map(json.loads, (HOME / "witnesses.jsonl").read_text().splitlines())
    return {
        HOME / "solutions" / line["solution"]: Input(
            Case(line["field"], line["moves"]), line["expected"]
        )
        for line in lines
    }


def trial_witnesses() -> dict[Path, Input[Case]]:
    """Return each wrong solution of the trials, with a case that it gets wrong."""
    known = {}
    for solution in sorted(TRIALS.glob("*.cpp")):
        field, moves = map(json.loads, solution.with_suffix(".in").read_text().splitlines())
        known[solution] = Input(Case(field, moves), check(field, moves))
    return known


BATCHES = {"strength": witnesses, "trials": trial_witnesses}


def plain_cases(rng: Random) -> Iterator[Case]:
    """Yield what a contestant's generator makes: random walls and a random walk, of any size."""
    while True:
        side, moves = rng.choices([(5, 10), (12, 100), (50, 2500)], [10, 9, 1])[0]
        rows, cols, density = rng.randint(1, side), rng.randint(2, side), rng.uniform(0, 0.5)
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        board = {cell: "#" if rng.random() < density else "." for cell in cells}
        (r, c), bob = rng.sample(cells, 2)
        board[r, c], board[bob], walk = "A", "B", ""
        for letter in rng.choices(list(STEPS), k=rng.randint(1, moves)):
            if board.get(step := (r + STEPS[letter][0], c + STEPS[letter][1]), "#") != "#":
                (r, c), walk = step, walk + letter
        with suppress(InvalidCase):
            yield Case(["".join(board[r, c] for c in range(cols)) for r in range(rows)], walk)


def main(
    seed: int = 1,
    jobs: Annotated[int, typer.Option(min=1)] = usable_cores(),
    only: Annotated[str | None, typer.Option(help=f"One batch: {' or '.join(BATCHES)}.")] = None,
) -> None:
    if only and only not in BATCHES:
        raise typer.BadParameter(f"choose from {', '.join(BATCHES)}", param_hint="--only")
    for name in [only] if only else BATCHES:
        measure(name, BATCHES[name](), seed, jobs)


def measure(batch: str, known: dict[Path, Input[Case]], seed: int, jobs: int) -> None:
    """Print how many of the `known` solutions each search catches."""
    loaded = load_problem(ProblemOptions(), {})
    problem = loaded.problem
    programs = loaded.build(list(known), jobs, sanitizers=True)
    for program, case in zip(programs, known.values(), strict=True):
        [row] = mark(problem.judge, [program], [case], [problem.judge.answer(case)])
        if row.statuses != ("wrong-answer",):
            raise SystemExit(f"{program.name}: its witness gives {row.statuses[0]} {row.error}")
    plain = list(islice(plain_cases(Random(seed)), RANDOM_CASES))
    searches = {
        "the statement's examples": Choice(tests=[Input(case) for case, _ in EXAMPLES]),
        "the corpus": Choice(tests=[Input(each.case) for each in load_corpus(problem)]),
        f"{RANDOM_CASES:,} plain random cases": Choice(tests=list(map(Input, plain))),
        "stress, with default options": Choice(seed),
    }
    table = table_of([f"search, on the batch {batch}"], [f"caught, of {len(programs)}"])
    for title, choice in searches.items():
        with progress(title) as advance:
            plan = Plan(jobs=jobs, shrink_seconds=None)
            reports = search_all(problem, programs, choice, plan, advance)
        for report in reports:
            report.raise_any_trouble()
        missed = [Path(report.solution).name for report in reports if not report.finding]
        table.add_row(title, str(len(programs) - len(missed)))
    show(table)
    say(f"\nstress misses: {', '.join(missed) or 'none'}")


if __name__ == "__main__":
    typer.run(main)
