"""Make an input by changing one value of a sample, which keeps most promises that no rule knows."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from darkgrid.format.infer.columns import Kind
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.layout import Reader, Row, Sample
from darkgrid.format.infer.ranges import LETTER_CLASSES, Range
from darkgrid.format.layout import spell_real

MOST_SAMPLES = 20
MOST_PLACES = 200  # For each field of a sample.

Place = tuple[int, int]  # A row, and a position in it.


@dataclass(frozen=True)
class Target:
    """The places that one field has in one sample, and what is known of its values."""

    key: str
    rows: Sequence[Row]
    places: tuple[Place, ...]
    kind: Kind
    decimals: int
    seen: tuple[str, ...]


def find_targets(evidence: Evidence, samples: Sequence[Sample]) -> tuple[Target, ...]:
    """Return the fields that can change on their own, in a few of the samples."""
    targets = []
    for sample in samples[:MOST_SAMPLES]:
        reader = Reader(sample)
        reader.read(evidence.layout)
        places: dict[str, list[Place]] = {key: [] for key in evidence.columns}
        for visit in reader.visits:
            for at, field in enumerate(visit.line.fields, visit.line.start):
                for row in visit.rows[:MOST_PLACES]:
                    stop = len(sample.rows[row]) if field.count else at + 1
                    if visit.line.marker is not None:
                        stop -= 1
                    places[field.key] += [(row, each) for each in range(at, stop)[:MOST_PLACES]]
        for key, column in evidence.columns.items():
            if places[key] and key not in evidence.sizes:
                some, seen = places[key][:MOST_PLACES], column.tokens[:MOST_PLACES]
                targets.append(
                    Target(key, sample.rows, tuple(some), column.kind, column.decimals, tuple(seen))
                )
    return tuple(targets)


def edit(rng: random.Random, target: Target, ranges: Mapping[str, Range]) -> str | None:
    """Return the sample with one value changed or two swapped, or None if that changed nothing."""
    rows = list(target.rows)

    def put(place: Place, token: str) -> None:
        row, at = place
        rows[row] = (*rows[row][:at], token, *rows[row][at + 1 :])

    here, there = rng.choice(target.places), rng.choice(target.places)
    old, other = rows[here[0]][here[1]], rows[there[0]][there[1]]
    if old != other and rng.random() < 0.2:
        put(there, old)
        new = other
    elif target.kind == Kind.WORD or rng.random() < 0.15:
        new = rng.choice(target.seen)
    elif target.kind == Kind.STRING:
        new = _edit_string(rng, old, ranges[target.key].letters)
    else:
        new = _edit_number(rng, old, target, ranges[target.key])
    if new == old:
        return None
    put(here, new)
    return "".join(" ".join(row) + "\n" for row in rows)


def _edit_number(rng: random.Random, token: str, target: Target, bounds: Range) -> str:
    anywhere = rng.randint(bounds.low, bounds.high)
    if target.kind == Kind.REAL:
        return spell_real(anywhere, target.decimals)
    nearby = int(token) + rng.choice((-2, -1, 1, 2))
    return str(rng.choice((anywhere, anywhere, nearby, nearby, bounds.low, bounds.high)))


def _edit_string(rng: random.Random, token: str, alphabet: str) -> str:
    letters = list(token)
    at, other = rng.randrange(len(letters)), rng.randrange(len(letters))
    # In a time such as 10:45, a digit stays a digit and the colon stays where it is.
    if token[0].isalnum() and not token.isalnum() and len(alphabet) > 5:
        kin = next((whole for whole in LETTER_CLASSES if token[at] in whole), token[at])
        letters[at] = rng.choice([letter for letter in alphabet if letter in kin])
    elif rng.random() < 0.25:
        letters[at], letters[other] = letters[other], letters[at]
    else:
        letters[at] = rng.choice(alphabet)
    return "".join(letters)
