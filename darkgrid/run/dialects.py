"""Getting C++ that a judge of years ago accepted through a compiler of today.

The compiler's own errors steer the search, so a tidy file is compiled just once.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from darkgrid.run.source import closing_brace, code_of

STANDARDS = ("17", "14", "11", "98", "20", "23")
MOST_REPAIRS = 6

# What older libraries let one header bring in with another.
HEADERS = {
    "algorithm": "sort stable_sort reverse fill fill_n find count min max unique lower_bound"
    " upper_bound min_element max_element next_permutation copy any_of all_of",
    "array": "array",
    "bitset": "bitset",
    "cassert": "assert",
    "cctype": "isalpha isdigit isupper islower toupper tolower",
    "climits": "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX UINT_MAX",
    "cmath": "sqrt pow fabs floor ceil acos atan log",
    "cstdint": "int8_t uint8_t int16_t uint16_t int32_t uint32_t int64_t uint64_t",
    "cstdio": "printf fprintf sprintf scanf sscanf puts putchar getchar freopen stdin stdout",
    "cstdlib": "abs atoi exit rand srand malloc calloc free system",
    "cstring": "memset memcpy memmove memcmp strlen strcmp strcpy strcat strchr",
    "ctime": "clock clock_t time CLOCKS_PER_SEC",
    "deque": "deque",
    "functional": "function greater",
    "iomanip": "setw setprecision setfill",
    "iostream": "cin cout cerr endl",
    "iterator": "back_inserter inserter ostream_iterator",
    "limits": "numeric_limits",
    "list": "list",
    "map": "map multimap",
    "memory": "unique_ptr shared_ptr",
    "numeric": "accumulate iota",
    "queue": "queue priority_queue",
    "set": "set multiset",
    "sstream": "stringstream istringstream ostringstream",
    "stack": "stack",
    "stdexcept": "runtime_error logic_error out_of_range",
    "string": "string",
    "tuple": "tuple make_tuple tie",
    "unordered_map": "unordered_map",
    "unordered_set": "unordered_set",
    "vector": "vector",
}
MICROSOFT_TYPES = {"__int64": "long long", "__int32": "int", "_TCHAR": "char", "TCHAR": "char"}
_UNKNOWN = re.compile(
    r"error: .*(?:not declared|not been declared|not a member of 'std|does not name|undeclared"
    r"|no (?:member|template|type) named|unknown type|incomplete type|undefined template"
    r"|no matching function).*"
)
_ABSENT = re.compile(r"fatal error: '?([\w./+-]+)'?(?:: No such file| file not found)")
# A global such as `link`, `pipe` or `y1`, which today's headers declare as well.
_TAKEN = re.compile(r"error: .*?'(?:[^']*[ *&])?(\w+)(?: ?\[[^']*)?' (?:\w+ )?as different kind")
_BAD_USING = re.compile(r":(\d+):\d+: error: .*\n[\s\d|]*(?:using\s|namespace\s+\w+\s*=)")
_NUMBER_FUNCTION = re.compile(
    r"\b(?:int|bool|long|ll|LL|double)\s+(?!\w*main\b)(\w+)\s*\([^;{}()]*\)\s*\{"
)


@dataclass(frozen=True)
class Dialect:
    """A reading of the file, and what the compiler has to be told about it."""

    text: str
    standard: str = STANDARDS[0]
    added: tuple[str, ...] = ()  # Headers.
    hoisted: tuple[str, ...] = ()  # Its own headers, which must come before its pragmas.
    dropped: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()  # Globals.
    completed: tuple[str, ...] = ()  # Functions.
    asked: str = STANDARDS[0]  # The standard that was tried first.

    @property
    def flag(self) -> str:
        return f"-std=gnu++{self.standard.replace('23', '2b')}"  # Older compilers' name for it.

    @property
    def notes(self) -> list[str]:
        notes = [f"added the missing #include <{header}>" for header in self.added]
        if self.hoisted:
            notes.append("put its #pragma GCC target below the includes")
        notes += [f"left out {header}, which is not here" for header in self.dropped]
        notes += [f"renamed {name}, which the C library declares too" for name in self.renamed]
        notes += [f"{name}() has no return statement, so it returns 0" for name in self.completed]
        if self.standard != self.asked:
            notes.append(f"it does not compile as C++{self.asked}, so C++{self.standard} is used")
        return notes


# Compiles a dialect, and gives the errors, or None if there are none.
Compiler = Callable[[Dialect], str | None]


def find_dialect(
    readings: Sequence[str], standards: Sequence[str], errors_in: Compiler, is_class: bool
) -> Dialect | str:
    """Return one that compiles, or the errors in the likeliest reading under its best standard."""
    read = _completed if is_class else Dialect
    failures: list[tuple[Dialect, str]] = []
    for standard in standards:
        start = failures[0][0] if failures else replace(read(readings[0]), asked=standard)
        dialect, errors = _repaired(replace(start, standard=standard), errors_in)
        if errors is None:
            return dialect
        failures.append((dialect, errors))
        if "undefined reference" in errors:  # It compiles, and no standard will make it link.
            break
    best, fewest = min(failures, key=lambda failure: _badness(failure[1]))
    for text in readings[1:]:
        dialect, errors = _repaired(
            replace(read(text), standard=best.standard, asked=best.asked), errors_in
        )
        if errors is None:
            return dialect
    mend = "was left out; --flags -IFOLDER says where it is"
    return "".join(f"{header} is not here, and {mend}\n" for header in best.dropped) + fewest


def _completed(text: str) -> Dialect:
    """`int dfs()` was often meant as `void`. Old compilers let it return; today's run on."""
    code, names = code_of(text), []
    macros = re.findall(r"#\s*define\s+(\w+)(?:.|\\\n)*?\breturn\b", code)
    way_out = re.compile(rf"\b(?:{'|'.join(['return', 'throw', 'exit', *macros])})\b")
    for function in reversed(list(_NUMBER_FUNCTION.finditer(code))):
        end = closing_brace(code, function.end())
        if not way_out.search(code, function.end(), end) and code[end] == "}":
            text = f"{text[:end]};return 0;{text[end:]}"
            names.append(function[1])
    return Dialect(text, completed=tuple(reversed(names)))


def _badness(errors: str) -> tuple[bool, int]:
    """A standard that the compiler does not know is the worst; a linker's error is the best."""
    lines = len(re.findall(r":\d+: error", errors))
    return not lines and "-std=" in errors, lines


def _repaired(dialect: Dialect, errors_in: Compiler) -> tuple[Dialect, str | None]:
    errors = errors_in(dialect)
    for _ in range(MOST_REPAIRS):
        if errors is None or (mended := _mended(dialect, errors)) == dialect:
            break
        dialect, errors = mended, errors_in(mended)
    return dialect, errors


def _mended(dialect: Dialect, errors: str) -> Dialect:
    complaints = "\n".join(line.partition(";")[0] for line in _UNKNOWN.findall(errors))
    unknown = set(re.findall(r"'(?:std::)?(?:basic_)?(\w+)", complaints))
    added = [
        header
        for header, names in HEADERS.items()
        if unknown & set(names.split())
        and header not in dialect.added
        and not re.search(rf"include\s*<(?:{header}|bits/stdc\+\+\.h)>", dialect.text)
    ]
    text = dialect.text
    if "type specifier" in errors:  # clang++, which has no -fpermissive.
        text = re.sub(r"(?m)^(?=[ \t]*main\s*\()", "int ", text)
    dropped = [header for header in _ABSENT.findall(errors) if header in text]
    for header in dropped:
        text = re.sub(rf'#\s*include\s*[<"]{re.escape(header)}[>"]', "", text)
    if dialect.dropped:
        text = _without_bad_usings(text, errors)
    for name, standard in MICROSOFT_TYPES.items():
        is_defined = re.search(rf"#\s*define\s+{name}\b|\btypedef\b[^;]*\b{name}\s*;", text)
        if not is_defined and (f"'{name}'" in errors or f"unsigned {name}" in errors):
            text = re.sub(rf"\b{name}\b", standard, text)
    renamed = sorted(set(_TAKEN.findall(errors)) - set(dialect.renamed))
    for name in renamed:
        text = re.sub(
            rf"(?<![\w<'\"]){name}(?![\w'\"]|\.h>)|(?<=<){name}\b(?![.>])", f"{name}_", text
        )
    hoisted = dialect.hoisted
    if "target specific option mismatch" in errors:  # From g++ 13 on, in the library's own code.
        hoisted = tuple(re.findall(r"(?m)^\s*#\s*include\s*<(.+?)>", text))
    return replace(
        dialect,
        text=text,
        hoisted=hoisted,
        added=(*dialect.added, *added),
        dropped=(*dialect.dropped, *dropped),
        renamed=(*dialect.renamed, *renamed),
    )


def _without_bad_usings(text: str, errors: str) -> str:
    """`using namespace boost;` goes the way of its header."""
    lines = text.split("\n")
    for at in {int(number) - 1 for number in _BAD_USING.findall(errors)} & {*range(len(lines))}:
        lines[at] = re.sub(r"^\s*(?:using|namespace)\b[^;{]*;", "", lines[at])
    return "\n".join(lines)
