"""Python, on whichever interpreter the user picks."""

import json
import os
import re
import shutil
import sys
from functools import partial
from pathlib import Path

from darkgrid.impls.errors import InputError
from darkgrid.method import Site
from darkgrid.result import Cause, Result, Verdict
from darkgrid.run import calls
from darkgrid.run.executables import new_process
from darkgrid.run.source import Source, without_plugins
from darkgrid.run.spec import Build, CompileError, Launch, Spec, Uncaught
from darkgrid.run.toolchain import DRIVERS, REPAIRED, backstop, file_with, find_tool, run_tool

LEETCODE_STACK = 128  # Megabytes.
_ADVICE = "name an interpreter for it, as in --python python2"
USE_PYTHON_2 = f"this is Python 2: {_ADVICE}"
MAYBE_PYTHON_2 = f"if this is Python 2, {_ADVICE}"

_ABOUT_A_TUPLE = re.compile(r"tuple(?! indices)")
_PRINT = re.compile(r"^\s*print +[^\s(=]", re.MULTILINE)  # Even in a plug-in's block.
_PYTHON_2_SYNTAX = re.compile(
    r"""Missing\ parentheses | TabError | leading\ zeros | cannot\ be\ parenthesized
    | \b(?:print|exec)\s+[^\s(=] | \bexcept\s+[\w.]+\s*, | \braise\s+\w+\s*, | \blambda\s*\(
    | <> | `.+` | \b\d+[lL]\b | \bur['"]""",
    re.VERBOSE,
)
_PYTHON_2_NAME = re.compile(
    r"""name\ '(?:xrange|raw_input|unicode|unichr|basestring|long|cmp|reduce)'\ is\ not
    | (?:no\ attribute|import\ name)\ '(?:has_key|iter(?:items|keys|values)|maxint|gcd)'
    | (?:no\ attribute|import\ name)\ '(?:izip|izip_longest|imap|ifilter)'
    | module\ 'string'\ has\ no\ attribute
    | No\ module\ named\ '(?:Queue|c?StringIO|sets|__builtin__)'""",
    re.VERBOSE,
)
# What Python 2 code runs into where it expects a list or a whole number. So may a plain mistake.
_PYTHON_2_HABIT = re.compile(r"'(?:range|map|filter|zip|dict_\w+|float)'|not float")
_NOT_CODE = re.compile(r"""("{3}|'{3})(?s:.*?)\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*""")
_CHANGED_MEANING = re.compile(r"(?<!/)(/)(?!/)|(?:=|\b(?:if|not|while)) *(filter|map|zip)\(")
_TRACEBACK = re.compile(
    r"(?<!exception occurred:\n\n)(?<!following exception:\n\n)"  # Those go on with a chain.
    r"(?P<thread>Exception in thread .*\n)?Traceback \(most recent call last\)"
)
_FRAME = re.compile(r'^  File "(?P<file>.*)", line (?P<line>\d+).*', re.MULTILINE)
_UNINDENTED = re.compile(r"^\S.*", re.MULTILINE)

_DRIVER = "-B", DRIVERS / "driver.py"
_DRIVER_VARIABLES = {
    "PYTHONHASHSEED": "0",  # So that --seed repeats a search. A plain run has a random one.
    "OPENBLAS_NUM_THREADS": "1",  # Or numpy would start threads before the fork.
}


def build(spec: Spec, source: Source) -> Build:
    python = _interpreter(spec, source)
    if spec.called:
        readings = [without_plugins(source.text).encode(), source.text.encode()]
    else:
        readings = [source.data, source.text.encode()]
    errors = []
    for data in dict.fromkeys(readings):
        file = file_with(source, data)
        parsed, printed = run_tool([python, *_DRIVER, "check", file, source.path])
        if parsed and (found := re.search(r"^darkgrid: (\S+) (.+)", printed, re.MULTILINE)):
            version, executable = found.groups()  # Behind any shim, which is slow to start.
            return _build(spec, source, file, version, executable)
        errors.append(printed.strip())
    raise _syntax_error(source, python, errors[0 if spec.called else -1])


def _interpreter(spec: Spec, source: Source) -> Path:
    says_python_2 = source.path.suffix == ".py2" or re.match(r"#!.*python2", source.text)
    if says_python_2 and not spec.called:
        return find_tool(spec.settings.python, ["python2", "python2.7"], "--python", "Python")
    fallback = None if shutil.which("python3") else sys.executable
    return find_tool(spec.settings.python or fallback, ["python3"], "--python", "Python")


def _build(spec: Spec, source: Source, file: Path, version: str, python: str) -> Build:
    """`file` holds the text that compiles: it is the user's own file, or a repaired copy."""
    settings, language = spec.settings, f"Python {version}"
    interpret_file = partial(_interpret_file, spec, source)
    what = file, source.path.absolute(), str(settings.stack or 0)
    if method := spec.method:
        call = method.owner, method.name, method.site, json.dumps(calls.python_call(method))
        caveat = ""
        if method.site == Site.LEETCODE:  # It lets a solution recurse deeply.
            what = *what[:2], str(settings.stack or LEETCODE_STACK)
        elif version[0] == "3":
            caveat = _changed_meaning(file.read_text("utf-8"))
        command = python, *_DRIVER, "class", *what, *call
        variables = _DRIVER_VARIABLES | {"PYTHONIOENCODING": "utf-8"}
        launch = Launch(command, variables, address_space=backstop(settings))
        return Build(language, launch, interpret=interpret_file, caveat=caveat)

    warm = Launch(
        (python, *_DRIVER, "once" if spec.one_process else "fork", *what),
        _DRIVER_VARIABLES,
        stack=settings.stack,
        address_space=backstop(settings),
        find_exception=partial(_find_exception, source.path.absolute()),  # That of a thread.
    )
    variables, folders = {}, []
    if settings.stack or spec.seeded:
        variables["DARKGRID_STACK"] = str(settings.stack or 0)
        folders.append(str(DRIVERS / "startup"))
    if file != source.path.absolute():  # A copy still imports the modules beside the original.
        folders.append(str(source.path.absolute().parent))
    if folders:
        theirs = filter(None, [os.environ.get("PYTHONPATH")])
        variables["PYTHONPATH"] = os.pathsep.join([*folders, *theirs])
    plain = Launch(
        new_process([python, "-B", file], variables),
        stack=settings.stack,
        address_space=backstop(settings),
        find_exception=partial(_find_exception, file),
    )
    notes = () if file.read_bytes() == source.data else (REPAIRED,)
    return Build(language, plain, warm, interpret_file, notes=notes)


def _find_exception(file: Path, stderr: str) -> Uncaught | None:
    frames = list(_FRAME.finditer(stderr))
    headline = frames and _UNINDENTED.search(stderr, frames[-1].end())
    if not headline:
        return None
    name, colon, message = headline[0].partition(":")
    description = name.rpartition(".")[2] + colon + message[:300]
    if lines := [frame["line"] for frame in frames if frame["file"] == str(file)]:
        description += f" (line {lines[-1]})"
    reports = list(_TRACEBACK.finditer(stderr))
    if not reports:  # The report is so long that its beginning is gone.
        return Uncaught(description, 0, in_a_thread=False)
    return Uncaught(description, reports[0].start(), in_a_thread=bool(reports[-1]["thread"]))


def code_of(text: str) -> str:
    """Without its comments and strings, but with its lines where they were."""
    return _NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), text)


def interpret(result: Result) -> Result:
    """What is common to files and functions."""
    if result.cause == "MemoryError":
        detail = "it ran out of memory"
        return result._replace(verdict=Verdict.MEMORY_LIMIT, cause="", detail=detail)
    if result.cause == "SystemExit":
        return result._replace(detail=f"it exited before it answered: {result.detail}")
    if "maximum recursion depth" in result.detail:
        advice = "it recursed past Python's limit, 1,000 calls by default; --stack MB raises it"
        return result._replace(cause=Cause.STACK, detail=f"{result.detail}\n{advice}")
    if result.cause == "SIGSEGV":
        advice = "deep recursion can overflow Python's own stack; --stack MB enlarges it"
        return result._replace(detail=f"{result.detail}\n{advice}")
    return result


def _changed_meaning(text: str) -> str:
    """The judge ran Python 2, whose code often runs under Python 3 but does something else."""
    if not (found := _CHANGED_MEANING.search(code := code_of(text))):
        return ""
    line = code.count("\n", 0, found.start()) + 1
    return f"line {line} uses {found[1] or found[2]}, which Python 3 changed; {MAYBE_PYTHON_2}"


def _interpret_file(spec: Spec, source: Source, result: Result) -> Result:
    """Python finds only when it runs some of the mistakes that a compiler would refuse."""
    detail = result.detail.removeprefix("NoMethod: ")
    if _PYTHON_2_NAME.search(detail):
        detail += f"\n{USE_PYTHON_2}"
    elif result.cause != "NoMethod":
        is_topcoder = spec.method and spec.method.site == Site.TOPCODER
        if spec.method and is_topcoder and result.cause in ("TypeError", "AttributeError"):
            if _PRINT.search(source.text):
                detail += f"\nby its print statements, {USE_PYTHON_2}"
            elif _PYTHON_2_HABIT.search(detail):
                detail += f"\n{MAYBE_PYTHON_2}"
            if _ABOUT_A_TUPLE.search(detail):
                detail += f"\n{' and '.join(spec.method.parameters)} are tuples, as on the judge"
        return interpret(result._replace(detail=detail))
    return result._replace(verdict=Verdict.COMPILE_ERROR, detail=f"{source.path}: {detail}")


def _syntax_error(source: Source, python: Path, printed: str) -> InputError:
    found = re.search(rf"^{re.escape(str(source.path))}:(\d+): .*", printed, re.MULTILINE)
    if not found:
        said = printed.partition("\n")[0][:200] or "it printed nothing"
        return InputError(f"{python} does not work as Python 2.7 or 3: {said}")
    line = "".join(source.text.split("\n")[int(found[1]) - 1 :][:1]).strip()
    lines = [found[0], f"    {line[:200]}"]
    if _PYTHON_2_SYNTAX.search("\n".join(lines)):
        lines.append(USE_PYTHON_2)
    return CompileError("\n".join(lines))
