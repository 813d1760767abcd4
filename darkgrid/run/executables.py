"""Plain runs of any command; and the languages that have no driver, and so only run plainly."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.result import Result, Verdict
from darkgrid.run.source import Source, is_binary
from darkgrid.run.spec import Build, CompileError, Launch, Spec
from darkgrid.run.toolchain import (
    DRIVERS,
    REPAIRED,
    allowed_stack,
    cached,
    file_with,
    files_read,
    find_tool,
    must_run,
    seeding_library,
)


def new_process(
    command: Sequence[str | Path], environment: Mapping[str, str] | None = None
) -> tuple[str | Path, ...]:
    """Return the command of a driver that does nothing but start `command` anew for each run."""
    variables = [f"{name}={value}" for name, value in (environment or {}).items()]
    driver = sys.executable, "-I", "-S", "-B", DRIVERS / "driver.py"
    return *driver, "start", *variables, "--", *command


def seeding_variables(spec: Spec) -> dict[str, str]:
    """Return what makes a compiled generator follow its seed."""
    library = seeding_library() if spec.seeded else None
    return {"LD_PRELOAD": str(library)} if library else {}


@dataclass(frozen=True)
class Commands:
    """A language's commands, with places for what `_build` fills in."""

    name: str
    tools: tuple[str, ...]  # The first that is on PATH.
    compile: str
    run: str
    depends: str = ""  # Prints a Makefile rule of the files that `compile` reads.
    seeding: str = ""  # An option of `run` that seeds a generator. A binary gets seeding.c.
    out_of_memory: str = ""  # What it prints when it is over the limit, if it enforces that itself.

    def build(self, spec: Spec, source: Source) -> Build:
        try:
            return self._build(spec, source, file_with(source, source.data), ())
        except CompileError:
            if source.text.encode().split() == source.data.split():
                raise
        return self._build(spec, source, file_with(source, source.text.encode()), (REPAIRED,))

    def _build(self, spec: Spec, source: Source, file: Path, repairs: tuple[str, ...]) -> Build:
        tool, settings = find_tool(None, self.tools, "an executable", self.name), spec.settings
        flags, (stack, notes) = shlex.split(settings.flags), allowed_stack(settings)
        places = {"tool": tool, "source": file, "drivers": DRIVERS}
        memory = settings.memory_limit
        sizes = {"stack_kb": min(stack, 1024) * 900, "memory_mb": memory, "heap_mb": 2 * memory}
        overridden = {flag.partition("=")[0] for flag in flags if flag.startswith("--")}

        def filled(command: str, folder: Path = Path()) -> list[str]:
            values = places | sizes | {"binary": folder / "program"}
            words = []
            for word in command.split():
                if word == "{flags}":
                    words += flags
                elif "{flags}" not in command or word.partition("=")[0] not in overridden:
                    words.append(word.format_map(values))
            return words

        read = files_read(filled(self.depends)) if self.depends else []
        folder = cached(
            [tool, file.read_bytes(), *flags, *read],
            lambda folder: must_run(filled(self.compile, folder), source.path),
        )
        command = filled(self.run, folder)
        command[0] = str(find_tool(None, command[:1], "an executable", self.name))
        if spec.seeded:
            command[1:1] = filled(self.seeding)
        variables = seeding_variables(spec) if self.run == "{binary}" else {}
        plain = Launch(new_process(command, variables), stack=stack)
        return Build(
            self.name,
            plain,
            interpret=self._interpret,
            minds_memory=bool(self.out_of_memory),
            notes=(*repairs, *notes),
        )

    def _interpret(self, result: Result) -> Result:
        if self.out_of_memory and self.out_of_memory in result.stderr:
            detail = "it ran out of memory"
            return result._replace(verdict=Verdict.MEMORY_LIMIT, cause="", detail=detail)
        return result


def build_executable(spec: Spec) -> Build:
    path = spec.executable
    if not path or not path.is_file():
        raise InputError(f"{spec.name}: there is no such file on this machine")
    stack, notes = allowed_stack(spec.settings)
    variables = seeding_variables(spec) if is_binary(path) else {}
    return Build("executable", Launch(new_process([path], variables), stack=stack), notes=notes)
