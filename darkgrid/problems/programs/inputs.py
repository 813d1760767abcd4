"""Reading the tests in a user's files."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from darkgrid.case import Input
from darkgrid.decoding import decoded
from darkgrid.engine.store.findings import name_for, read_stored
from darkgrid.files import STDIN, stdin
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.origin import Origin
from darkgrid.run.spec import MOST_BYTES

ANSWER_SUFFIXES = ".ans", ".out", ".a"
_MAY_BE_A_TEST = re.compile(r"(?i)|\.(?:\d+|txt|dat|inp|input|output|ok|sol|res|ans|out|a)")
SKIPPED_NAMED = 3


def read_inputs(path: Path, warnings: list[str]) -> Iterator[Input[str]]:
    """Yield the test in a file, or those in a folder, each with the answer that is beside it."""
    for file, partner in find_tests(path, warnings).items():
        place = "stdin" if file == STDIN else str(file)
        if file.suffix == ".json" and file.name.startswith("custom-"):
            stored = read_stored(file)
            text, answer = str(stored.get("input")), stored.get("expected")
        elif _is_as_saved(file):
            text, answer = as_it_is(file), partner and as_it_is(partner)
        else:
            text, answer = as_typed(file), partner and as_typed(partner)
        yield Input(text, answer, place, origin=Origin(place))


def find_tests(path: Path, warnings: list[str]) -> dict[Path, Path | None]:
    """Return the file of each input, with the file of its answer if it has one."""
    if path == STDIN:
        return {path: None}
    if not path.is_dir():
        beside = path.parent.iterdir() if path.is_file() else ()
        return {path: _answer_file(path, {str(file).lower(): file for file in beside})}
    files = [file for file in sorted(path.rglob("[!.]*")) if not file.is_dir()]
    files = [file for file in files if "__MACOSX" not in file.parts]
    by_name = {str(file).lower(): file for file in files}
    tests = {file: _answer_file(file, by_name) for file in files if _is_input(file, by_name)}
    if not tests:
        raise InputError(f"{path}: there is no .in file in this folder")
    used = {*tests, *tests.values()}
    skipped = [f.name for f in files if f not in used and _MAY_BE_A_TEST.fullmatch(f.suffix)]
    if skipped:
        names = ", ".join(skipped[:SKIPPED_NAMED])
        if len(skipped) > SKIPPED_NAMED:
            names += f" and {len(skipped) - SKIPPED_NAMED:,} more"
        warnings.append(f"{path}: skipped {names}; a test is NAME.in, with NAME.ans or NAME.out")
    return tests


def _is_input(file: Path, by_name: Mapping[str, Path]) -> bool:
    """Polygon calls a test 01, and its answer 01.a."""
    return file.suffix.lower() == ".in" or file.name.isdecimal() or f"{file}.a".lower() in by_name


def _answer_file(file: Path, by_name: Mapping[str, Path]) -> Path | None:
    stem = str(file).lower().removesuffix(".in")
    names = (stem + suffix for suffix in ANSWER_SUFFIXES)
    return next((by_name[name] for name in names if name in by_name), None)


def _is_as_saved(file: Path) -> bool:
    """Whether it is a counterexample that no editor has touched. Its name holds a digest."""
    if not re.fullmatch(r"\w+-[0-9a-f]{10}\.in", file.name):
        return False
    return file.stem.endswith(name_for({"input": as_it_is(file)}))


def read_bytes(path: Path) -> bytes:
    try:
        if path != STDIN and path.stat().st_size > MOST_BYTES:
            data = None
        else:
            data = stdin().read(MOST_BYTES + 1) if path == STDIN else path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error
    if data is None or len(data) > MOST_BYTES:
        raise InputError(f"{path}: it is over the limit of {MOST_BYTES >> 20} MB")
    return data


def as_it_is(path: Path) -> str:
    """Return its text as a judge would hand it over: byte for byte."""
    return read_bytes(path).decode(errors="surrogateescape")


def as_typed(path: Path) -> str:
    """However an editor saved it, a program gets UTF-8, plain line ends and a last one."""
    data = read_bytes(path)
    text = data.decode() if data.isascii() and b"\0" not in data else decoded(data)
    text = re.sub(r"\r+\n?", "\n", text.removeprefix("\ufeff")).removesuffix("\x1a")
    return text if text.endswith("\n") or not text else f"{text}\n"
