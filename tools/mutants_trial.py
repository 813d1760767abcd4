"""The trial of `grade --mutants`: does the set that it writes break an unseen wrong solution?"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

MOST_TESTS = 40


def written_set(folder: Path) -> Iterator[tuple[str, bool, str]]:
    """Finish a set from the samples, the format and the right solution, and grade the wrong one."""
    from tools.accuracy import darkgrid, only  # That module imports this one.

    right, wrong = only(folder, "right.*"), only(folder, "wrong.*")
    with tempfile.TemporaryDirectory() as scratch:
        tests = Path(scratch, "tests")
        problem = "--ref", right, "--input", folder / "format.txt"
        made = darkgrid("grade", folder / "samples", *problem, "--mutants", "--write", tests)
        if "mutants" not in made:
            yield "written sets break the wrong one", False, made["status"]
            return
        [verdicts] = darkgrid("grade", tests, "--ref", right, "--against", wrong)[
            "solutions"
        ].values()
    failures = [verdict for verdict in verdicts if verdict not in ("passed", "unjudged")]
    mutants = made["mutants"]
    remark = f"fails {len(failures)} of {len(verdicts)} tests; {mutants['made']} mutants"
    if mutants["out_of_time"]:
        remark += f", and no time for {mutants['not_tried']} more"
    yield "written sets break the wrong one", bool(failures) and len(verdicts) <= MOST_TESTS, remark
