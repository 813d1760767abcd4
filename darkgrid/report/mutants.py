"""What the mutants and the format say about a test set, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from darkgrid.engine.problem import Problem
from darkgrid.testsets.mutants import Fate, Mutant, MutantGrade
from darkgrid.text import counted

LONGEST_SHOWN = 50  # The text gives a longer input by its size,
LONGEST_IN_JSON = 10_000  # and JSON leaves it out.


def as_json(grade: MutantGrade) -> dict[str, Any]:
    return {
        "made": grade.made,
        "caught": grade.count(Fate.CAUGHT),
        "survivors": [_survivor_as_json(each) for each in grade.survivors],
        "not_compiled": grade.count(Fate.NOT_COMPILED),
        "not_tried": grade.count(Fate.NOT_TRIED),
        "unjudged": grade.count(Fate.UNJUDGED),
        "out_of_time": grade.out_of_time,
    }


def _survivor_as_json(mutant: Mutant) -> dict[str, Any]:
    text = mutant.test.value if mutant.test else None
    return {
        "line": mutant.mutation.line,
        "column": mutant.mutation.column,
        "change": mutant.mutation.change,
        "status": mutant.fate,
        "verdict": mutant.verdict,
        "input": text if text and len(text) <= LONGEST_IN_JSON else None,
    }


def sections(grade: MutantGrade, problem: Problem[Any]) -> list[list[str]]:
    """Return the lines of each paragraph of the text."""
    found = [list(_counts(grade))]
    passed = counted(grade.candidates, "new input")
    no_search = "the time ran out" if grade.candidates else "there was no input to try"
    titles = {
        Fate.EXPOSED: "Missed by the tests, each with an input that catches it",
        Fate.MAYBE_EQUIVALENT: f"Passed {passed} too, and so may be equivalent to the reference",
        Fate.FLAKY: "Missed by the tests, and fail a new input only in some runs",
        Fate.NOT_SEARCHED: f"Missed by the tests; {no_search}, so they may be equivalent",
    }
    for fate, title in titles.items():
        if mutants := [each for each in grade.survivors if each.fate == fate]:
            found.append([title, *(line for each in mutants for line in _lines(each, problem))])
    if grade.gaps:
        found.append(["Bounds and shapes that no test reaches", *(f"  {g}" for g in grade.gaps)])
    return found


def _counts(grade: MutantGrade) -> Iterator[str]:
    caught = grade.count(Fate.CAUGHT)
    yield f"The tests catch {caught:,} of {counted(grade.made, 'mutant')} of {grade.reference}"
    reasons = {
        Fate.NOT_COMPILED: "did not compile",
        Fate.UNJUDGED: "could not be judged, as one of the problem's own programs failed",
        Fate.NOT_TRIED: "had to be left untried",
    }
    for fate, reason in reasons.items():
        if count := grade.count(fate):
            yield f"  {count:,} more {reason}"
    if grade.out_of_time:
        yield "  the time ran out, so another run may differ; --seconds gives more"


def _lines(mutant: Mutant, problem: Problem[Any]) -> Iterator[str]:
    yield f"  line {mutant.mutation.line}: {mutant.mutation.change}"
    if mutant.test:
        text = mutant.test.value
        if len(text) <= LONGEST_SHOWN:
            shown = " / ".join(text.splitlines())
        else:
            shown = problem.view.describe_size(text)
        yield f"      {mutant.verdict} on {shown}"
