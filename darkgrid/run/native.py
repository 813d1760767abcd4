"""C and C++, built to be judged or with sanitizers.

One binary serves plain runs and warm ones. It is linked with the fork server, which does nothing
unless darkgrid starts the binary as a driver.
"""

import json
import os
import re
import shlex
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

from darkgrid.method import Site
from darkgrid.result import Cause, Result, Verdict
from darkgrid.run import calls, precompiled, sanitizers
from darkgrid.run.dialects import STANDARDS, Dialect, find_dialect
from darkgrid.run.executables import new_process, seeding_variables
from darkgrid.run.source import Source, readings
from darkgrid.run.spec import Build, Launch, Spec
from darkgrid.run.toolchain import (
    DRIVERS,
    REPAIRED,
    allowed_stack,
    backstop,
    c_compiler,
    cached,
    compile_error,
    file_with,
    files_read,
    find_tool,
    is_cached,
    run_tool,
    shared_library,
)

FLAGS = (
    "-DONLINE_JUDGE",
    "-fsigned-char",  # As on the judge's x86.
    "-fvisibility=hidden",  # See server.c.
    "-pthread",
)
# For a file that needs repairs: `main()` without a type, and much else that old compilers let by.
LENIENT_FLAGS = "-w", "-fpermissive", "-Wno-narrowing"
CLASS_FLAGS = "-Dmain=darkgrid_unused_main", "-fno-access-control"  # The method may be private.
LEETCODE_STANDARDS = "20", "23", "17"
INCLUDE_PATHS = "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"
_STANDARD_INCLUDE = re.compile(
    r"#\s*include\s*<(?:bits/stdc\+\+\.h|[a-z_]+|(?:std\w+|string|math|assert|ctype|limits)\.h)>"
)
_WARM_VARIABLES = {
    "LD_BIND_NOW": "1",  # Or every run would look up each library function again.
    "ASAN_OPTIONS": "verify_asan_link_order=0",  # For a user's own -fsanitize.
}


def build_cpp(spec: Spec, source: Source) -> Build:
    cxx = find_tool(spec.settings.cxx, ["g++", "clang++"], "--cxx", "one (apt install g++)")
    return _build(_Unit(cxx, "c++", spec, source))


def build_c(spec: Spec, source: Source) -> Build:
    return _build(_Unit(c_compiler(spec.settings.cxx), "c", spec, source))


@dataclass(frozen=True)
class _Unit:
    """The translation unit: the user's file as it was saved, or else a repaired copy."""

    compiler: Path
    language: str  # As -x takes it.
    spec: Spec
    source: Source

    @property
    def flags(self) -> list[str]:
        """The user's flags. A static program could not be linked with the server."""
        return [flag for flag in shlex.split(self.spec.settings.flags) if flag != "-static"]

    @property
    def has_own_sanitizers(self) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self.flags)

    def command(self, file: Path, flags: Sequence[str]) -> list[str | Path]:
        folders = "-iquote", self.source.path.absolute().parent, "-idirafter", DRIVERS
        unit = "-x", self.language, file, "-x", "none"
        others = self.source.companions
        return [self.compiler, *FLAGS, *flags, *folders, *unit, *others, *self.flags]

    def inputs(self) -> list[str | bytes | Path]:
        """Return all that the compiler reads, wherever it finds it."""
        text, read = self.source.text, []
        # The standard library changes only with the compiler, and is slow to go through.
        has_folders = any(flag.startswith(("-I", "-i")) for flag in self.flags)
        if not has_folders and not any(map(os.environ.get, INCLUDE_PATHS)):
            text = _STANDARD_INCLUDE.sub("", text)
        if "include" in text or self.flags or self.source.companions:
            with tempfile.TemporaryDirectory(prefix="darkgrid-") as folder:
                (copy := Path(folder, "unit")).write_text(text, "utf-8")
                read = files_read(self.command(copy, ["-M", "-MG"]))
        told = str(self.source.path), self.source.data, str(self.spec.method), str(self.server())
        return [self.compiler, self.language, *told, *self.flags, *read]

    def server(self) -> Path:
        library = [flag for flag in self.flags if flag.startswith("-stdlib=")]
        return shared_library(self.compiler, self.language, "server", library)

    def compile(self, folder: Path, flags: Sequence[str], dialect: Dialect | None) -> str | None:
        """Compile `dialect`, or else the file as it was saved. Return the errors, if any."""
        if dialect is None:
            file, text = file_with(self.source, self.source.data), self.source.text
        else:
            file, text = folder / "unit", self._text_of(dialect)
            file.write_bytes(text.encode(errors="surrogateescape"))
            flags = [*LENIENT_FLAGS, *flags]
        if self.spec.called:
            flags = [*CLASS_FLAGS, *flags]
        if self.language == "c++":
            flags = [(dialect or Dialect("")).flag, *flags]
            text = text.removeprefix(self._line_mark())
            flags += precompiled.flags_for(self.compiler, [*FLAGS, *flags, *self.flags], text)
        server = self.server()
        link = [str(server), f"-Wl,-rpath,{server.parent}", "-lm", "-o", str(folder / "program")]
        if sys.platform == "linux":  # Nothing refers to the server, so it could be left out.
            link.insert(0, "-Wl,--no-as-needed")
        compiled, printed = run_tool([*self.command(file, flags), *link])
        return None if compiled else printed.replace(str(file), str(self.source.path))

    def compile_to_judge(self, folder: Path) -> None:
        """Compile it with -O2, and record in dialect.json which repairs that took."""
        errors_in, text = partial(self.compile, folder, ["-O2"]), self.source.text
        found: Dialect | str | None
        if not self.spec.called and errors_in(None) is None:
            found = None
        elif self.language == "c":
            found = errors_in(Dialect(text)) or Dialect(text)
        elif self.spec.called:
            found = find_dialect(readings(text), self.standards(), errors_in, is_class=True)
        else:
            found = find_dialect([text], self.standards(), errors_in, is_class=False)
        if isinstance(found, str):
            raise compile_error(self.source.path, found)
        (folder / "dialect.json").write_text(json.dumps(found and asdict(found)))

    def standards(self) -> Sequence[str]:
        if chosen := re.findall(r"-std=\w+\+\+(\w+)", " ".join(self.flags)):
            return chosen[-1:]
        if self.spec.method and self.spec.method.site == Site.LEETCODE:
            return LEETCODE_STANDARDS
        return STANDARDS

    def _line_mark(self) -> str:
        name = str(self.source.path).replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        return f'#line 1 "{name}"'

    def _text_of(self, dialect: Dialect) -> str:
        """Return the repaired text under the user's own file name, and for a class its caller."""
        lines = [f"#include <{header}>" for header in (*dialect.hoisted, *dialect.added)]
        own = [self._line_mark(), dialect.text]
        if method := self.spec.method:
            own = [*calls.before_cpp(method, dialect.text), *own, *calls.after_cpp(method)]
        return "\n".join(lines + own)


def _build(unit: _Unit) -> Build:
    spec, inputs = unit.spec, unit.inputs()
    folder = cached(inputs, unit.compile_to_judge)
    stored = json.loads((folder / "dialect.json").read_bytes())
    dialect = Dialect(**stored) if stored else None
    standard = dialect.standard if dialect else unit.standards()[0]
    language = f"C++{standard}" if unit.language == "c++" else "C"
    stack, notes = allowed_stack(spec.settings)

    flags, sanitizers_notes = sanitizers.flags_for(unit.source.text)
    if spec.sanitizers:

        def compile_with_sanitizers(folder: Path) -> None:
            if errors := unit.compile(folder, flags, dialect):
                raise compile_error(unit.source.path, errors)

        binary = cached([*inputs, *flags], compile_with_sanitizers) / "program"
        # Finding the line of a report takes long, so only a plain run does it.
        slow, quick = (sanitizers.environment(symbolize) for symbolize in (True, False))
        warm = Launch((binary,), _WARM_VARIABLES | quick, stack, fixed_argc=True)
        plain = Launch(new_process([binary], slow), stack=stack)
        if spec.called:
            plain = replace(warm, environment=slow)
        interpret = partial(sanitizers.interpret, unit.source)
        return Build(language, plain, warm, interpret, notes=sanitizers_notes)

    if dialect and not spec.called:
        notes = (*(dialect.notes or [REPAIRED]), *notes)
    elif dialect:
        notes = (*dialect.notes, *notes)
    binary, variables = folder / "program", seeding_variables(spec)
    space = None if unit.has_own_sanitizers else backstop(spec.settings)  # They map terabytes.
    warm = Launch((binary,), _WARM_VARIABLES | variables, stack, space, fixed_argc=True)
    plain = Launch(new_process([binary], variables), stack=stack, address_space=space)
    return Build(
        language,
        warm if spec.called else plain,
        None if spec.called else warm,
        partial(_interpret, stack),
        can_sanitize=not unit.has_own_sanitizers,
        sanitized_is_cached=is_cached([*inputs, *flags]),
        notes=notes,
    )


def _interpret(stack: int, result: Result) -> Result:
    if result.cause == "SIGSEGV" and 0.9 * stack < result.megabytes:
        advice = f"its stack of {stack} MB is probably full; --stack MB sets another size"
        return result._replace(cause=Cause.STACK, detail=f"{result.detail}\n{advice}")
    if result.cause == "SIGABRT":
        last_words = result.stderr[-1000:]
        if "std::bad_alloc" in last_words:
            detail = "it threw std::bad_alloc"
            return result._replace(verdict=Verdict.MEMORY_LIMIT, cause="", detail=detail)
        if thrown := re.search(r"instance of '(.+)'(?:\s+what\(\):\s*(.*))?", last_words):
            return result._replace(detail=": ".join(filter(None, ["it threw", *thrown.groups()])))
    return result
