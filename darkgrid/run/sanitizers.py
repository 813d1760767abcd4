"""Which run-time checks C and C++ get, and reading what they report.

Only checks that a correct program cannot trip end a run. Contest code leaks, hashes with signed
overflow, shifts into the sign bit and memsets bools to -1, and it works on every judge. A signed
overflow is so often a bug that it is reported, but the run goes on.
"""

import re
from pathlib import Path

from darkgrid.result import Cause, Overflow, Result
from darkgrid.run.source import Source, code_of

EXIT_STATUS = 86

_FLAGS = ("-O1", "-g1", "-fno-omit-frame-pointer", "-fno-sanitize-recover=all", "-w")
_ALWAYS = "-fsanitize=return,unreachable,integer-divide-by-zero"
_OVERFLOWS = "-fsanitize=signed-integer-overflow", "-fsanitize-recover=signed-integer-overflow"
_ADDRESSES = "-fsanitize=address"
_INDEXES = (
    "-fsanitize=bounds",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
)
# fill(&a[0][0], &a[N][0], x) and sort(&v[0], &v[n]) index past the end, but read nothing there.
_NAMES_AN_END = re.compile(
    r"(?:&|\b(?:fill|copy|count|sort|accumulate|\w+_element)\s*\()"
    r"\s*\(?(\w+)\)?(?:\[[^]\n]+\])*\[0\]\s*,\s*&?\s*\(?\1\)?\["
)
# The address sanitizer brings an allocator, which a program's own would replace only in part.
_OWN_ALLOCATOR = re.compile(r"\b(?:operator\s+new(?:\s*\[\s*\])?|malloc)\s*\([^()]*\)[\w\s()]*\{")
_OVERFLOW = re.compile(
    r"(?P<file>[^\s:][^\n:]*):(?P<line>\d+):\d+: runtime error: "
    r"(?:signed integer overflow: |(?=negation of))(?P<what>[^\n;]*)"
)
_REPORTS = (
    re.compile(r"ERROR: AddressSanitizer: (?!ABRT)(?:attempting )?(?P<what>[\w-]+)"),
    re.compile(r"runtime error: (?!signed integer overflow|negation of)(?P<what>.*)"),
    re.compile(r"(?P<what>[Aa]ssertion .* failed)"),
)


def flags_for(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the compiler's flags, and notes for the user."""
    code = code_of(text)
    checks, notes = [_ADDRESSES, *_INDEXES], []
    if idiom := _NAMES_AN_END.search(code):
        line = code.count("\n", 0, idiom.start()) + 1
        notes.append(f"line {line} marks an array's end by an index, so only addresses are checked")
        checks = [_ADDRESSES]
    if allocator := _OWN_ALLOCATOR.search(code):
        line = code.count("\n", 0, allocator.start()) + 1
        notes.append(f"line {line} defines an allocator, so addresses are not checked")
        checks.remove(_ADDRESSES)
    return (*_FLAGS, _ALWAYS, *_OVERFLOWS, *checks), tuple(notes)


def environment(symbolize: bool) -> dict[str, str]:
    common = f"exitcode={EXIT_STATUS}:symbolize={int(symbolize)}:allow_addr2line=1:color=never"
    harmless = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
    quick = "malloc_context_size=0:detect_stack_use_after_return=0:max_malloc_fill_size=0"
    return {
        "ASAN_OPTIONS": f"{common}:{harmless}:{quick}:handle_abort=1:print_legend=0"
        ":verify_asan_link_order=0",
        "UBSAN_OPTIONS": f"{common}:handle_abort=1",
    }


def overflow_in(source: Source, stderr: str) -> Overflow | None:
    """Return the first signed overflow that a run reported."""
    if "runtime error" not in stderr or not (found := _OVERFLOW.search(stderr)):
        return None
    file = source.path if found["file"].endswith(source.path.name) else Path(found["file"]).name
    return Overflow(f"{file}:{found['line']}", found["what"])


def interpret(source: Source, result: Result) -> Result:
    """Name the check that failed and the user's line, and take the report out of the output."""
    found = next(filter(None, (report.search(result.stderr) for report in _REPORTS)), None)
    if result.status != EXIT_STATUS or not found:
        return result
    start = result.stderr.rfind("\n", 0, found.start()) + 1
    output, report = result.stderr[:start], result.stderr[start:]
    detail = what = found["what"]
    if what == "stack-overflow":  # Frames are bigger here, so only the ordinary build can say.
        return result
    if "which was not malloc" in report:  # An allocator in a header may have made that block.
        return result
    if "size()" in what:
        detail = f"an index is out of range: {what}"
    if place := re.search(rf"{re.escape(source.path.name)}:(\d+)", report):
        line = "".join(source.text.split("\n")[int(place[1]) - 1 :][:1]).strip()
        detail = f"{source.path}:{place[1]}: {detail}\n    {line[:200]}"
    output = re.sub(r"(?:AddressSanitizer:DEADLYSIGNAL\n|={20,}\n)+\Z", "", output)
    return result._replace(cause=Cause.SANITIZER, detail=detail, stderr=output)
