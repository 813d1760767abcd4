"""Opening one of a package's programs, which is a file or a folder, by the format's rules."""

import atexit
import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.layout import Constants, files_in, filled_in, write_files
from darkgrid.run import CompileError, Settings, Spec, open_spec
from darkgrid.run.languages import LACKING, without_foreign_flags
from darkgrid.run.python import code_of
from darkgrid.run.toolchain import cached, must_run, run_tool

# The format's codes of the languages that darkgrid may build. The first ending is the usual one.
ENDINGS = {
    "c": (".c",),
    "cpp": (".cpp", ".cc", ".cxx", ".c++", ".C"),
    "go": (".go",),
    "java": (".java",),
    "javascript": (".js",),
    "kotlin": (".kt",),
    "python3": (".py", ".py3"),
    "python3numpy": (".py", ".py3"),
    "python2": (".py", ".py2"),
    "rust": (".rs",),
}
HEADERS = ".h", ".hpp"
_LINKED = "c", "cpp", "go", "java", "kotlin"  # In the others, a file finds its neighbours itself.
_PYTHONS_2 = "python2", "python2.7", "pypy2", "pypy"
_SAYS_PYTHON_2 = re.compile(r"#!.*(?:python2|pypy2?\b)")
_ONLY_PYTHON_2 = re.compile(r"(?m)(?:^|:)[ \t]*print[ \t]+[\w\[]|\b(?:raw_input|xrange)\(")


@dataclass(frozen=True)
class Code:
    """A program of a package. `language` and `entrypoint` are as in submissions.yaml."""

    path: Path
    legacy: bool
    constants: Constants = ()
    language: str = ""
    entrypoint: str = ""

    def files(self) -> dict[str, bytes]:
        """Return its files by name, as they were saved."""
        found = files_in(self.path) if self.path.is_dir() else {self.path.name: self.path}
        return {name: file.read_bytes() for name, file in found.items()}

    def filled_files(self) -> dict[str, bytes]:
        """Return its files with the package's constants filled in."""
        return {name: filled_in(data, self.constants) for name, data in self.files().items()}

    def language_code(self) -> str:
        """Return the format's code of its language, or "" if that is not one of ENDINGS."""
        if self.language:
            return self.language
        files = self.files()
        counts = Counter(filter(None, map(_code_by_ending, files)))
        if "cpp" in counts:  # C++ may well be linked with some C.
            del counts["c"]
        code = max(counts, key=counts.__getitem__, default="")
        texts = [files[name].decode(errors="replace") for name in files if name.endswith(".py")]
        if code == "python3" and any(_is_python_2(text, self.legacy) for text in texts):
            return "python2"
        return code


def open_code(code: Code, settings: Settings, among_its_files: bool, **how: Any) -> Spec:
    """Return how to run it. Raises InputError if that cannot be done on this machine."""
    name, saved, files = str(code.path), code.files(), code.filled_files()
    if code.path.is_dir() and files.keys() & {"build", "run"}:
        folder = _built(code.path, files)
        around = folder if among_its_files else None
        return Spec(name, settings, executable=folder / "run", working_files=around, **how)

    language = code.language_code()
    if language not in ENDINGS:
        return _open_foreign(code, settings, **how)
    if language == "python2":
        settings = replace(settings, python=_python_2(settings.python))
    files = _named_for(language, code, files)
    sources = [each for each in files if Path(each).suffix in ENDINGS[language]]
    if not sources:
        raise CompileError(f"{name}: it holds no file in its language, {language}")
    main = _entry_point(code, {each: files[each] for each in sources})
    folder = code.path if code.path.is_dir() else code.path.parent
    if files != saved:
        inputs = [part for item in files.items() for part in item]
        folder = cached(inputs, partial(write_files, files))
    spec = replace(open_spec(folder / main, settings, **how), name=name)
    if spec.source and language in _LINKED:
        others = tuple((folder / each).absolute() for each in sources if each != main)
        spec = replace(spec, source=replace(spec.source, companions=others))
    has_data = any(each not in sources and not each.endswith(HEADERS) for each in files)
    if among_its_files and has_data:
        spec = replace(spec, working_files=folder.absolute())
    return without_foreign_flags(spec)


def _code_by_ending(name: str) -> str:
    return next((code for code, endings in ENDINGS.items() if name.endswith(endings)), "")


def _is_python_2(text: str, legacy: bool) -> bool:
    """Without a #! line, the judges of the legacy format long took a .py file for Python 2."""
    if _SAYS_PYTHON_2.match(text):
        return True
    if not legacy or re.match(r"#!.*(?:python|pypy)3", text):
        return False
    code = code_of(text)
    defines_its_own = re.search(r"\b(?:raw_input|xrange) *=|\bdef (?:raw_input|xrange)\b", code)
    return bool(_ONLY_PYTHON_2.search(code)) and not defines_its_own


@cache
def _python_2(chosen: str | None) -> str:
    """Return an interpreter of Python 2 that works, which a version manager's stand-in may not."""
    for name in filter(None, [chosen, *_PYTHONS_2]):
        path = shutil.which(name)
        if path and run_tool([path, "-c", "import sys; sys.exit(sys.version_info[0] - 2)"])[0]:
            return path
    raise InputError("it is in Python 2, and no python2 on PATH works")


def _open_foreign(code: Code, settings: Settings, **how: Any) -> Spec:
    """A language that darkgrid does not build can still be run as a script with a #! line."""
    path = code.path
    if code.language:
        raise InputError(f"darkgrid does not build the language {code.language}")
    if path.is_dir():
        raise InputError("it holds no file in a language that darkgrid builds")
    if os.access(path, os.X_OK) and path.read_bytes().startswith(b"#!"):
        return Spec(str(path), settings, executable=path.absolute(), **how)
    raise InputError(f"darkgrid does not build {LACKING.get(path.suffix, f'{path.suffix} files')}")


def _named_for(language: str, code: Code, files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the files under names that tell darkgrid their language and their entry point."""
    endings = ENDINGS[language]
    if code.path.is_file():
        stem, ending = code.path.stem, code.path.suffix
        if language == "java" and code.entrypoint:
            stem = code.entrypoint.removesuffix(".java").rpartition(".")[2]
        return {stem + (ending if ending in endings else endings[0]): files[code.path.name]}
    if any(name.endswith(endings) for name in files):
        return files
    return {
        str(Path(name).with_suffix(endings[0])) if _code_by_ending(name) else name: data
        for name, data in files.items()
    }


def _entry_point(code: Code, sources: Mapping[str, bytes]) -> str:
    """Return the file to start with: the one that is named, or else the likeliest."""
    if code.entrypoint and code.path.is_dir():
        for name in sources:
            dotted = name.rpartition(".")[0].replace("/", ".")
            if code.entrypoint in (name, Path(name).name, Path(name).stem, dotted, f"{dotted}Kt"):
                return name
        if not name.endswith((".java", ".kt")):  # There, a class need not be named as its file is.
            raise CompileError(f"{code.path}: its entry point {code.entrypoint} is not in it")

    def unlikeliness(name: str) -> tuple[bool, ...]:
        stem = Path(name).stem.lower()
        has_main = re.search(rb"\bmain\s*\(|__main__", sources[name])
        return "/" in name, stem != "__main__", stem != "main", not has_main

    return min(sources, key=unlikeliness)


def _built(path: Path, files: Mapping[str, bytes]) -> Path:
    """Return a copy of a folder with scripts, in which `build` has been run."""

    def build_in(folder: Path) -> None:
        write_files(files, folder)
        if "build" in files:
            must_run(["/bin/sh", "-c", "./build"], path, folder)
        if not (folder / "run").is_file():
            raise CompileError(f"{path}: its build script made no file named run")

    def build_for_the_cache(draft: Path) -> None:
        build_in(draft / "built")
        if _names_itself(draft):
            shutil.rmtree(draft / "built")

    inputs = [part for item in files.items() for part in item]
    if (folder := cached(inputs, build_for_the_cache) / "built").is_dir():
        return folder
    # The cache moves what is built, and this build works only where it was made.
    folder = Path(tempfile.mkdtemp(prefix="darkgrid-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    build_in(folder)
    return folder


def _names_itself(folder: Path) -> bool:
    """Whether a file or a link in the folder has the folder's path in it."""
    for path in folder.rglob("*"):
        if path.is_symlink() and folder.name in path.readlink().parts:
            return True
        if path.is_file() and folder.name.encode() in path.read_bytes():
            return True
    return False
