"""Infer the rules of a signature from examples. The layout is known, so no search is needed."""

import random
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from itertools import count, cycle

from darkgrid.format import Format, FormatError, IllegalInput
from darkgrid.format.infer import Guess, Stage
from darkgrid.format.infer.assumptions import find_assumptions
from darkgrid.format.infer.evidence import Evidence, gather
from darkgrid.format.infer.facts import SURE, Fact, Topic
from darkgrid.format.infer.layout import Reader, Sample
from darkgrid.format.infer.stages import RECIPES, SHOWN, make_stages
from darkgrid.format.signature import rules as written
from darkgrid.format.signature.model import Signature
from darkgrid.method import BITS

ATTEMPTS = 30
CONSTANT_RANGE = re.compile(r"(?:[-\d.e]+ <= )?(?P<names>[\w|, ]+) <?= [-\d.e]+")
PROMISES = {
    Topic.ORDER: r"sorted|ascending|descending|(?:in|de)creasing|search tree|\bBST\b",
    Topic.DISTINCT: r"distinct|unique|no duplicate|permutation",
}


@dataclass(frozen=True)
class SignatureStage(Stage):
    """It draws inputs from a stage of the layout, and keeps those that fit `bounds`."""

    plain: Stage = field(repr=False, compare=False)
    signature: Signature = field(repr=False, compare=False)
    bounds: Format = field(repr=False, compare=False)  # Of the types, and of the statement.
    example: str = field(repr=False, compare=False)

    def generate(self, rng: random.Random, size: int) -> str:
        text = self.signature.from_lines(self.plain.generate(rng, size), _shapes(rng))
        for _ in range(ATTEMPTS):
            if self.bounds.check(text) is None:
                return text
            # This format has the statement's rules too, so it can reach their bounds.
            text = self.format.generate(rng, min(size, self.largest_size))
        return self.example


@dataclass(frozen=True)
class SignatureGuess(Guess):
    signature: Signature = field(repr=False, kw_only=True)

    def assumptions(self, text: str) -> list[str]:
        if not _readable(self.signature, [text]):
            return ["a string is empty"]
        signature, lines = self.signature, self.signature.to_lines(text, with_shapes=False)
        found = find_assumptions(self.layout, self.samples, lines, signature.names)
        return list(map(signature.for_people, found))


def infer_rules(signature: Signature, examples: Sequence[str]) -> Guess | None:
    """Return the guess at the rules, or None if the examples show too little."""
    texts = _readable(signature, examples)
    if not (evidence := _evidence(signature, texts)):
        return None
    evidence = replace(evidence, facts=[_weighed(fact, signature) for fact in evidence.facts])
    stated = _stated_rules(signature, examples)
    bounds = signature.format([*stated, *_widths(signature)])
    stages: list[Stage] = []
    plain_stages = make_stages(evidence, signature.names, list(map(Sample, texts)))
    for plain in plain_stages:
        rules = _rules_of(plain)
        try:
            within = signature.format(list(dict.fromkeys([*rules, *stated])))
        except FormatError:
            within = signature.format(rules)
        parts = {each.name: getattr(plain, each.name) for each in fields(Stage)}
        parts |= {"format": within, "plain": plain, "bounds": bounds, "example": examples[0]}
        stages.append(SignatureStage(**parts, signature=signature))
    shown = stages[RECIPES.index(SHOWN)].format
    shown_rules = _rules_of(plain_stages[RECIPES.index(SHOWN)])
    if widened := _up_to_the_stated_bounds(signature, shown_rules, stated):
        shown = widened
        stages.append(Stage.of("stated bounds", widened))
    return SignatureGuess(shown, tuple(stages), signature.layout, texts, signature=signature)


def rules_from_examples(
    signature: Signature, rules: Sequence[str], examples: Sequence[str]
) -> list[str]:
    """Return the examples' ranges and letters, for whatever `rules` say nothing about."""
    evidence = _evidence(signature, _readable(signature, examples))
    said = "; ".join([*rules, *(r for p in signature.parameters for r in p.rules_of_its_type())])
    mentioned = {name.removesuffix("_i") for name in written.COLUMN.findall(said)}
    added = []
    for name, column in evidence.columns.items() if evidence else ():
        low, high = min(column.values), max(column.values)
        if column.line.fields[column.index].is_text:
            if name not in mentioned:
                letters = re.sub(r"([-\]\\])", r"\\\1", column.letters)
                added.append(f"{name} in [{letters}]")
            name = f"|{name}|"
        elif column.decimals:
            low, high = low // 10**column.decimals, -(-high // 10**column.decimals)
        if name not in mentioned:
            added.append(f"{low} <= {name} <= {high}")
    return added


def _rules_of(stage: Stage) -> list[str]:
    return written.split_rules(str(stage.format).partition(" where ")[2])


def _up_to_the_stated_bounds(
    signature: Signature, guessed: Sequence[str], stated: Sequence[str]
) -> Format | None:
    """Return the guessed rules with the statement's ranges, or None if it states no range."""
    bounded = {name for rule in stated for name in written.bounded_by(rule)}
    if not bounded:
        return None
    kept = []
    for rule in guessed:
        if found := CONSTANT_RANGE.fullmatch(rule):
            names = [n for n in found["names"].split(", ") if n.removesuffix("_i") not in bounded]
            if names:
                kept.append(rule.replace(found["names"], ", ".join(names)))
        else:
            kept.append(rule)
    try:
        return signature.format(list(dict.fromkeys([*stated, *kept])))
    except FormatError:
        return None


def _readable(signature: Signature, examples: Sequence[str]) -> tuple[str, ...]:
    """Return the examples as inputs of the layout, but for those with an empty string."""
    texts = []
    for example in examples:
        with suppress(IllegalInput):
            text = signature.to_lines(example, with_shapes=False)
            reader = Reader(Sample(text))
            if reader.read(signature.layout) and not reader.left:
                texts.append(text)
    return tuple(sorted(dict.fromkeys(texts), key=len))


def _evidence(signature: Signature, texts: Sequence[str]) -> Evidence | None:
    return gather(signature.layout, list(map(Sample, texts))) if texts else None


def _weighed(fact: Fact, signature: Signature) -> Fact:
    """Return the fact as a sure one, if the statement seems to promise it.

    Two or three examples are little evidence. The order of a pair, as in a range, is kept too.
    """
    words = PROMISES.get(fact.topic)
    is_promised = words and re.search(words, signature.statement, re.IGNORECASE)
    pairs = [set(each.value_names) for each in signature.parameters if each.width]
    is_within_a_row = fact.topic == Topic.COMPARISON and any(set(fact.keys) <= p for p in pairs)
    return replace(fact, bits=fact.bits + 2 * SURE) if is_promised or is_within_a_row else fact


def _stated_rules(signature: Signature, examples: Sequence[str]) -> list[str]:
    """Return the statement's rules that can be read, and that every example obeys."""
    rules: list[str] = []
    for rule in signature.on_columns(list(written.rules_in_statement(signature.statement))):
        with suppress(FormatError):
            if not any(map(signature.format([*rules, rule]).check, examples)):
                rules.append(rule)
    return rules


def _widths(signature: Signature) -> Iterator[str]:
    for parameter in signature.parameters:
        if bits := BITS.get(parameter.type.kind):
            yield from (f"-2^{bits} <= {name} < 2^{bits}" for name in parameter.value_names)


def _shapes(rng: random.Random) -> Iterator[int]:
    """Return an endless shape: of a path, a zigzag or a full tree, or more often a random one."""
    if rng.random() < 0.3:
        return cycle(rng.choice([(1,), (2,), (1, 2), (3,), (3, 0)]))
    return (rng.randrange(4) for _ in count())
