"""The one reader: a file, a folder or stdin in, validated cases out."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

from darkgrid.case import Input, OnInvalid
from darkgrid.files import STDIN, stdin
from darkgrid.impls.darkness import Case
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats.limits import MAX_FILE_BYTES
from darkgrid.problems.darkness.formats.lines import lines_of
from darkgrid.problems.darkness.formats.looks import Item, Problem, answer_in, check, is_comment
from darkgrid.problems.darkness.formats.objects import OtherGame
from darkgrid.problems.darkness.formats.parsing import parse
from darkgrid.problems.darkness.formats.parts import Assembler, verdict
from darkgrid.problems.darkness.formats.tokens import Cursor
from darkgrid.text import counted, printable

_CASE_SUFFIX = re.compile(r"|\.(?:in|json|jsonl|ndjson|csv|tsv|sample|txt|text|dat)", re.I)
_IN_OR_OUT = re.compile(r"(?<![a-z])(?:in\.)?(?:in|out|ans)(?![a-z])|(?:in|out)(?=put)", re.I)
_NOT_CASES = ("readme", "makefile", "license")
_LITTER = ("__pycache__", "__MACOSX")
_log = logging.getLogger("darkgrid")


class NoCases(InputError):
    """A file that is well formed, but holds no Darkness case."""


def read_cases(path: Path | str, on_invalid: OnInvalid | None = None) -> Iterator[Input[Case]]:
    """The cases of a file, of a folder or, for "-", of stdin, each read when it is asked for.

    Bad input raises InputError. With `on_invalid`, a case that breaks the rules of the game goes
    there instead, and reading carries on. A skipped file and a wrong count of cases are logged.
    """
    path = Path(path)
    if path != STDIN and os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a long name.)
        return _read_folder(path, on_invalid)
    return _read_file(path, on_invalid)


def _read_file(
    path: Path, on_invalid: OnInvalid | None, partners: Sequence[Path] = ()
) -> Iterator[Input[Case]]:
    answers = _read_answers(partners[0]) if partners else []
    for other in partners[1:]:
        if _read_answers(other) != answers:
            raise InputError(f"{_place(other)}: it contradicts {_place(partners[0])}; keep one")
    name, number, last_line, cases = _place(path), 0, 0, Assembler()
    with _opened(path) as lines:
        for number, raw in enumerate(parse(Cursor(lines), cases), start=1):
            which = f" (case {number})" if raw.line == last_line else ""
            last_line = raw.line
            try:
                case, expected = raw.case(), verdict(raw.answer) if raw.answer else None
            except Problem as problem:
                error = InputError(f"{_place(path, problem.line)}{which}: {problem}")
                if on_invalid is None:
                    raise error from None
                on_invalid(error)
                continue
            given = answers[number - 1] if number <= len(answers) else expected
            if expected not in (None, given):
                raise Problem(raw.line, f"the answer here contradicts {_place(partners[0])}")
            yield Input(case, given, f"{name}:{raw.line}{which}")
    if not number:
        cause = "there is no case in it; a case is the rows of a board and then a walk"
        raise NoCases(f"{name}: {cause}")
    if partners and len(answers) != number:
        have = f"{counted(len(answers), 'answer')} for the {counted(number, 'case')}"
        raise InputError(f"{_place(partners[0])}: it has {have} in {name}")
    said = [int(count.text) for count in cases.stated]  # Each section may have a count of its own.
    counts_rows = number == 1 and said[:1] == [len(raw.rows)]
    if any(said) and number not in (*said, sum(said)) and not counts_rows:
        place, stated = _place(path, cases.stated[0].line), counted(sum(said), "case")
        _log.warning("%s: this says %s, but the file has %s", place, stated, f"{number:,}")


def _read_answers(path: Path) -> list[str]:
    with _opened(path) as lines:
        texts = ((text.strip(), line) for text, line in lines if text.strip())
        return [verdict(Item(answer_in(t) or t, line)) for t, line in texts if not is_comment(t)]


@contextmanager
def _opened(path: Path) -> Iterator[Iterator[tuple[str, int]]]:
    """The lines of a file. Whatever goes wrong with them becomes an error that names it."""
    try:
        with nullcontext(stdin()) if path == STDIN else path.open("rb") as file:
            check(0 if path == STDIN else path.stat().st_size, MAX_FILE_BYTES, 0, "bytes in a file")
            yield lines_of(file)
    except Problem as problem:
        kind = NoCases if isinstance(problem, OtherGame) else InputError
        raise kind(f"{_place(path, problem.line)}: {problem}") from None
    except OSError as error:
        raise _unreadable(path, error) from None


def _read_folder(folder: Path, on_invalid: OnInvalid | None) -> Iterator[Input[Case]]:
    """Paths that differ only in "in" and "out" are an input and the files with its answers."""
    groups: dict[str, list[Path]] = {}
    for path in _files_in(folder):
        groups.setdefault(_IN_OR_OUT.sub("\0", str(path)), []).append(path)
    read = 0
    for group in groups.values():
        path, *partners = sorted(group, key=_outputs_last)
        if path.suffix.lower() in (".out", ".ans") and path.name != "a.out":
            stem = printable(path.stem.removesuffix(".in"))
            raise InputError(f"{_place(path)}: there is no {stem}.in beside it")
        if not _may_hold_cases(path):
            for skipped in group:
                _log.warning("%s: skipped; name it on its own if it holds cases", _place(skipped))
            continue
        try:
            yield from _read_file(path, on_invalid, list(filter(os.path.isfile, partners)))
            read += 1
        except NoCases as error:
            if path.suffix.lower() == ".in":
                raise
            _log.warning("%s; skipped", error)
    if not read:
        raise NoCases(f"{_place(folder)}: there is no case in this folder")


def _outputs_last(path: Path) -> tuple[int, bool]:
    return len(re.findall("out|ans", str(path).lower())), path.suffix.lower() == ".ans"


def _may_hold_cases(path: Path) -> bool:
    """False also for pipes and the like, and for programs that were compiled beside their tests."""
    named = _CASE_SUFFIX.fullmatch(path.suffix) and path.stem.lower() not in _NOT_CASES
    is_program = not path.suffix and os.access(path, os.X_OK)
    return bool(named) and (not path.exists() or (path.is_file() and not is_program))


def _files_in(folder: Path) -> list[Path]:
    """All that are not hidden, in the order that people number them: 2.in before 10.in."""

    def refuse(error: OSError) -> None:
        raise _unreadable(Path(error.filename), error)

    files = []
    for root, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if name[0] != "." and name not in _LITTER]
        links = [name for name in folders if Path(root, name).is_symlink()]
        files += [Path(root, name) for name in names + links if not name.startswith(".")]
    return sorted(sorted(files), key=lambda p: re.sub(r"\d+", lambda n: n[0].zfill(20), str(p)))


def _unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"{_place(path)}: cannot read it: {error.strerror or error}")


def _place(path: Path, line: int = 0) -> str:
    name = "stdin" if path == STDIN else printable(str(path))
    return f"{name}:{line}" if line else name
