"""A program that is a folder, as an ICPC package may have: of source files, or with scripts."""

import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

from darkgrid.impls.errors import InputError
from darkgrid.run.languages import by_suffix, language_of, open_spec
from darkgrid.run.spec import Settings, Spec
from darkgrid.run.toolchain import cached, must_run

_LINKED = "C", "C++", "Java"  # In the others, a file finds its neighbours by itself.


def open_folder_or_file(path: Path, settings: Settings, entry: str = "", **how: Any) -> Spec:
    """`entry` names the file or the class to start with."""
    if not path.is_dir():
        return open_spec(path, settings, **how)
    files = sorted(file for file in path.rglob("[!.]*") if file.is_file())
    if (path / "build").is_file() or (path / "run").is_file():
        return Spec(str(path), settings, executable=_built(path, files) / "run", **how)
    sources = [file for file in files if by_suffix(file) and file.suffix not in (".h", ".hpp")]
    if not sources:
        raise InputError(f"{path}: it holds no file in a language that darkgrid builds")

    def unlikeliness(file: Path) -> tuple[bool, bool, bool]:
        named = entry in (file.name, file.stem, file.relative_to(path).as_posix())
        has_main = re.search(rb"\bmain\s*\(|__main__", file.read_bytes())
        return not named, file.stem.lower().strip("_") != "main", not has_main

    spec = open_spec(main := min(sources, key=unlikeliness), settings, **how)
    assert spec.source
    if (language := language_of(spec.source)).name in _LINKED:
        others = (f.absolute() for f in sources if f != main and by_suffix(f) is language)
        spec = replace(spec, source=replace(spec.source, companions=tuple(others)))
    return replace(spec, name=str(path))


def _built(folder: Path, files: list[Path]) -> Path:
    def make(draft: Path) -> None:
        shutil.copytree(folder, draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for place in draft, *draft.rglob("*"):
            place.chmod(0o755)
        if (draft / "build").is_file():
            must_run(["/bin/sh", "-c", "./build"], folder, draft)

    return cached([part for file in files for part in (file.name, file.read_bytes())], make)
