"""Finding the methods that a C++, Java or Python file declares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from darkgrid.run import python
from darkgrid.run.source import closing_brace, code_of, without_plugins

_CLASS = re.compile(r"\b(class|struct)\s+(\w+)[^;{}()*=]*\{")
_METHOD = re.compile(
    r"(?P<before>[^;{}()]*?)\b(?P<name>\w+)\s*\((?P<parameters>[^;{}()]*)\)[\w\s,.]*[{;]"
)
_ACCESS = re.compile(r"\b(public|protected|private)\s*:")
_ALIASES = (
    re.compile(r"\btypedef\s+(?P<type>[^;{}()]+?)\s*\b(?P<name>\w+)\s*;"),
    re.compile(r"\busing\s+(?P<name>\w+)\s*=\s*(?P<type>[^;{}()]+);"),
    re.compile(r"#\s*define[ \t]+(?P<name>\w+)[ \t]+(?P<type>[A-Za-z_][\w \t<>:]*)$", re.MULTILINE),
)
_MODIFIERS = re.compile(
    r"@\w+|\b(?:public|protected|private|static|final|inline|virtual|const|constexpr|synchronized)\b"
    r"\s*:?|\bstd::|&|\[\[\w+\]\]"
)
_DEFINITION = re.compile(
    r"^(?P<indent>[ \t]*)(?:class +(?P<owner>\w+)"
    r"|def +(?P<name>\w+) *\((?P<parameters>[^()]*)\) *(?:-> *(?P<returns>[^:\n]+))?:)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Declaration:
    """A method with its types as they are written. Python may leave any of them empty."""

    owner: str
    name: str
    parameters: tuple[str, ...]
    types: tuple[str, ...]
    returns: str
    is_public: bool = True
    is_helper: bool = False  # Whether another method calls it.

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}".lstrip(".") + f"({', '.join(self.parameters)})"


def in_braces(text: str) -> list[Declaration]:
    """Return the methods of the classes in a C++ or Java file."""
    code = code_of(without_plugins(text))
    aliases = {found["name"]: found["type"] for each in _ALIASES for found in each.finditer(code)}
    code = re.sub(r"(?m)^[ \t]*#(?:.*\\\n)*.*", "", code)
    declarations = []
    for owner in _CLASS.finditer(code):
        body = code[owner.end() : closing_brace(code, owner.end())]
        outline = _outline(body)
        for method in _METHOD.finditer(outline):
            name, returns = method["name"], _expanded(method["before"], aliases)
            if not returns or "=" in returns or name in (owner[2], "main"):
                continue
            pairs = [_name_and_type(each) for each in _split(method["parameters"])]
            access = [owner[1], *_ACCESS.findall(outline, 0, method.end())][-1]
            is_public = access in ("public", "struct") or "public" in method["before"].split()
            own = body[method.start("name") : closing_brace(body, method.end())]
            declarations.append(
                Declaration(
                    owner[2],
                    name,
                    tuple(parameter for parameter, _ in pairs),
                    tuple(_expanded(type, aliases) for _, type in pairs),
                    returns,
                    is_public,
                    is_helper=_calls(body, name) > max(_calls(own, name), 1),
                )
            )
    return declarations


def in_python(text: str) -> list[Declaration]:
    """Return the methods and the top-level functions of a Python 2 or Python 3 file."""
    text = without_plugins(text)
    code = python.code_of(re.sub(r"""(?<=[:>[ ])(["'])(\w*Node)\1""", r"\2", text))
    declarations, owner, end = [], "", 0
    for found in _DEFINITION.finditer(code):
        if found.start() < end:  # It is inside a function.
            continue
        if not found["indent"]:
            owner = found["owner"] or ""
        if found["owner"]:
            continue
        following = re.compile(rf"^[ \t]{{0,{len(found['indent'])}}}\S", re.MULTILINE)
        end = after.start() if (after := following.search(code, found.end())) else len(code)
        name, body = found["name"], code[found.end() : end]
        pairs = [each.partition(":") for each in _split(found["parameters"]) if "=" not in each]
        pairs = [pair for pair in pairs if pair[0] not in ("self", "cls")]
        # LeetCode's template for Python 2 gives the types in a docstring.
        lines = text.split("\n")[code.count("\n", 0, found.start()) : code.count("\n", 0, end) + 1]
        told = dict(re.findall(r":(?:type +|(?=rtype))(\w+): *(\S+)", "\n".join(lines)))
        returns = (found["returns"] or told.get("rtype", "")).strip()
        if not returns and not re.search(r"\breturn +(?!None\b)\S", _without_functions(body)):
            returns = "None"
        if not name.startswith("__") and name != "main":
            declarations.append(
                Declaration(
                    owner,
                    name,
                    tuple(each.strip() for each, _, _ in pairs),
                    tuple(type.strip() or told.get(each, "") for each, _, type in pairs),
                    returns,
                    is_public=not name.startswith("_"),
                    is_helper=_calls(code, name) > _calls(body, name) + 1,
                )
            )
    return declarations


def _calls(code: str, name: str) -> int:
    return len(re.findall(rf"\b{name}\s*\(", code))


def _outline(body: str) -> str:
    """Return the body of a class, with spaces in place of all that is in further braces."""
    pieces, depth = [], 0
    for piece in re.split(r"([{}])", body):
        if piece == "}":
            depth -= 1
        pieces.append(" " * len(piece) if depth else piece)
        if piece == "{":
            depth += 1
    return "".join(pieces)


def _without_functions(body: str) -> str:
    return re.sub(r"(?m)^([ \t]*)def .*\n(?:(?:\1[ \t].*|[ \t]*)\n)*", "", body)


def _split(parameters: str) -> Iterator[str]:
    """Yield the parts between the commas that are outside brackets."""
    part, depth = "", 0
    for letter in f"{parameters},":
        if letter == "," and not depth:
            if part.strip():
                yield part.strip()
            part = ""
            continue
        part += letter
        depth += {"<": 1, "[": 1, ">": -1, "]": -1}.get(letter, 0)


def _name_and_type(parameter: str) -> tuple[str, str]:
    """Java may have the brackets after the name, and C++ a default value."""
    found = re.fullmatch(r"(?s)(.*?)(\w+)([\s[\]]*)(?:=.*)?", parameter)
    if not found or not found[1].strip():
        return "unnamed", parameter
    return found[2], found[1] + found[3]


def _expanded(type: str, aliases: dict[str, str]) -> str:
    """Return the type without its modifiers, and with typedefs and macros written out."""
    for _ in range(3):
        type = re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), type)
    return " ".join(_MODIFIERS.sub(" ", type).split())
