"""Finding and running compilers, and keeping what they make."""

import atexit
import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from platformdirs import user_cache_path

from darkgrid.impls.errors import InputError
from darkgrid.run.source import Source
from darkgrid.run.spec import CompileError, Settings

DRIVERS = Path(__file__).with_name("drivers")
TOOL_SECONDS = 120
BUILDS_KEPT = 200
IN_USE_SECONDS = 24 * 3600  # A build used so lately is kept too: a run may still need it.
ERROR_LINES = 40
SEAL = "darkgrid.sha256"  # In a build's folder, the digest of all its other files.
REPAIRED = "it does not compile as it was saved, so a tidied copy is used; a judge may refuse it"

# Variables through which a user's shell would change a limit or a verdict.
_MEDDLING = re.compile(
    r"_JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS|NODE_OPTIONS|RUST_MIN_STACK|\w+SAN_OPTIONS"
    r"|MALLOC_\w+|PYTHON(?!PATH|HOME|USERBASE|NOUSERSITE)\w+|DARKGRID_SEEDING"
)


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _MEDDLING.fullmatch(name)}


def find_tool(chosen: str | None, names: Sequence[str], option: str, install: str) -> Path:
    """The full path of the user's choice, or else of the first of `names` on PATH."""
    for name in [os.path.expanduser(chosen)] if chosen else names:  # noqa: PTH111 (keeps "./")
        if path := shutil.which(name):
            return Path(path).absolute()
    if chosen:
        raise InputError(f"{option} {chosen}: there is no such program")
    raise InputError(f"{' or '.join(names)} is not on PATH; install {install}, or give {option}")


def run_tool(command: Sequence[str | Path], folder: Path | None = None) -> tuple[bool, str]:
    """Whether it succeeded, and all that it printed, in English."""
    try:
        tool = subprocess.Popen(
            command,
            cwd=folder,
            env=environment() | {"LC_MESSAGES": "C", "LANGUAGE": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    except OSError as error:
        raise InputError(f"{command[0]}: cannot run it: {error.strerror}") from error
    with tool:
        try:
            printed = os.fsdecode(tool.communicate(timeout=TOOL_SECONDS)[0])
        except subprocess.TimeoutExpired:
            raise CompileError(f"{command[0]} did not finish in {TOOL_SECONDS} s") from None
        finally:
            if tool.returncode is None:  # A compiler has children of its own.
                with suppress(OSError):
                    os.killpg(tool.pid, signal.SIGKILL)
    return tool.returncode == 0, printed.replace("\u2018", "'").replace("\u2019", "'")


def must_run(command: Sequence[str | Path], source: Path, folder: Path | None = None) -> None:
    compiled, printed = run_tool(command, folder)
    if not compiled:
        raise compile_error(source, printed)


def compile_error(path: Path, printed: str) -> CompileError:
    lines = printed.strip().splitlines()
    shown = [line[:300] for line in lines[:ERROR_LINES]]
    if len(lines) > ERROR_LINES:
        shown.append("...")
    return CompileError("\n".join([f"{path} does not compile:", *shown]))


def files_read(command: Sequence[str | Path]) -> list[bytes]:
    """The contents of the files in the Makefile rule that `command` prints."""
    contents = []
    for word in dict.fromkeys(re.findall(r"(?:\\[ #]|[^\s\\])+", run_tool(command)[1])):
        path = Path(word.replace("\\", "").replace("$$", "$"))
        with suppress(OSError):
            contents += [path.read_bytes()] if path.is_file() else []
    return contents


def cached(inputs: Iterable[str | bytes | Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made again only if it is damaged or an input is new.

    A Path stands for a tool, and this package is an input of every build.
    """
    folder = _folder_for(inputs)
    if not _is_whole(folder):
        draft = Path(tempfile.mkdtemp(prefix="darkgrid-build-"))
        try:
            make(draft)
            (draft / SEAL).write_text(_seal_of(draft))
        except BaseException:
            shutil.rmtree(draft, ignore_errors=True)
            raise
        if not _keep(draft, folder):
            atexit.register(shutil.rmtree, draft, ignore_errors=True)
            return draft
        shutil.rmtree(draft)
    with suppress(OSError):
        os.utime(folder)
    return folder


def is_cached(inputs: Iterable[str | bytes | Path]) -> bool:
    return (_folder_for(inputs) / SEAL).is_file()


def cache_folder() -> Path:
    chosen = os.environ.get("DARKGRID_CACHE")
    return Path(chosen).absolute() if chosen else user_cache_path("darkgrid") / "builds"


def _folder_for(inputs: Iterable[str | bytes | Path]) -> Path:
    return cache_folder() / f"build-{digest_of([_own_digest(), *inputs])[:24]}"


def file_with(source: Source, data: bytes) -> Path:
    """Return the user's own file if it holds `data`, or else a copy of the same name that does."""
    with suppress(OSError):
        if source.path.is_file() and source.path.read_bytes() == data:
            return source.path.absolute()
    name = source.path.name
    return cached([name, data], lambda folder: (folder / name).write_bytes(data)) / name


def c_compiler(chosen: str | None) -> Path:
    return find_tool(chosen, ["gcc", "clang", "cc"], "--cxx", "one (apt install gcc)")


def shared_library(compiler: Path, language: str, name: str, flags: Sequence[str] = ()) -> Path:
    """Build one of the drivers' C files. A program finds it by name, wherever the cache put it."""
    source, file = DRIVERS / f"{name}.c", f"{name}.so"
    named = f"-install_name,@rpath/{file}" if sys.platform == "darwin" else f"-soname,{file}"
    options = "-O1", "-w", "-shared", "-fPIC", f"-Wl,{named}", *flags, "-o", file
    command: list[str | Path] = [compiler, "-x", language, source, *options]
    return cached(command, partial(must_run, command, source)) / file


def seeding_library() -> Path | None:
    """Return the library to preload into a generator. Without it, a generator seeds itself."""
    if sys.platform != "linux":
        return None
    try:
        return shared_library(c_compiler(None), "c", "seeding")
    except InputError:
        return None


def allowed(kind: str, amount: int) -> int:
    """As many megabytes of a resource as the system's hard limit lets a child have."""
    import resource  # Not on Windows, where the rest of darkgrid must still load.

    hard = resource.getrlimit(getattr(resource, f"RLIMIT_{kind}"))[1]
    return amount if hard == resource.RLIM_INFINITY else min(amount, hard >> 20)


def allowed_stack(settings: Settings) -> tuple[int, tuple[str, ...]]:
    """The stack of a native program, and a note if that is less than was asked for."""
    stack = allowed("STACK", wanted := settings.stack or min(settings.memory_limit, 8192))
    note = f"this system allows a stack of only {stack} MB (see ulimit -Hs)"
    return stack, (note,) if stack < wanted else ()


def backstop(settings: Settings) -> int:
    """An address space that only a runaway fills. In a tight one, every overrun is a crash."""
    return 4096 + 8 * (settings.memory_limit + (settings.stack or 0))


def _keep(draft: Path, folder: Path) -> bool:
    """Copy a build into the cache. False if that is full, or cannot be written."""
    with suppress(OSError):
        folder.parent.mkdir(parents=True, exist_ok=True)
        builds = sorted(folder.parent.glob("build-" + "[0-9a-f]" * 24), key=os.path.getmtime)
        for old in builds[:-BUILDS_KEPT]:
            if old.stat().st_mtime < time.time() - IN_USE_SECONDS:
                shutil.rmtree(old)
    with suppress(OSError), tempfile.TemporaryDirectory(prefix="draft-", dir=folder.parent) as here:
        copy = shutil.copytree(draft, Path(here, "build"), symlinks=True)
        if not _is_whole(folder):  # Another run may have got there first.
            shutil.rmtree(folder, ignore_errors=True)
            copy.rename(folder)
    return _is_whole(folder)


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / SEAL).read_bytes() == _seal_of(folder).encode()
    except OSError:
        return False


def _seal_of(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != SEAL)
    return digest_of(part for file in files for part in (file.name, file.read_bytes()))


def digest_of(parts: Iterable[str | bytes | Path]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        told = f"{part} {part.stat().st_mtime_ns}" if isinstance(part, Path) else part
        data = told.encode(errors="backslashreplace") if isinstance(told, str) else told
        digest.update(b"%d %b" % (len(data), data))
    return digest.hexdigest()


@cache
def _own_digest() -> str:
    files = sorted([*DRIVERS.parent.glob("*.py"), *DRIVERS.glob("*.*"), *DRIVERS.glob("bits/*.h")])
    return digest_of(file.read_bytes() for file in files)
