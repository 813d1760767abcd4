"""Something that is true of every sample, with the evidence that it is more than chance."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from darkgrid.format.infer.layout import Count

# Levels of evidence, in the bits of a `Fact`.
ANY = 0.0  # It holds in the samples, and that is all.
POSSIBLE = 0.4  # It is worth keeping while that costs nothing.
LIKELY = 3.0  # A statement more likely promises it than not.
SURE = 6.0


class Topic(Enum):
    """What a fact is about. Of the facts on one topic and the same fields, one is enough."""

    BOUND = auto()  # An upper bound that is another field, as in `k <= n`.
    LENGTH = auto()
    COMPARISON = auto()
    DIVISORS = auto()
    ORDER = auto()
    DISTINCT = auto()
    POSITION = auto()
    DIFFERENT = auto()  # No value equals its position or an earlier number, or no sum is 0.
    SUM = auto()
    EDGES = auto()
    CONNECTED = auto()
    ACYCLIC = auto()
    LETTERS = auto()


@dataclass(frozen=True)
class Limit:
    """The range that a fact gives a field. Without a `low`, the samples give the lower bound."""

    key: str
    low: int | None
    high: Count


@dataclass(frozen=True)
class Fact:
    """A rule whose `template` has a slot for the name of each of its `keys`.

    `bits` is a rough log-odds that the statement promises it: what such statements usually say,
    plus how unlikely the samples would be otherwise.
    """

    topic: Topic
    template: str
    keys: tuple[str, ...]
    bits: float
    limits: tuple[Limit, ...] = ()

    def spell(self, names: Mapping[str, str]) -> str:
        """Return the rule in the format notation."""
        return self.template.format(*(names[key] for key in self.keys))


def choose(facts: Iterable[Fact], least_bits: float) -> list[Fact]:
    """Return the facts with enough evidence, without those that an earlier one makes needless."""
    chosen: dict[object, Fact] = {}
    for fact in facts:
        if fact.bits < least_bits:
            continue
        if fact.topic in (Topic.LETTERS, Topic.DIFFERENT):
            subject: object = (fact.template, fact.keys)
        elif fact.topic == Topic.BOUND and least_bits < LIKELY:
            subject = fact.keys  # Any of several bounds may be the promised one.
        elif fact.topic in (Topic.COMPARISON, Topic.DISTINCT):
            subject = frozenset(fact.keys)
        else:
            subject = fact.keys[0]
        chosen.setdefault((fact.topic, subject), fact)
    return list(chosen.values())


def spell_count(count: Count, name: str) -> str:
    """Return `count` in the format notation, given the name of its field."""
    if count.key is None:
        return str(count.offset)
    text = name if count.factor == 1 else f"{count.factor}*{name}"
    return f"{text}{count.offset:+}" if count.offset else text
