"""The table of mistakes that mutants make.

A pattern sees code whose comments are blank. A backquote stands for each letter of a string, and
for each angle bracket around type arguments.
"""

from typing import NamedTuple


class Rule(NamedTuple):
    kind: str
    pattern: str
    replacements: tuple[str, ...]
    languages: tuple[str, ...] = ()  # Every language, if none is named.


C_FAMILY = "C", "C++"
_ARGUMENT = r"(?:[^(),\n]|\([^()\n]*\))+"
_CLAUSE = r"(?:[^()&|;?{}\n]|\([^()\n]*\))*[\w\])]"
_WIDE_C = r"(?:long +long(?: +int)?|int64_t|__int64)"

RULES = (
    Rule("comparison", r"(?<![<-])<(?![<=-])", ("<=",)),
    Rule("comparison", r"(?<![>=-])>(?![>=])", (">=",)),
    Rule("comparison", r"(?<!<)<=", ("<",)),
    Rule("comparison", r"(?<!>)>=", (">",)),
    Rule("comparison", r"(?<![=!])===?", ("<=", ">=")),
    Rule("comparison", r"!==?", ("<", ">")),
    Rule("off by one", r"(?<=[\w)\]])(?<!return) ?[+-] ?1(?![\w.])", ("",)),
    Rule("off by one", r"(?<![\w.'])0(?![\w.'])(?<!return 0)", ("1",)),
    Rule("off by one", r"(?<![\w.'+-])(?<![+-] )1(?![\w.'])", ("0", "2")),
    Rule("off by one", r"(?<!<)< ?[\w.]+(?:\(\))?(?=;[^;\n]*\+\+)", (r"\g<0> - 1",)),
    Rule("off by one", rf"\brange\(({_ARGUMENT})\)", (r"range(1, \1)", r"range(\1 - 1)")),
    Rule("off by one", rf"\brange\(({_ARGUMENT},{_ARGUMENT})\)", (r"range(\1 - 1)",)),
    Rule("off by one", r"\.\.=", ("..",), ("Rust",)),
    Rule("off by one", r"(?<=[\w)])\.\.(?=[\w(])", ("..=",), ("Rust",)),
    Rule("off by one", r" until ", ("..",), ("Kotlin",)),
    Rule("off by one", r"(?<=[\w)])\.\.(?=[\w(])", (" until ",), ("Kotlin",)),
    Rule("narrower type", rf"\b{_WIDE_C}\b", ("int",), C_FAMILY),
    Rule("narrower type", r"\b(?:ll|LL|i64)\b(?= +\w|[)`,])(?<!long ..)", ("int",), C_FAMILY),
    Rule("narrower type", r"\b(\d+)(?:LL|ll|L)\b", (r"\1",)),
    Rule("narrower type", r"\b__int128(?:_t)?\b", ("long long",), C_FAMILY),
    Rule("narrower type", r"\blong double\b", ("double",), C_FAMILY),
    Rule("narrower type", r"(?<!long )\bdouble\b", ("float",), C_FAMILY),
    Rule("narrower type", r"\bsqrtl\b", ("sqrt",), C_FAMILY),
    Rule("narrower type", r"\blong\b", ("int",), ("Java",)),
    Rule("narrower type", r"\.toLong\(\)(?= *[*+])", ("",), ("Kotlin",)),
    Rule("narrower type", r"\b(?:Big|Float)(?:Int)?64Array\b", ("Int32Array",), ("JavaScript",)),
    Rule("narrower type", rf"\bMath\.floor\(({_ARGUMENT})\)", (r"(\1 | 0)",), ("JavaScript",)),
    Rule("narrower type", rf"\b(?:math\.)?isqrt\(({_ARGUMENT})\)", (r"int((\1) ** 0.5)",)),
    Rule("arithmetic", r"(?<=[\w)\]])( ?)\+(?![+=])", (r"\1-",)),
    Rule("arithmetic", r"(?<=[\w)\]])( ?)-(?![-=>]| ?1\b)", (r"\1+",)),
    Rule("arithmetic", r"[+|]=", ("=",)),
    Rule("arithmetic", r" ?% ?(?:[A-Z]\w*|mod|\d{6,})\b", ("",)),
    Rule("arithmetic", r"\b(?:std::|Math\.)?(?:ll|f)?abs(?=\([^)])|\.abs\(\)", ("",)),
    Rule("logic", r"&&", ("||",)),
    Rule("logic", r"\|\|", ("&&",)),
    Rule("logic", r"\band\b", ("or",)),
    Rule("logic", r"\bor\b", ("and",)),
    Rule("logic", rf" ?(?:&&|\|\|){_CLAUSE}", ("",)),
    Rule("logic", rf"(?<=\(){_CLAUSE} ?(?:&&|\|\|) ?", ("",)),
    Rule("logic", r" (?:and|or) (?:(?! and | or )[^():\n]|\([^()\n]*\))+", ("",), ("Python",)),
    Rule("logic", r"\bwhile\b", ("if",)),
    Rule("logic", r"\belse if\b|\belif\b", ("if",)),
    Rule("logic", r"\bbreak\b", ("continue",)),
    Rule("logic", r"\bcontinue\b", ("break",)),
)
# Each word of a pair takes the place of the other.
OPPOSITES = (
    ("min", "max"),
    ("minOf", "maxOf"),
    ("min_element", "max_element"),
    ("lower_bound", "upper_bound"),
    ("bisect_left", "bisect_right"),
    ("floor", "ceil"),
    ("any", "all"),
    ("true", "false"),
    ("True", "False"),
)
# These languages never mix widths, so a type is narrowed in the whole file at once.
WIDE_TYPES = {
    "Rust": {"i64": "i32", "u64": "u32", "i128": "i64", "u128": "u64", "f64": "f32"},
    "Go": {"int64": "int32", "uint64": "uint32", "int": "int32"},
}
# The languages in which a line's end can end a statement, and what stands for no statement there.
NO_STATEMENT = {"Python": "pass", "JavaScript": "0", "Kotlin": "Unit", "Go": ""}
