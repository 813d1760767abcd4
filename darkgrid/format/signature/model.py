"""A signature, and the formats of its arguments under a set of rules."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from darkgrid.format.columns import Columns
from darkgrid.format.errors import FormatError, IllegalInput
from darkgrid.format.infer.layout import Layout, walk
from darkgrid.format.infer.spelling import spell_layout
from darkgrid.format.model import Format
from darkgrid.format.parsing import parse_format
from darkgrid.format.reading import LineNumbers
from darkgrid.format.signature import rules as written
from darkgrid.format.signature import trees
from darkgrid.format.signature.parameters import SPACE, Parameter
from darkgrid.method import Kind, Method, Site, as_json, as_lines

ANY_LETTER = f"[!-~{SPACE}]"
MOST_DECIMALS = 9


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...]
    method: Method
    statement: str = ""  # What was pasted with the examples. It may state rules.

    @classmethod
    def of(cls, method: Method, examples: Sequence[Sequence[Any]], statement: str) -> "Signature":
        """`examples` are lists of arguments. Raises IllegalInput if one has another type."""
        parameters = []
        for at, (name, type) in enumerate(zip(method.parameters, method.types, strict=True)):
            values = [example[at] for example in examples]
            parameters.append(Parameter(name, type, f"p{at}").fitted_to(values))
        return cls(tuple(parameters), method, statement)

    @cached_property
    def layout(self) -> Layout:
        """The lines of the parameters. The shapes of trees follow them, in `to_lines`."""
        return tuple(item for parameter in self.parameters for item in parameter.layout())

    @cached_property
    def names(self) -> dict[str, str]:
        """The name of each field of the layout, which is its key."""
        return {each.key: each.key for line, _ in walk(self.layout) for each in line.fields}

    @cached_property
    def trees(self) -> list[int]:
        """The positions of the parameters that are trees."""
        return [at for at, each in enumerate(self.parameters) if each.type.kind == Kind.TREE]

    def arguments(self, text: str) -> list[Any]:
        """Return the arguments in `text`, or raise IllegalInput."""
        lines = text.strip().split("\n")
        if len(lines) != len(self.parameters):
            names = ", ".join(each.name for each in self.parameters)
            raise IllegalInput(f"it must have one line for each of {names}, but has {len(lines)}")
        arguments = []
        for parameter, line in zip(self.parameters, lines, strict=True):
            try:
                arguments.append(json.loads(line))
            except (ValueError, RecursionError):
                raise IllegalInput(f"{parameter.name} is not JSON: {line:.40}") from None
        return arguments

    def check(self, text: str) -> str | None:
        """Return why `text` does not have arguments of the right types, or None."""
        try:
            for each, value in zip(self.parameters, self.arguments(text), strict=True):
                Parameter(each.name, each.type, each.key).write(value)  # Its rows may be ragged.
        except IllegalInput as error:
            return str(error)
        return None

    def to_lines(self, text: str, with_shapes: bool = True) -> str:
        """Return the arguments in `text` as an input of the layout."""
        arguments = self.arguments(text)
        pairs = zip(self.parameters, arguments, strict=True)
        lines = [line for parameter, value in pairs for line in parameter.write(value)]
        for at in self.trees if with_shapes else ():
            lines.append(" ".join(map(str, trees.from_levels(arguments[at])[1])))
        return "".join(f"{line}\n" for line in lines)

    def from_lines(self, text: str, shapes: Iterator[int] | None = None) -> str:
        """Undo `to_lines`. Where the text has no shapes, the trees take theirs from `shapes`."""
        lines = iter([*text.split("\n"), *[""] * 2 * len(self.parameters)])
        arguments = [parameter.read(lines) for parameter in self.parameters]
        for at in self.trees:
            if shapes:
                shape = [next(shapes) for _ in arguments[at]]
            else:
                shape = list(map(int, next(lines).split()))
            arguments[at] = trees.to_levels(arguments[at], shape)
        return as_lines(arguments)

    def show(self, text: str) -> str:
        """Return the arguments by name."""
        pairs = zip(self.parameters, text.strip().split("\n"), strict=False)
        return "\n".join(f"{parameter.name} = {line}" for parameter, line in pairs)

    def for_the_site(self, text: str) -> str:
        """Return the arguments as the site's test box takes them."""
        if self.method.site == Site.LEETCODE:
            return text.strip()
        pairs = zip(self.parameters, self.arguments(text), strict=True)
        return "\n".join(_as_topcoder(value, each.type.kind) for each, value in pairs)

    def for_people(self, text: str) -> str:
        return written.for_people(text, self.parameters)

    def on_columns(self, rules: Sequence[str]) -> list[str]:
        """Return people's rules as rules on columns. Those that only define a name are left out."""
        aliases = written.aliases_in("\n".join([self.statement, *rules]), self.parameters)
        translated = []
        for rule in rules:
            rule = written.on_columns(rule, self.parameters, aliases)
            if not re.fullmatch(r"\s*(\S+)\s*==?\s*\1\s*\.?", rule):
                translated.append(rule)
        return translated

    def format(self, rules: Sequence[str], letters: str = ANY_LETTER) -> "SignatureFormat":
        """Return the format with these rules on columns. Raises FormatError.

        A string whose rules name no letters may have `letters`.
        """
        layout = spell_layout(self.layout, self.names)
        implied = []
        for parameter in self.parameters:
            implied += parameter.rules_of_its_type()
            for name in parameter.value_names:
                is_typed = re.search(rf"\b{name}\b[\w, ]* in\b|real\([^)]*{name}", ";".join(rules))
                if parameter.is_text and not is_typed:
                    implied.append(f"{name} in {letters}")
                if parameter.type.kind == Kind.DOUBLE and not is_typed:
                    implied.append(f"real({name}, {MOST_DECIMALS})")
        for at in self.trees:
            layout += f"; shape{at}[{self.parameters[at].length_name(0)}]"
            implied.append(f"0 <= shape{at} <= {trees.LEFT + trees.RIGHT}")
        plain = parse_format("\n".join([f"{layout} where", *rules, *implied]))
        parts = {each.name: getattr(plain, each.name) for each in fields(Format)}
        parts["notation"] = self.for_people("where " + "; ".join(rules))
        return SignatureFormat(**parts, signature=self)

    def declare(self, text: str, examples: Sequence[str]) -> tuple["SignatureFormat", list[str]]:
        """Return the format with the user's rules, and the rules that are added from examples."""
        from darkgrid.format.signature.inferring import rules_from_examples

        given = written.split_rules(text)
        rules = self.on_columns(given)
        added = rules_from_examples(self, rules, examples)
        try:
            return self.format([*rules, *added], "[a-z]"), list(map(self.for_people, added))
        except FormatError as error:
            _, line, _, message = str(error).partition("\n")[0].split(":", 3)
            place = "".join(f" in `{rule}`:" for rule in rules[int(line) - 2 :][:1] if line != "1")
            if unknown := re.match(r" the layout has no (`.*?`)", message):
                names = ", ".join(each.name for each in self.parameters)
                message = f" the method has no parameter {unknown[1]}; it has {names}"
            raise FormatError(self.for_people(f"--input:{place}{message}")) from None


@dataclass(frozen=True)
class SignatureFormat(Format):
    signature: Signature = field(compare=False, repr=False, kw_only=True)

    def decode(self, text: str) -> tuple[Columns, LineNumbers]:
        return super().decode(self.signature.to_lines(text))

    def encode(self, columns: Columns) -> str:
        return self.signature.from_lines(super().encode(columns))

    def read_columns(self, text: str) -> Columns:
        try:
            return super().read_columns(text)
        except IllegalInput as error:  # Its line is one of the layout, which the user never sees.
            message = re.sub(r"^line \d+: ", "", str(error))
            raise IllegalInput(self.signature.for_people(message)) from None


def _as_topcoder(value: Any, kind: Kind) -> str:
    if isinstance(value, list):
        return "{" + ", ".join(_as_topcoder(item, kind) for item in value) + "}"
    return f"'{value}'" if kind == Kind.CHAR else as_json(value)
