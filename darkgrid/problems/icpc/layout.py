"""The files of an ICPC package: which of them count, and typed values out of its YAML."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from darkgrid.decoding import decoded
from darkgrid.impls.errors import InputError

Constants = tuple[tuple[str, str], ...]  # Each name, such as "n" or "n.tex", with its value.

PLACES_NAMED = 3  # In one warning.
_LEGAL_NAME = re.compile(r"[a-zA-Z0-9_][a-zA-Z0-9_.-]*")
_ENDINGS = re.compile(  # The format's table of languages, and its two for validators.
    r"\.(4th|a68|adb|ads|apl|C|c|cc|c\+\+|cl|cob|cpp|cr|cs|ctd|cxx|d|dart|def|erl|ex|f90|forth|frt|fs"
    r"|fth|go|hs|java|jl|js|kt|lisp|lua|m|ml|mod|nim|odin|pas|php|pl|pm|py|py2|py3|rb|rkt|rs|scala"
    r"|sh|sim|sno|ss|st|swift|ts|vb|viva|zig)"
)


@dataclass(frozen=True)
class Table:
    """A YAML map, whose errors name its file and key. A key with no value counts as left out."""

    place: str
    values: dict[str, object]

    @classmethod
    def of(cls, place: str, value: object) -> "Table":
        if not isinstance(value, dict | None):
            raise InputError(f"{place}: it must hold lines of the form 'key: value'")
        return cls(place, {str(k): v for k, v in (value or {}).items() if v is not None})

    @classmethod
    def read(cls, path: Path, constants: Constants = ()) -> "Table":
        """Empty if there is no such file."""
        text = filled_in(read_text(path).encode(), constants).decode()
        try:
            value = yaml.safe_load(text)
        except yaml.MarkedYAMLError as error:
            line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
            raise InputError(f"{path}{line}: it is not YAML: {error.problem}") from error
        except Exception as error:  # A bad date, tag or depth comes out as a built-in error.
            raise InputError(f"{path}: it is not YAML: {' '.join(str(error).split())}") from error
        return cls.of(str(path), value)

    def error(self, key: str, cause: str) -> InputError:
        return InputError(f"{self.place}: {key}: {cause}")

    def table(self, key: str) -> "Table":
        return Table.of(f"{self.place}: {key}", self.values.get(key))

    def text(self, key: str) -> str:
        return self._text(key, self.values.get(key, ""))

    def words(self, key: str) -> tuple[str, ...]:
        """From a list, or from a string with spaces between them."""
        if isinstance(value := self.values.get(key), list):
            return tuple(self._text(key, word) for word in value)
        return tuple(self.text(key).split())

    def number(self, key: str) -> float | None:
        if key not in self.values:
            return None
        text = self.text(key)
        with suppress(ValueError):
            if 0 < float(text) < math.inf:
                return float(text)
        raise self.error(key, f"it must be a number above 0, not {text!r}")

    def _text(self, key: str, value: object) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise self.error(key, f"text or a number is needed, not a YAML {type(value).__name__}")
        return str(value)


@dataclass(frozen=True)
class Layout:
    """A package while it is read. `notes` gathers what is ignored: a place and a remark."""

    folder: Path
    legacy: bool
    constants: Constants = ()
    notes: list[tuple[str, str]] = field(default_factory=list)

    def note(self, place: Path | str, remark: str) -> None:
        self.notes.append((str(place), remark))

    def note_unknown(self, table: Table, known: Collection[str]) -> None:
        if unknown := [key for key in table.values if key not in known]:
            verb = "is" if len(unknown) == 1 else "are"
            self.note(
                table.place, f"{', '.join(unknown)} {verb} ignored: the format has no such key"
            )

    def entries(self, folder: Path) -> list[Path]:
        """What a judge sees in `folder`, in order; nothing if there is no such folder."""
        found = []
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            if path.name.startswith(".") or path.name == "__pycache__":
                continue
            if not _LEGAL_NAME.fullmatch(path.name):
                self.note(path, "ignored: a name has only letters, digits, '_', '.' and '-'")
            elif not path.exists():
                raise InputError(f"{path}: it is a link that leads nowhere")
            else:
                found.append(path)
        return found

    def programs(self, folder: Path) -> tuple[Path, ...]:
        found = []
        for path in self.entries(folder):
            if _ENDINGS.fullmatch(path.suffix) or self.entries(path):
                found.append(path)
            elif path.suffix not in (".h", ".hpp"):
                self.note(path, "ignored: it is not a program in a language of the format")
        return tuple(found)


def folded(notes: Iterable[tuple[str, str]], joint: str = ": ") -> list[str]:
    """Return one line for each remark, with the places that it is about."""
    places_of: dict[str, list[str]] = {}
    for place, remark in dict.fromkeys(notes):
        places_of.setdefault(remark, []).append(place)
    lines = []
    for remark, places in places_of.items():
        more = f" and {len(places) - PLACES_NAMED:,} more" if places[PLACES_NAMED:] else ""
        lines.append(f"{', '.join(places[:PLACES_NAMED])}{more}{joint}{remark}")
    return lines


def files_in(folder: Path, hidden: bool = False) -> dict[str, Path]:
    """Return the files in and below `folder` by their names from there, through any links."""
    found = {}
    for path in sorted(folder.iterdir()):
        if path.name in (".git", "__pycache__") or (path.name.startswith(".") and not hidden):
            continue
        if path.is_file():
            found[path.name] = path
        elif path.is_dir():
            refuse_a_loop(path)
            found |= {f"{path.name}/{name}": file for name, file in files_in(path, hidden).items()}
    return found


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Fill a new scratch folder. Any of the files may be a script."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        (folder / name).chmod(0o755)


def refuse_a_loop(folder: Path) -> None:
    if folder.is_symlink() and folder.resolve() in map(Path.resolve, folder.absolute().parents):
        raise InputError(f"{folder}: it is a link to a folder that holds it")


def filled_in(data: bytes, constants: Constants) -> bytes:
    """Return `data` with each constant's value in place of its {{name}}."""
    for name, value in constants:
        data = data.replace(b"{{%b}}" % name.encode(), value.encode())
    return data


def read_text(path: Path) -> str:
    """Empty if there is no such file."""
    return decoded(path.read_bytes()) if path.is_file() else ""


def unsupported(place: Path | str, what: str) -> InputError:
    return InputError(f"{place}: {what} are not supported, and darkgrid would misjudge this one")


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Whatever the system refuses in the block becomes an error that names the file."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or folder}: cannot read it: {error.strerror}") from error
