"""Writing inputs with their answers into a folder."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.problem import Problem
from darkgrid.impls.errors import InputError
from darkgrid.text import digest

File = tuple[str, bytes]


class Written(NamedTuple):
    cases: int
    notes: Sequence[str] = ()
    fault: str = ""  # Why what was written does not work.


def files_of(
    problem: Problem[str], cases: Iterable[Input[str]], suffix: str = ".ans"
) -> Iterator[File]:
    """Yield each input and its answer. They are named by content, so a folder can be added to."""
    names = {f"{len(encoded(case.value)):09}-{digest(case.value)[:6]}": case for case in cases}
    return named_files(problem, names, suffix)


def named_files(
    problem: Problem[str], cases: Mapping[str, Input[str]], suffix: str = ".ans"
) -> Iterator[File]:
    """Yield each input and its answer, under the name that it has in `cases`."""
    for name, case in cases.items():
        yield f"{name}.in", encoded(case.value)
        yield name + suffix, encoded(answer_to(problem, case))


def named(tests: Sequence[Input[str]]) -> dict[str, Input[str]]:
    """Return the user's tests by the names of their files, within the folder that holds all."""
    paths = [Path(os.path.abspath(case.place or "test")) for case in tests]  # noqa: PTH100
    root = os.path.commonpath([path.parent for path in paths]) if paths else ""
    found: dict[str, Input[str]] = {}
    for case, path in zip(tests, paths, strict=True):
        name = "/".join(map(legal_name, path.relative_to(root).parts))
        found[unused(re.sub(r"(?i)\.(?:in|txt|json)$", "", name), found)] = case
    return found


def named_after(names: Collection[str], cases: Sequence[Input[str]]) -> dict[str, Input[str]]:
    """Return new tests by names that keep their order, and that come after all of `names`."""
    prefix, width = "extra", max(2, len(str(len(cases))))
    while any(name >= prefix for name in names):
        prefix = f"z{prefix}"
    return {f"{prefix}-{number:0{width}}": case for number, case in enumerate(cases, start=1)}


def legal_name(name: str) -> str:
    """Return `name` with an underscore for each character that a package does not allow there."""
    return re.sub(r"(?a)^\W|[^\w.-]", "_", name)


def unused(name: str, taken: Collection[str]) -> str:
    while name in taken:
        name += "_"
    return name


def answer_to(problem: Problem[str], case: Input[str]) -> str:
    answer = problem.judge.answer(case)
    if answer.value is None:
        size = problem.view.describe_size(case.value)
        raise InputError(f"there is no answer to write for {size}: {answer.missing}")
    return str(answer.value)
