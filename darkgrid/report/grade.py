"""A test set's grade, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby
from typing import Any

from darkgrid.engine.marking import NO_FAILURE, Marks
from darkgrid.excerpts import first_error
from darkgrid.report import mutants
from darkgrid.result import Verdict
from darkgrid.testsets.grading import Grade
from darkgrid.testsets.mutants import Fate
from darkgrid.text import counted, duration, printable

MARKS = {
    Verdict.PASSED: ".",
    Verdict.WRONG_ANSWER: "W",
    Verdict.CRASH: "C",
    Verdict.TIME_LIMIT: "T",
    Verdict.MEMORY_LIMIT: "M",
    Verdict.UNJUDGED: "?",
}
CASES_ACROSS = 50
DUPLICATES_SHOWN = 20


def as_json(grade: Grade[Any]) -> dict[str, Any]:
    return {
        "cases": len(grade.tests),
        "places": [case.place for case in grade.tests],
        "unanswered": _unanswered(grade),
        "wrong": [
            {"place": place, "expected": expected, "verdict": right}
            for place, expected, right in grade.wrong
        ],
        "duplicates": [asdict(duplicate) for duplicate in grade.duplicates],
        "faults": len(grade.problem.catalogue.faults),
        "caught": len(grade.caught),
        "missed": [fault.name for fault in grade.missed],
        "caught_by": grade.caught,
        "coverage": _counts(grade),
        "gaps": [
            *(f"{aspect}: {name}" for aspect, name in grade.gaps),
            *(grade.mutants.gaps if grade.mutants else ()),
        ],
        "mutants": grade.mutants and mutants.as_json(grade.mutants),
        "solutions": {row.name: row.statuses for row in grade.marks},
        "slowest": {row.name: _slowest(row) for row in grade.marks},
        "illegal": grade.illegal,
        "misjudged": grade.misjudged,
        "flagged": grade.complaints,
        "uncaught": grade.uncaught,
        "warnings": grade.notes,
    }


def as_text(grade: Grade[Any]) -> str:
    sections = [_marks(grade), _cases(grade)]
    marks, faults = [row for row in grade.marks if not row.error], grade.problem.catalogue.faults
    failing = sum(row.failures > 0 for row in marks)
    caught = [f"{failing} of {counted(len(marks), 'solution')}"] if marks else []
    counts = {"wrong expected answer": len(grade.wrong), "illegal test": len(grade.illegal)}
    counts["misjudged validator test"] = len(grade.misjudged)
    counts["compile error"] = len(grade.marks) - len(marks)
    counts["flagged submission"] = len(grade.complaints)
    troubles = [counted(count, noun) for noun, count in counts.items() if count]
    if faults:
        sections += [_faults(grade), _coverage(grade)]
        caught.insert(0, f"{len(grade.caught)} of {counted(len(faults), 'known fault')}")
        troubles.insert(0, f"{counted(len(grade.gaps), 'gap')} in coverage")
    if grade.mutants:
        sections += map(iter, mutants.sections(grade.mutants, grade.problem))
        count = grade.mutants.count(Fate.CAUGHT)
        caught.insert(0, f"{count:,} of {counted(grade.mutants.made, 'mutant')}")
        if grade.mutants.gaps:
            troubles.insert(0, f"{counted(len(grade.mutants.gaps), 'gap')} in coverage")
    if caught:
        troubles.insert(0, f"Catches {' and '.join(caught)}")
    last = "; ".join(troubles)
    return "\n\n".join(filter(None, [*map("\n".join, sections), last and f"{last}."]))


def _unanswered(grade: Grade[Any]) -> int:
    return sum(case.answer is None for case in grade.tests)


def _counts(grade: Grade[Any]) -> dict[str, dict[str, int]]:
    aspects = groupby(grade.problem.catalogue.traits, lambda trait: trait[0])
    return {
        aspect: {trait[1]: grade.coverage[trait] for trait in traits} for aspect, traits in aspects
    }


def _cases(grade: Grade[Any]) -> Iterator[str]:
    counts = [counted(len(grade.duplicates), "duplicate")]
    if grade.wrong or grade.problem.catalogue.faults:
        counts.insert(0, counted(len(grade.wrong), "wrong expected answer"))
    if unanswered := _unanswered(grade):
        counts.append(f"{unanswered:,} without an answer")
    yield f"{counted(len(grade.tests) - len(grade.illegal), 'valid case')}: {', '.join(counts)}"
    for place, why in (*grade.illegal.items(), *grade.misjudged.items()):
        yield f"  {place}: {why}"
    for place, expected, right in grade.wrong:
        expected, right = expected.strip()[:60], right.strip()[:60]
        yield f"  {place}: expects {expected!r}, but the answer is {right!r}"
    for duplicate in grade.duplicates[:DUPLICATES_SHOWN]:
        how = " in other chunks" if duplicate.rechunked else ""
        yield f"  {duplicate.place}: repeats {duplicate.of}{how}"
    if len(grade.duplicates) > DUPLICATES_SHOWN:
        yield f"  and {len(grade.duplicates) - DUPLICATES_SHOWN:,} more; --json lists them all"


def _faults(grade: Grade[Any]) -> Iterator[str]:
    yield "Faults caught, by family, with those let through"
    width = max((len(fault.name) for fault in grade.missed), default=0)
    for family, members in groupby(grade.problem.catalogue.faults, lambda fault: fault.family):
        faults = list(members)
        missed = [fault for fault in faults if fault.name not in grade.caught]
        yield f"  {len(faults) - len(missed):>2} of {len(faults):>2}  {family}"
        for fault in missed:
            yield f"    missed  {fault.name:<{width}}  {fault.description}"


def _coverage(grade: Grade[Any]) -> Iterator[str]:
    yield "Cases of each kind"
    width = max(map(len, _counts(grade)))
    for aspect, counts in _counts(grade).items():
        have = ", ".join(f"{name} {count:,}" for name, count in counts.items() if count)
        yield f"  {aspect:<{width}}  {have or 'none'}"
        if missing := [name for name, count in counts.items() if not count]:
            yield f"  {'':<{width}}  missing: {', '.join(missing)}"


def _marks(grade: Grade[Any]) -> Iterator[str]:
    """A row for each solution and a column for each case, in blocks that fit a terminal."""
    if not grade.marks:
        return
    legend = dict(MARKS)
    if not any(Verdict.UNJUDGED in row.statuses for row in grade.marks):
        del legend[Verdict.UNJUDGED]
    yield f"Solutions by cases ({', '.join(f'{mark} {name}' for name, mark in legend.items())})"
    names, cases = [printable(row.name) for row in grade.marks], len(grade.tests)
    width = max(map(len, [*names, "case"]))
    for start in range(0, cases, CASES_ACROSS):
        tens = range(start, min(start + CASES_ACROSS, cases), 10)
        yield f"  {'case':<{width}}  {' '.join(f'{at + 1:<10}' for at in tens)}".rstrip()
        for name, row in zip(names, grade.marks, strict=True):
            marks = ("".join(MARKS.get(s, "") for s in row.statuses[at : at + 10]) for at in tens)
            yield f"  {name:<{width}}  {row.statuses[0] if row.error else ' '.join(marks)}"
    yield ""
    for name, row in zip(names, grade.marks, strict=True):
        seconds = _slowest(row)
        time = f"; slowest {duration(seconds)}" if seconds else ""
        yield f"  {name:<{width}}  {_outcome(grade, row)}{time}"
        if row.name in grade.complaints and not row.error:
            yield f"  {'':<{width}}  FLAGGED: {grade.complaints[row.name]}"
    if grade.limits:
        yield f"\n  The limits: {grade.limits}."


def _slowest(row: Marks) -> float | None:
    """Return the solution's longest CPU time. A run that the interactor cut off counts as 0."""
    return None if row.error else round(max(row.seconds, default=0), 4)


def _outcome(grade: Grade[Any], row: Marks) -> str:
    if row.error:
        return f"{row.statuses[0]}: {first_error(row.error) or row.error.splitlines()[0]}"
    verdicts = zip(grade.tests, row.statuses, strict=True)
    failed = (case.place for case, verdict in verdicts if verdict not in NO_FAILURE)
    if first := next(failed, None):
        return f"fails {counted(row.failures, 'case')}, first {first}"
    if (found := grade.found.get(row.name)) and found.case:
        size = grade.problem.view.describe_size(found.case.value)
        return f"passes every case; a new one gives {found.verdict}: {size}"
    if unjudged := row.statuses.count(Verdict.UNJUDGED):
        if unjudged == len(grade.illegal):
            return "passes every legal case"
        return f"fails no case, but nothing says what is right on {unjudged:,} of them"
    return "passes every case"
