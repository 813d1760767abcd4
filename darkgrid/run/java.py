"""Java: plainly with `java`, or in a warm JVM."""

import re
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from darkgrid.result import Cause, Result, Verdict
from darkgrid.run import calls
from darkgrid.run.executables import new_process
from darkgrid.run.source import Source, code_of, readings
from darkgrid.run.spec import Build, CompileError, Launch, Spec, Uncaught
from darkgrid.run.toolchain import (
    DRIVERS,
    REPAIRED,
    cached,
    compile_error,
    find_tool,
    must_run,
    run_tool,
)

INSTALL = "a JDK (apt install default-jdk-headless)"
COPY = "Program.java"  # Driver.java knows the user's frames by this name.
MOST_XSS = 1024  # Megabytes: the largest stack that the JVM's option takes.

# A public type would need a file of its own name. In one package the word changes nothing else.
_PUBLIC_TYPE = re.compile(
    r"\bpublic(?=\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+\w)"
)
_BAD_IMPORT = re.compile(rf"^{COPY}:(\d+): error: .*\n\s*import\s", re.MULTILINE)
_UNCAUGHT = re.compile(r'Exception in thread "(.*)" (.*)((?:\n.*)*)')
_JAVAC_FLAGS = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-encoding", "UTF-8"]
_JAVAC_FLAGS += ["-nowarn", "-proc:none", "-Xmaxerrs", "20", "-cp", ".", "-d", "."]
_JAVA_FLAGS = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-XX:MaxJavaStackTraceDepth=64",  # So that the end of stderr holds a whole report.
    "-DONLINE_JUDGE=true",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
]
# Where a generator gets its randomness, and what stands in for that. See Seeding.java.
_SEEDING = {
    r"(\bnew\s+[\w.]*Random\s*\()\s*(\d+L?)\s*\)": r"\1DarkgridSeeding.seed(\2))",
    r"(\bnew\s+(?:java\.util\.)?(?:Splittable)?Random\s*\()\s*\)": (
        r"\1DarkgridSeeding.RANDOM.nextLong())"
    ),
    r"\bSystem\.(?:currentTimeMillis|nanoTime)\(\)": "DarkgridSeeding.clock()",
    r"\bMath\.random\(\)": "DarkgridSeeding.RANDOM.nextDouble()",
    r"[\w.]*\bThreadLocalRandom\.current\(\)(?=\s*\.)": "DarkgridSeeding.RANDOM",
    r"(\bCollections\.shuffle\(\s*\w+)\s*\)": r"\1, DarkgridSeeding.RANDOM)",
}


def build(spec: Spec, source: Source) -> Build:
    settings = spec.settings
    javac = find_tool(
        settings.javac or _beside(settings.java, "javac"), ["javac"], "--javac", INSTALL
    )
    java = find_tool(settings.java or _beside(javac, "java"), ["java"], "--java", INSTALL)
    more = [*shlex.split(settings.flags), *map(str, source.companions)]
    others = [*source.companions]
    if not spec.called:  # As `javac Main.java` does, look for other classes beside the file.
        more = ["-sourcepath", str(source.path.absolute().parent), *more]
        others += _neighbours(source)
    texts = _texts(spec, source)
    classes = cached(
        [javac, *texts, *more, *(path.read_bytes() for path in others)],
        partial(_compile, [javac, *_JAVAC_FLAGS, *more], source.path, texts),
    )
    ours = DRIVERS / "Driver.java", DRIVERS / "Calling.java"
    driver = cached([javac], partial(must_run, [javac, *_JAVAC_FLAGS, *ours], ours[0]))

    young = max(settings.memory_limit // 8, 2)  # On top, so that one array can fill the limit.
    flags = [f"-Xmx{settings.memory_limit + young}m", f"-Xmn{young}m", *_JAVA_FLAGS]
    if settings.stack:
        flags.append(f"-Xss{min(settings.stack, MOST_XSS)}m")
    entry = _entry(classes, spec, source)
    arguments = [str(classes), entry, str(settings.stack or 0)]
    if method := spec.method:
        changed = -1 if method.changed is None else method.changed
        arguments += [method.name, str(len(method.types)), str(changed)]
    warm = Launch((java, *flags, "-cp", driver, "Driver", *arguments))
    plain = Launch(
        new_process([java, *flags, "-cp", classes, entry]), find_exception=_find_exception
    )
    return Build(
        "Java",
        warm if spec.called else plain,
        None if spec.called or _acts_at_exit(classes) else warm,
        partial(_interpret, spec),
        minds_memory=True,
        notes=tuple((classes / "notes").read_text().splitlines()),
    )


def _acts_at_exit(classes: Path) -> bool:
    """Return whether it asks for work when the JVM exits, which a warm JVM never does."""
    requests = b"addShutdownHook", b"deleteOnExit"
    codes = [file.read_bytes() for file in classes.rglob("*.class")]
    return any(request in code for code in codes for request in requests)


def _beside(tool: str | Path | None, name: str) -> str | None:
    """Return the other half of the same JDK, whose class files are sure to match."""
    other = Path(tool).resolve().with_name(name) if tool else None
    return str(other) if other and other.is_file() else None


def _neighbours(source: Source) -> list[Path]:
    """Return the files beside the source that it may use, directly or through each other."""
    folder = source.path.absolute().parent
    found, texts, names = list[Path](), [source.text], set[str]()
    while texts:
        words = set(re.findall(r"\w{1,200}", texts.pop())) - names
        names |= words
        for name in sorted(words):  # Each may be the name of a class, or of a package.
            for path in [folder / f"{name}.java", *sorted((folder / name).rglob("*.java"))]:
                if path.is_file():
                    found.append(path)
                    texts.append(path.read_text(errors="replace"))
    return found


def _texts(spec: Spec, source: Source) -> dict[str, str]:
    """Return the texts to compile, likeliest first, each with a note on how it was changed."""
    if spec.method:
        return {calls.around_java(spec.method, text): "" for text in readings(source.text)}
    saved = source.data.decode(errors="surrogateescape")
    texts = {_with_seeding(source.text): ""} if spec.seeded else {}
    return texts | {saved: "", source.text: REPAIRED}


def _with_seeding(text: str) -> str:
    for pattern, replacement in _SEEDING.items():
        text = re.sub(pattern, replacement, text)
    return text + (DRIVERS / "Seeding.java").read_text()


def _compile(javac: Sequence[str | Path], path: Path, texts: dict[str, str], folder: Path) -> None:
    def attempt(text: str, *flags: str) -> tuple[bool, str]:
        data = _PUBLIC_TYPE.sub("      ", text).encode(errors="surrogateescape")
        (folder / COPY).write_bytes(data)
        compiled, printed = run_tool([*javac, *flags, COPY], folder)
        return compiled and "unmappable character" not in printed, printed

    errors: list[str] = []
    for text, change in texts.items():
        notes, flags = [change] if change else [], []
        compiled, printed = attempt(text)
        if not compiled and re.search(r"as of release|keyword|restricted|ambiguous", printed):
            flags = ["--release", "8"]
            notes.append("it compiles only as Java 8, so that is used")
            compiled, older = attempt(text, *flags)
            printed = older if COPY in older else printed
        if not compiled and (missing := set(map(int, _BAD_IMPORT.findall(printed)))):
            lines = enumerate(text.split("\n"), start=1)
            kept = "\n".join("" if number in missing else line for number, line in lines)
            notes.append(f"left out imports that are not here, from line {min(missing)}")
            compiled = attempt(kept, *flags)[0]
        if compiled:
            (folder / "notes").write_text("\n".join(notes))
            return
        if change:  # What is wrong even with the repaired text is the user's to mend.
            errors.insert(0, printed)
        elif "DarkgridSeeding" not in text:
            errors.append(printed)
    raise compile_error(path, errors[0].replace(f"{COPY}:", f"{path}:"))


def _entry(folder: Path, spec: Spec, source: Source) -> str:
    """Return the full name of the class to run, in whatever package or outer class it is."""
    files = sorted(folder.rglob("*.class"), key=lambda file: ("$" in file.name, file))
    if spec.method:
        lack = f"class {spec.method.owner}"
        files = [file for file in files if file.stem.split("$")[-1] == spec.method.owner]
    else:
        lack, constants = "main method", (b"\0\4main", b"([Ljava/lang/String;)V")
        files = [file for file in files if all(each in file.read_bytes() for each in constants)]
        files.sort(key=lambda file: _rank_as_entry(file.stem, source))
    if not files:
        raise CompileError(f"{source.path}: it defines no {lack}")
    return ".".join(files[0].relative_to(folder).with_suffix("").parts)


def _rank_as_entry(name: str, source: Source) -> int:
    """The file's own class comes first, then its public one, then Main, and then the first."""
    code = code_of(source.text)
    public = re.findall(r"(?m)^\s*public\s+(?:final\s+)?class\s+(\w+)", code)
    declared = re.findall(r"\b(?:class|interface|enum|record)\s+(\w+)", code)
    order = [each for each in (source.path.stem, *public, "Main", *declared) if each in declared]
    return order.index(name) if name in order else len(order)


def _find_exception(stderr: str) -> Uncaught | None:
    found = _UNCAUGHT.search(stderr, max(stderr.rfind("Exception in thread "), 0))
    if not found:
        return None
    thread, headline, frames = found.groups()
    if "ExceptionInInitializerError" in headline and "Caused by: " in frames:
        headline, _, frames = frames.partition("Caused by: ")[2].partition("\n")
    name, colon, message = headline.partition(":")
    description = re.split(r"[.$]", name)[-1] + colon + message[:500]
    if line := re.search(rf"\({COPY}:(\d+)\)", frames):
        description += f" (line {line[1]})"
    return Uncaught(description, found.start(), in_a_thread=thread != "main")


def _interpret(spec: Spec, result: Result) -> Result:
    settings = spec.settings
    if result.cause == "NoMethod" and (method := spec.method):
        wanted = f"a constructor without parameters and {calls.java_signature(method)}"
        detail = f"{spec.name}: {method.owner} needs {wanted}"
        return result._replace(verdict=Verdict.COMPILE_ERROR, detail=detail)
    if result.cause == "OutOfMemoryError":
        detail = f"{result.detail}; the limit is {settings.memory_limit} MB"
        return result._replace(verdict=Verdict.MEMORY_LIMIT, cause="", detail=detail)
    if result.cause == "StackOverflowError":
        stack = f"a stack of {settings.stack} MB" if settings.stack else "Java's default stack"
        advice = f"it recursed deeper than {stack} allows; --stack MB sets another size"
        return result._replace(cause=Cause.STACK, detail=f"{result.detail}\n{advice}")
    return result
