"""How the inputs of a user's problem are stored and read."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from darkgrid.case import Input, OnInvalid
from darkgrid.engine.codec import TextCodec
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.origin import Origin, Recipe, origin_of
from darkgrid.problems.programs.problem import ProgramProblem
from darkgrid.result import Role

_PLAINEST = bytes.maketrans(b".!", b"!.")  # An empty cell is plainer than a wall, `#` or `*`.


def sort_key(text: str) -> tuple[int, bytes]:
    """Return a key that puts shorter inputs first, and then goes by the first letter to differ."""
    return len(text), text.encode(errors="replace").translate(_PLAINEST)


class ProgramCodec(TextCodec):
    def __init__(self, parts: ProgramProblem) -> None:
        self._parts = parts

    def sort_key(self, value: str) -> tuple[Any, ...]:
        return sort_key(value)

    def decode(self, record: Mapping[str, Any]) -> Input[str]:
        text, test, recipe = super().decode(record).value, record.get("test", ""), None
        for case in self._parts.tests:
            if case.value == text and origin_of(case).test == test:
                return case
        if record.get("recipe") and record.get("stream") == self._stream():
            generator, seed, sizes, choices, replayed = record["recipe"]
            recipe = Recipe(generator, seed, tuple(sizes), choices and tuple(choices), replayed)
        origin = Origin(test or record.get("cut from", ""), recipe, edited=not (test or recipe))
        return Input(text, record.get("answer"), origin=origin)

    def origin(self, case: Input[str]) -> dict[str, Any]:
        origin = origin_of(case)
        facts = {"recipe": origin.recipe, "cut from" if origin.edited else "test": origin.test}
        facts = {key: value for key, value in facts.items() if value}
        if case.answer is not None:
            facts["answer"] = case.answer
        return facts | {"stream": self._stream(), "problem": self._marks()}

    def owns(self, record: Mapping[str, Any]) -> bool:
        """A contest's problems share a folder, and brute.py is written anew for each."""
        if set(self._marks()).isdisjoint(record.get("problem", ())):
            return False
        # A generator may have been changed because what it made was illegal.
        return self._parts.validates or "test" in record or record.get("stream") == self._stream()

    def replayed_from(self, saved: Path, value: str) -> Path:
        return saved.with_suffix(".in")

    def given(self, value: str) -> Input[str]:
        return self._checked(Input(value, place="tests"))

    def read(
        self, path: Path, warnings: list[str], on_invalid: OnInvalid | None = None
    ) -> Iterator[Input[str]]:
        for case in self._parts.read_tests(path, warnings):
            if why := self._parts.surely_illegal(case):
                if not on_invalid:
                    raise InputError(f"{case.place}: {why}")
                on_invalid(InputError(f"{case.place}: {why}"))
            else:
                yield case

    def _checked(self, case: Input[str]) -> Input[str]:
        if why := self._parts.surely_illegal(case):
            raise InputError(f"{case.place}: {why}")
        return replace(case, origin=Origin(case.place))

    def _marks(self) -> list[str]:
        """Return digests, of which one is enough to show that an input is this problem's."""
        judge = Role.REFERENCE if self._parts.reference else Role.CHECKER
        roles = Role.GENERATOR, judge, Role.INTERACTOR
        return [program.identity for role, program in self._parts.helpers() if role in roles]

    def _stream(self) -> list[list[str]]:
        return [generator.identity for generator in self._parts.generators]
