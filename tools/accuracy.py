"""`make accuracy`: how well darkgrid does on the problems in tools/trials.

Each trial runs the `darkgrid` command as a user would, with default options and one seed.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from darkgrid.format import parse_format

TRIALS = Path(__file__).with_name("trials")
SMALL_ARGUMENTS = 60  # Characters.
SMALL_HIDDEN_INPUT = 20  # Tokens.
MOST_TESTS = 40

Outcomes = Iterator[tuple[str, bool, str]]  # What was asked for, whether it holds, and a remark.


def darkgrid(*words: object) -> dict[str, Any]:
    command = [sys.executable, "-m", "darkgrid", *map(str, words), "--seed=1", "--json"]
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    return json.loads(run.stdout) if run.stdout else {"status": run.stderr.strip()}


def accepts(validator: Path, text: str) -> bool:
    run = subprocess.run([sys.executable, validator], input=text.encode(), capture_output=True)
    return run.returncode == 0


def only(folder: Path, pattern: str) -> Path:
    [path] = folder.glob(pattern)
    return path


def stress_both(
    right: Path, wrong: Path, options: list[object], is_good: Callable[[str], bool]
) -> Outcomes:
    report = darkgrid("stress", wrong, *options)
    text = (report.get("counterexample") or {}).get("input", "")
    is_broken = report["status"] in ("wrong-answer", "crash", "time-limit")
    remark = f"{report['status']} {text!r:.100}"
    yield "wrong ones get a small legal input", is_broken and is_good(text), remark
    report = darkgrid("stress", right, *options)
    remark = f"{report['status']} {report.get('counterexample') or report.get('cases')!s:.100}"
    yield "right ones pass", report["status"] == "passed", remark


def stress_program(folder: Path, *options: object) -> Outcomes:
    most = 2 * len((folder / "smallest.in").read_text().split())

    def is_good(text: str) -> bool:
        return len(text.split()) <= most and accepts(folder / "validator.py", text)

    right, wrong = only(folder, "right.*"), only(folder, "wrong.*")
    return stress_both(right, wrong, ["--ref", folder / "brute.py", *options], is_good)


def declared(folder: Path) -> Outcomes:
    return stress_program(folder, "--input", folder / "format.txt")


def samples(folder: Path) -> Outcomes:
    return stress_program(folder, "--samples", folder / "samples")


def stress_class(folder: Path, examples: str) -> Outcomes:
    def is_good(text: str) -> bool:
        return len(text) <= SMALL_ARGUMENTS and accepts(folder / "legal.py", text)

    with tempfile.TemporaryDirectory() as place:
        (path := Path(place, "examples.txt")).write_text(examples)
        right, wrong = only(folder, "right/*.*"), only(folder, "wrong/*.*")
        options: list[object] = ["--ref", folder / "brute.py", "--samples", path]
        yield from stress_both(right, wrong, options, is_good)


def statements(folder: Path) -> Outcomes:
    return stress_class(folder, (folder / "examples.txt").read_text())


def classes(folder: Path) -> Outcomes:
    """The statement's section of constraints is left out."""
    statement = (folder / "examples.txt").read_text()
    return stress_class(folder, re.sub(r"(?s)\nConstraints.*?(?=\nExamples|\Z)", "", statement))


def interactive(folder: Path) -> Outcomes:
    layout = parse_format((folder / "format.txt").read_text())

    def is_good(text: str) -> bool:
        return len(text.split()) <= SMALL_HIDDEN_INPUT and layout.check(text) is None

    options: list[object] = ["--interactor", only(folder, "interactor.*")]
    options += ["--input", folder / "format.txt"]
    return stress_both(only(folder, "right.*"), only(folder, "wrong.*"), options, is_good)


def mutants(folder: Path) -> Outcomes:
    """Finish a set from the samples, the format and the right solution, and grade the wrong one."""
    aim = "written sets break the wrong one"
    right, wrong = only(folder, "right.*"), only(folder, "wrong.*")
    with tempfile.TemporaryDirectory() as scratch:
        tests = Path(scratch, "tests")
        problem = "--ref", right, "--input", folder / "format.txt"
        made = darkgrid("grade", folder / "samples", *problem, "--mutants", "--write", tests)
        if "mutants" not in made:
            yield aim, False, made["status"]
            return
        graded = darkgrid("grade", tests, "--ref", right, "--against", wrong)
    [verdicts] = graded["solutions"].values()
    failures = [verdict for verdict in verdicts if verdict not in ("passed", "unjudged")]
    remark = f"fails {len(failures)} of {len(verdicts)} tests; {made['mutants']['made']} mutants"
    if made["mutants"]["out_of_time"]:
        remark += f", and no time for {made['mutants']['not_tried']} more"
    yield aim, bool(failures) and len(verdicts) <= MOST_TESTS, remark


KINDS = {
    "declared": ("stdin", declared),
    "samples": ("stdin", samples),
    "classes": ("classes", classes),
    "statements": ("classes", statements),
    "interactive": ("interactive", interactive),
    "mutants": ("stdin", mutants),
}


def main(
    kinds: Annotated[list[str] | None, typer.Argument(help=", ".join(KINDS))] = None,
    problem: Annotated[str, typer.Option(help="A pattern of the problems' names.")] = "*",
) -> None:
    for kind in kinds or KINDS:
        home, trial = KINDS[kind]
        results: dict[str, list[bool]] = {}
        for folder in sorted((TRIALS / home).glob(problem)):
            for aim, holds, remark in trial(folder):
                results.setdefault(aim, []).append(holds)
                print(f"  {'ok  ' if holds else 'MISS'} {folder.name}: {remark}", flush=True)
        for aim, each in results.items():
            print(f"{kind}: {sum(each)} of {len(each)} {aim}")


if __name__ == "__main__":
    typer.run(main)
