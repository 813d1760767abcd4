"""Getting C++ that a judge of years ago accepted through a compiler of today.

The compiler's own errors steer the search, so a tidy file is compiled just once.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

STANDARDS = ("17", "14", "11", "98", "20")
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
    "iostream": "cin cout cerr endl",
    "limits": "numeric_limits",
    "map": "map",
    "memory": "unique_ptr shared_ptr",
    "numeric": "accumulate iota",
    "queue": "queue priority_queue",
    "set": "set",
    "sstream": "stringstream istringstream ostringstream",
    "stack": "stack",
    "stdexcept": "runtime_error logic_error out_of_range",
    "string": "string",
    "tuple": "tuple make_tuple tie",
    "vector": "vector",
}
_UNKNOWN = re.compile(
    r"error: .*(?:not declared|not been declared|not a member of 'std|does not name|undeclared"
    r"|no (?:member|template|type) named|unknown type|incomplete type|undefined template"
    r"|no matching function).*"
)
_ABSENT = re.compile(r"fatal error: '?([\w./+-]+)'?(?:: No such file| file not found)")
# A global such as `link`, `pipe` or `y1`, which today's headers declare as well.
_TAKEN = re.compile(r"error: .*?'(?:[^']*[ *&])?(\w+)(?: ?\[[^']*)?' (?:\w+ )?as different kind")


@dataclass(frozen=True)
class Dialect:
    """A reading of the file, and what the compiler has to be told about it."""

    text: str
    standard: str = STANDARDS[0]
    added: tuple[str, ...] = ()  # Headers.
    dropped: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()  # Globals.

    def notes(self) -> list[str]:
        notes = [f"added the missing #include <{header}>" for header in self.added]
        notes += [f"left out {header}, which is not here" for header in self.dropped]
        notes += [f"renamed {name}, which the C library declares too" for name in self.renamed]
        if self.standard != STANDARDS[0]:
            notes.append(f"it does not compile as C++{STANDARDS[0]}, so C++{self.standard} is used")
        return notes


# Compiles a dialect, and gives the errors, or None if there are none.
Compiler = Callable[[Dialect], str | None]


def find_dialect(readings: Sequence[str], errors_in: Compiler) -> Dialect | str:
    """One that compiles; or the errors in the likeliest reading, under its best standard."""
    failures: list[tuple[Dialect, str]] = []
    for standard in STANDARDS:
        start = replace(failures[0][0], standard=standard) if failures else Dialect(readings[0])
        dialect, errors = _repaired(start, errors_in)
        if errors is None:
            return dialect
        failures.append((dialect, errors))
        if "undefined reference" in errors:  # It compiles, and no standard will make it link.
            break
    best, fewest = min(failures, key=lambda failure: _badness(failure[1]))
    for text in readings[1:]:
        dialect, errors = _repaired(Dialect(text, best.standard), errors_in)
        if errors is None:
            return dialect
    return fewest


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
    if "type specifier is required" in errors:  # clang++, which has no -fpermissive.
        text = re.sub(r"(?m)^(?=[ \t]*main\s*\()", "int ", text)
    dropped = [header for header in _ABSENT.findall(errors) if header in text]
    for header in dropped:
        text = re.sub(rf'#\s*include\s*[<"]{re.escape(header)}[>"]', "", text)
    renamed = sorted(set(_TAKEN.findall(errors)) - set(dialect.renamed))
    for name in renamed:
        text = re.sub(
            rf"(?<![\w<'\"]){name}(?![\w'\"]|\.h>)|(?<=<){name}\b(?![.>])", f"{name}_", text
        )
    return Dialect(
        text,
        dialect.standard,
        (*dialect.added, *added),
        (*dialect.dropped, *dropped),
        (*dialect.renamed, *renamed),
    )
