"""Writing inputs with their answers into a folder."""

from collections.abc import Iterable, Iterator

from darkgrid.case import Input
from darkgrid.decoding import encoded
from darkgrid.engine.problem import Problem
from darkgrid.impls.errors import InputError
from darkgrid.text import digest

File = tuple[str, bytes]


def files_of(
    problem: Problem[str], cases: Iterable[Input[str]], suffix: str = ".ans"
) -> Iterator[File]:
    """Yield each input and its answer. They are named by content, so a folder can be added to."""
    for case in cases:
        data = encoded(case.value)
        stem = f"{len(data):09}-{digest(case.value)[:6]}"
        yield f"{stem}.in", data
        yield stem + suffix, encoded(answer_to(problem, case))


def answer_to(problem: Problem[str], case: Input[str]) -> str:
    answer = problem.judge.answer(case)
    if answer.value is None:
        size = problem.view.describe_size(case.value)
        raise InputError(f"there is no answer to write for {size}: {answer.missing}")
    return str(answer.value)
