"""How a problem's cases are stored, read and measured."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Generic

from darkgrid.case import Input, OnInvalid, V
from darkgrid.decoding import encoded
from darkgrid.impls.errors import InputError


class Codec(ABC, Generic[V]):
    @abstractmethod
    def encode(self, value: V) -> dict[str, Any]:
        """Return the value as JSON."""

    @abstractmethod
    def decode(self, record: Mapping[str, Any]) -> Input[V]:
        """Undo `encode` and `origin`, and ignore other keys. Raises InputError."""

    @abstractmethod
    def cost(self, value: V) -> int:
        """Return the number that most solutions' time grows with."""

    def sort_key(self, value: V) -> tuple[Any, ...]:
        """Return a key that is lower for a simpler case."""
        return (self.cost(value),)

    def origin(self, case: Input[V]) -> dict[str, Any]:
        """Return further keys to store, which say where the case came from."""
        return {}

    def owns(self, record: Mapping[str, Any]) -> bool:
        """Whether a finding that was stored under the problem's name is of this very problem."""
        return True

    def attachments(self, value: V, expected: Any) -> dict[str, bytes]:
        """Return the files to save beside a finding, by their suffixes."""
        return {}

    def replayed_from(self, saved: Path, value: V) -> Path:
        """Return which of a finding's files gives `read` this very value."""
        return saved

    def given(self, value: V) -> Input[V]:
        """Return the case of a value that a Python caller gives. Raises InputError."""
        return Input(value)

    def read(
        self, path: Path, warnings: list[str], on_invalid: OnInvalid | None = None
    ) -> Iterable[Input[V]]:
        """Return the cases of a file or a folder, and add what was left out to `warnings`."""
        raise InputError(f"{path}: cases of this problem cannot be read from a file")


class TextCodec(Codec[str]):
    """For a problem whose cases are the texts that a program reads."""

    def encode(self, value: str) -> dict[str, Any]:
        return {"input": value}

    def decode(self, record: Mapping[str, Any]) -> Input[str]:
        if not isinstance(record.get("input"), str):
            raise InputError('the case has no "input"')
        return Input(record["input"])

    def cost(self, value: str) -> int:
        return len(value)

    def sort_key(self, value: str) -> tuple[Any, ...]:
        return len(value), value

    def attachments(self, value: str, expected: str | None) -> dict[str, bytes]:
        if expected is None:
            return {".in": encoded(value)}
        return {".in": encoded(value), ".ans": encoded(str(expected))}
