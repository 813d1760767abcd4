"""Rules as people write them, on a method's parameters, and the same rules on their columns."""

import re
from collections.abc import Iterator, Mapping, Sequence

from darkgrid.format.signature.parameters import SPACE, Parameter

COLUMN = re.compile(r"\|p\d+v\||\bp\d+(?:v|[nc]\d+)(?:_i)?\b")

_LITERAL = r"""\bin\s*(?:\[(?:\\.|[^]\\])*\]|\{.*?\})|"[^"]*"|'[^']*'"""
_REFERENCE = re.compile(
    rf"(?P<literal>{_LITERAL})|\b(?P<name>[A-Za-z_]\w*(?:\.val\b)?)(?!\w|\()"
    r"(?P<subscripts>(?:\[\w+\])*)(?P<length>\.(?:length|size)\b(?:\(\))?)?"
)
_BETWEEN = r"between (?P<low>.+?) and (?P<high>.+?)"
_END = r"(?:,? inclusive)?\.?$"
# The sentences that the two sites use for bounds, and what each bounds.
_SENTENCES = {
    rf"(\w+) (?:will|must) (?:contain|have) {_BETWEEN} (?:elements|characters){_END}": "{}.length",
    rf"Each element of (\w+) (?:will|must) contain {_BETWEEN} characters{_END}": "{}[i].length",
    rf"(?:Each element (?:of|in) )?(\w+) (?:will|must) be {_BETWEEN}{_END}": "{}",
    r"The number of nodes .* in the range \[(?P<low>.+), (?P<high>.+)\]": "Node.length",
}


def split_rules(text: str) -> list[str]:
    """Return the rules of a `where` clause, without its comments."""
    parts = re.finditer(rf"#.*|(?P<rule>(?:{_LITERAL}|[^;\n#])+)", text)
    rules = [re.sub(r"^\s*where\b", "", part["rule"] or "").strip() for part in parts]
    return list(filter(None, rules))


def rules_in_statement(text: str) -> Iterator[str]:
    """Yield the lines of a statement that may be rules, with the sites' sentences as rules."""
    for line in text.splitlines():
        line = re.sub(r"^\s*[-*•](?![\d(])|`", "", line).strip()
        for sentence, subject in _SENTENCES.items():
            if found := re.match(sentence, line):
                yield f"{found['low']} <= {subject.format(found[1])} <= {found['high']}"
                break
        else:
            if re.search("[<≤]|[=!]=", line) and len(line) < 200:
                yield line


def bounded_by(rule: str) -> list[str]:
    """Return the columns that a rule bounds on both sides, such as k in `0 <= k < n`."""
    middle = " ".join(re.split("<=|[<≤]", rule)[1:-1])
    return [name.removesuffix("_i") for name in COLUMN.findall(middle)]


def lost_superscripts(text: str) -> dict[str, str]:
    """Return each upper bound that may be a badly pasted power, as in {"104": "10^4"}."""
    bounds = re.findall(r"[<≤]=?\s*(?:\d\s*\*\s*)?(10[3-9]|231)\b", text)
    return {bound: "2^31" if bound == "231" else f"10^{bound[-1]}" for bound in bounds}


def aliases_in(text: str, parameters: Sequence[Parameter]) -> dict[str, str]:
    """Return the names that `n == nums.length` and `edges[i] = [u, v]` define."""
    aliases = {}
    for name, length in re.findall(r"\b(\w+)\s*==?\s*(\w+(?:\[i\])?\.length)", text):
        aliases[name] = length
    for length, name in re.findall(r"(\w+(?:\[i\])?\.length)\s*==\s*([A-Za-z]\w*)(?![\w.[])", text):
        aliases.setdefault(name, length)
    for row, names in re.findall(r"(\w+\[\w\])\s*==?\s*\[([\w, ]+)\]", text):
        aliases |= {name.strip(): f"{row}[{at}]" for at, name in enumerate(names.split(","))}
    own = {each.name for each in parameters}
    return {name: meaning for name, meaning in aliases.items() if name not in own}


def on_columns(rule: str, parameters: Sequence[Parameter], aliases: Mapping[str, str]) -> str:
    """Return the rule with the names of columns in place of those of parameters."""

    def replaced(found: re.Match[str]) -> str:
        name, subscripts = found["name"], re.findall(r"\w+", found["subscripts"] or "")
        if found["literal"]:
            return re.sub(r"(?<=\[).*", lambda letters: letters[0].replace(" ", SPACE), found[0])
        if name in aliases:
            return on_columns(aliases[name], parameters, {})
        if name in ("Node", "Node.val"):
            meant = [each for each in parameters if each.type.has_nodes]
        else:
            meant = [each for each in parameters if name in (each.name, f"{each.name}_i")]
        if found["length"]:
            names = [each.length_name(len(subscripts)) for each in meant]
        else:
            names = [column for each in meant for column in _value_names(each, subscripts)]
        return ", ".join(names) or found[0]

    return _REFERENCE.sub(replaced, rule)


def _value_names(parameter: Parameter, subscripts: list[str]) -> list[str]:
    names = parameter.value_names
    if parameter.width and subscripts[1:] and subscripts[1].isdecimal():
        return names[int(subscripts[1]) :][:1]
    if any(map(str.isdecimal, subscripts)):  # The parser says why a rule cannot single out one.
        return [f"{names[0]}[0]"]
    return names


def for_people(text: str, parameters: Sequence[Parameter]) -> str:
    """Return a rule or a message with the names of parameters in place of those of columns."""

    def replaced(found: re.Match[str]) -> str:
        number, role, place = re.findall(r"p(\d+)([vnc])(\d*)", found[0])[0]
        parameter = parameters[int(number)]
        if role == "c":
            return f"{parameter.name}[i][{place}]"
        if role == "n":
            return f"{parameter.name}{_subscripts(int(place))}.length"
        if found[0].startswith("|"):
            return f"{parameter.name}{_subscripts(parameter.depth)}.length"
        if found[0].endswith("_i"):
            return parameter.name + _subscripts(parameter.depth)
        return parameter.name

    return COLUMN.sub(replaced, text).replace(SPACE, " ")


def _subscripts(count: int) -> str:
    return "".join(f"[{letter}]" for letter in "ijkkkk"[:count])
