"""A precompiled <bits/stdc++.h>, with which g++ takes a quarter of the time for a contest solution.

Making one takes longer than a whole run may, so no compile waits for it. A compile that lacks one
leaves a request, and `stress` has the requests met beside its search.
"""

import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from darkgrid.run.source import code_of
from darkgrid.run.toolchain import cache_folder, digest_of, run_tool

HEADERS_KEPT = 4  # Each takes 100 to 200 MB.
LEAST_FREE_BYTES = 2 * 2**30  # On a fuller disk, none is made.
HEADER, REQUEST, TRIED = "bits/stdc++.h.gch", "request.json", "tried"
LONGEST_SECONDS = 600  # A draft this old was abandoned.

# After a macro or a pragma, the header might come out otherwise.
_COMES_FIRST = re.compile(r"\s*#\s*include\s*<bits/stdc\+\+\.h>")
_SIMPLE_FLAG = re.compile(r"-(?:std=|pthread|[DUOWfgmw])")


def flags_for(compiler: Path, flags: Sequence[str], text: str) -> list[str]:
    """Return the flags with which `text` uses the header. If there is none yet, request it."""
    if not _COMES_FIRST.match(code_of(text[:10_000])) or "clang" in compiler.resolve().name:
        return []
    if not all(map(_SIMPLE_FLAG.match, flags)) or any("sanitize" in flag for flag in flags):
        return []
    folder = _root() / digest_of([compiler, *flags])[:24]
    with suppress(OSError):
        if (folder / HEADER).is_file():
            os.utime(folder)
            return ["-I", str(folder)]
        if not folder.exists():
            (folder / HEADER).parent.mkdir(parents=True)
            (folder / REQUEST).write_text(json.dumps([str(compiler), *flags]))
    return []


def newest_request() -> Path | None:
    """Return the folder of the header that was requested last, if any is wanted."""
    with suppress(OSError):
        requests = sorted(_root().glob(f"*/{REQUEST}"), key=os.path.getmtime)
        if requests and shutil.disk_usage(_root()).free > LEAST_FREE_BYTES:
            return requests[-1].parent
    return None


def was_tried(folder: Path) -> bool:
    """Whether an earlier run ended before this header was made."""
    return (folder / TRIED).exists()


def make(folder: Path) -> None:
    """Meet a request. A failure is not tried again, and just leaves compiles as slow as before."""
    with suppress(OSError, ValueError):
        command = json.loads((folder / REQUEST).read_text())
        (folder / TRIED).touch()
        _evict()
        with tempfile.TemporaryDirectory(prefix="darkgrid-") as place:
            Path(place, "all.h").write_text("#include <bits/stdc++.h>\n")
            if run_tool([*command, "-x", "c++-header", "all.h", "-o", "made"], Path(place))[0]:
                draft = folder / f"draft-{os.getpid()}"
                shutil.move(Path(place, "made"), draft)
                draft.replace(folder / HEADER)
        (folder / REQUEST).unlink()


def _root() -> Path:
    return cache_folder() / "headers"


def _evict() -> None:
    for old in sorted(_root().iterdir(), key=os.path.getmtime)[:-HEADERS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    for draft in _root().glob("*/draft-*"):
        if draft.stat().st_mtime < time.time() - LONGEST_SECONDS:
            draft.unlink()
