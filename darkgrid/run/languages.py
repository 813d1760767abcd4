"""The table of languages: telling which one a file is in, and building it."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from darkgrid.impls.errors import InputError
from darkgrid.method import Method
from darkgrid.run import executables, functions, java, native, python
from darkgrid.run.source import Source, code_of, is_binary, read_source, without_plugins
from darkgrid.run.spec import Build, CompileError, Settings, Spec, split_words


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: tuple[str, ...]
    sign: str  # A pattern that gives away a file whose suffix says nothing.
    build: Callable[[Spec, Source], Build]
    elsewhere: tuple[str, str]  # How an exported package builds {source}, and runs it from {here}.
    reads: str = ""  # Where a solution may be a class: a pattern of reading stdin,
    runs: str = ""  # and one of a program that does something when it is started.


LANGUAGES = (
    Language(
        "C++",
        (".cpp", ".cc", ".cxx", ".c++", ".cp", ".hpp", ".h", ".C"),
        r"\bvector\s*<|#\s*include\s*<(?:iostream|bits/|cstdio)",
        native.build_cpp,
        ("g++ -O2 {source} -o program", "{here}/program"),
        reads=r"\b(?:cin|scanf|getchar\w*|gets|stdin|STDIN_FILENO)\b|\bread\s*\(\s*0",
        runs=r"\bmain\b",
    ),
    Language(
        "C",
        (".c",),
        r"#\s*include\s*<stdio\.h>",
        native.build_c,
        ("gcc -O2 {source} -lm -o program", "{here}/program"),
    ),
    Language(
        "Java",
        (".java",),
        r"\bString\s+\w+\s*\(\s*String\b|\bstatic\s+void\s+main\b",
        java.build,
        ("", "java {here}/{source}"),
        reads=r"\b(?:System|FileDescriptor)\s*\.\s*in\b",
        runs=r"\bvoid\s+main\b",
    ),
    Language(
        "Python",
        (".py", ".py2", ".py3"),
        r"(?m)^\s*def\s+\w+\s*\(.*:|\A#!.*python|\binput\(\)",
        python.build,
        ("", "python3 {here}/{source}"),
        reads=r"\b(?:raw_)?input\s*\(|\bstdin\b|\bfileinput\b|\b(?:open|read)\(\s*0",
        runs=r"(?m)\b(?:print|stdout|write|__name__)\b|(?:^|; *)[\w.]+\(",
    ),
    Language(
        "Rust",
        (".rs",),
        r"\bfn\s+main\s*\(",
        executables.Commands(
            "Rust",
            tools=("rustc",),
            depends="{tool} {source} --edition=2021 --crate-name=main --emit=dep-info=- {flags}",
            compile="{tool} {source} --edition=2021 --crate-name=main -Copt-level=2 -o {binary}"
            " {flags}",
            run="{binary}",
        ).build,
        ("rustc -O --edition=2021 {source} -o program", "{here}/program"),
    ),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        r"\bconsole\.log\(|\bprocess\.stdout\b",
        executables.Commands(
            "JavaScript",
            tools=("node", "nodejs"),
            compile="{tool} --check {source} {flags}",
            run="{tool} --stack-size={stack_kb} --max-old-space-size={heap_mb} {source}",
            seeding="--require={drivers}/seeding.cjs",
        ).build,
        ("", "node {here}/{source}"),
    ),
    Language(
        "Go",
        (".go",),
        r"(?m)^package\s+main\b",
        executables.Commands(
            "Go", tools=("go",), compile="{tool} build -o {binary} {flags} {source}", run="{binary}"
        ).build,
        ("go build -o program {source}", "{here}/program"),
    ),
    Language(
        "Kotlin",
        (".kt",),
        r"\bfun\s+main\s*\(",
        executables.Commands(
            "Kotlin",
            tools=("kotlinc",),
            compile="{tool} {source} -nowarn -include-runtime -d {binary}.jar {flags}",
            run="java -XX:+UseSerialGC -Xss{stack_kb}k -Xmx{memory_mb}m -jar {binary}.jar",
            out_of_memory="java.lang.OutOfMemoryError",
        ).build,
        ("kotlinc {source} -include-runtime -d program.jar", "java -jar {here}/program.jar"),
    ),
)
LACKING = {
    ".cs": "C#", ".d": "D", ".hs": "Haskell", ".jl": "Julia",
    ".lisp": "Lisp", ".lua": "Lua", ".ml": "OCaml", ".nim": "Nim", ".pas": "Pascal", ".php": "PHP",
    ".pl": "Perl or Prolog", ".rb": "Ruby", ".scala": "Scala", ".sh": "shell", ".swift": "Swift",
    ".ts": "TypeScript", ".vb": "Visual Basic", ".zig": "Zig",
}  # fmt: skip
# A read that only keeps a test harness's window open: its value is dropped, or it comes last.
_PAUSE = re.compile(
    r"(?m)(?:^|(?<=[;{]))[ \t]*(?:(?:raw_)?input|getchar|(?:std::)?cin\.get|System\.in\.read)"
    r"\([^()\n]*\)[ \t]*(?:;|$)|(?<=;)\s*(?:std::)?cin\s*>>\s*\w+;(?=\s*(?:return\s*0;\s*)?\})"
)


def open_spec(path: Path, settings: Settings, method: Method | None = None, **how: Any) -> Spec:
    """Read a file. It may be the class that has `method`; `how` sets fields of the Spec."""
    if os.name != "posix":
        raise InputError("running programs needs fork(), which Windows lacks; use WSL")
    spec = Spec(str(path), settings, **how)
    runnable = os.access(path, os.X_OK)
    if is_binary(path):
        if not runnable:
            mend = "give the source file, or make it executable (chmod +x)"
            raise InputError(f"{path}: it is not text; {mend}")
        return replace(spec, executable=path.absolute())
    source = read_source(path)
    is_script = runnable and source.text.startswith("#!") and not by_suffix(path)
    if is_script and not (method and method.owner in source.text):
        return replace(spec, executable=path.absolute())
    if method and _is_class(source, method):
        return replace(spec, source=source, called=True, method=method)
    language_of(source)
    return replace(spec, source=source)


def build(spec: Spec) -> Build:
    """Raises CompileError for a faulty file, and InputError for a missing tool."""
    if spec.load:
        return functions.build()
    if spec.source is None:
        return executables.build_executable(spec)
    if spec.method and spec.method.owner not in spec.source.text:
        raise CompileError(f"{spec.name}: it defines no class {spec.method.owner}")
    return language_of(spec.source).build(spec, spec.source)


def by_suffix(path: Path) -> Language | None:
    suffixes = path.suffix, path.suffix.lower()  # A .C file is C++.
    return next((each for s in suffixes for each in LANGUAGES if s in each.suffixes), None)


def language_of(source: Source) -> Language:
    if language := by_suffix(source.path):
        return language
    if name := LACKING.get(source.path.suffix.lower()):
        advice = "pass an executable instead: a binary, or a script with a #! line and chmod +x"
        raise InputError(f"{source.path}: darkgrid does not build {name}; {advice}")
    for language in LANGUAGES:
        if re.search(language.sign, source.text):
            return language
    suffixes = ", ".join(language.suffixes[0] for language in LANGUAGES)
    mend = f"end its name with one of {suffixes}, or pass an executable"
    raise InputError(f"{source.path}: cannot tell its language; {mend}")


def open_program(given: str, settings: Settings, method: Method | None = None, **how: Any) -> Spec:
    """Open a file, or a command such as `pypy3 sol.py`."""
    if os.path.exists(given) or len(given.split()) < 2:  # noqa: PTH110 (A long name is no error.)
        return open_spec(Path(given), settings, method, **how)
    words = split_words("the command", given)
    if not (os.path.exists(words[0]) or shutil.which(words[0])):  # noqa: PTH110
        return open_spec(Path(given), settings, method, **how)  # It is a missing file's name.
    return replace(open_command(words, settings, method, **how), name=given)


def open_command(
    words: list[str], settings: Settings, method: Method | None = None, **how: Any
) -> Spec:
    """A file and its arguments, also as a shell has them: `python3 gen.py 5`, `ruby gen.rb`."""
    first, *args = words
    if Path(first).exists() or not (found := shutil.which(first)):
        return open_spec(Path(first), settings, method, args=tuple(args), **how)
    if re.fullmatch(r"(?:python|pypy)[\d.]*", first) and args and args[0].endswith(".py"):
        return open_command(args, replace(settings, python=first), method, **how)
    if first in ("node", "nodejs") and args and by_suffix(Path(args[0])):
        return open_command(args, settings, method, **how)
    # A fake clock would upset an interpreter; and its arguments name files in the user's folder.
    how |= {"seeded": False, "users_folder": True}
    return Spec(first, settings, tuple(args), executable=Path(found), **how)


def without_foreign_flags(spec: Spec) -> Spec:
    """Among programs in several languages, --flags is meant for C and C++."""
    if spec.source and language_of(spec.source).name in ("C", "C++"):
        return spec
    return replace(spec, settings=replace(spec.settings, flags=""))


def is_a_program(source: Source) -> bool:
    """Whether it reads stdin, or its language has no classes that darkgrid can call."""
    language = language_of(source)
    return not language.reads or bool(re.search(language.reads, _PAUSE.sub("", _code(source))))


def _code(source: Source) -> str:
    is_python = language_of(source).name == "Python"
    return (python.code_of if is_python else code_of)(without_plugins(source.text))


def _is_class(source: Source, method: Method) -> bool:
    """In doubt it is a class, so that a misnamed one is refused instead of run as a program."""
    language = language_of(source)
    if not language.reads:
        return False
    code = _code(source)
    has_owner, has_method = (
        re.search(rf"\b{name}\b", code) for name in (method.owner, method.name)
    )
    if re.search(language.reads, _PAUSE.sub("", code) if has_method else code):
        return bool(has_owner and has_method)
    return bool(has_owner or has_method or not re.search(language.runs, code))
