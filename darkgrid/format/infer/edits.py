"""Make an input by changing one value of a sample, which keeps most promises that no rule knows."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from darkgrid.format.infer.columns import Column, Kind
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.layout import Reader, Row, Sample
from darkgrid.format.infer.ranges import LETTER_CLASSES, Range
from darkgrid.format.layout import spell_real

MOST_SAMPLES = 20
MOST_PLACES = 200  # For each field of a sample.

Place = tuple[int, int]  # A row, and a position in it.


@dataclass(frozen=True)
class Target:
    """The places that a column has in one sample."""

    column: Column
    rows: Sequence[Row]
    places: tuple[Place, ...]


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
                targets.append(Target(column, sample.rows, tuple(places[key][:MOST_PLACES])))
    return tuple(targets)


def edit(rng: random.Random, target: Target, ranges: Mapping[str, Range]) -> str | None:
    """Return the sample with one value changed or two swapped, or None if that changed nothing."""
    column, rows = target.column, list(target.rows)
    here, there = rng.choice(target.places), rng.choice(target.places)
    old = rows[here[0]][here[1]]
    if column.is_symmetric:
        _edit_matrix(rng, target, rows, ranges[column.key])
    elif here != there and rng.random() < 0.2:
        _put(rows, here, rows[there[0]][there[1]])
        _put(rows, there, old)
    else:
        _put(rows, here, _other_token(rng, old, column, ranges[column.key]))
    if rows == target.rows:
        return None
    return "".join(" ".join(row) + "\n" for row in rows)


def _put(rows: list[Row], place: Place, token: str) -> None:
    row, at = place
    rows[row] = (*rows[row][:at], token, *rows[row][at + 1 :])


def _edit_matrix(rng: random.Random, target: Target, rows: list[Row], bounds: Range) -> None:
    """Change a cell of the sample's first matrix, off the diagonal, and its mirror image too."""
    column = target.column
    top, left = target.places[0]
    side = len(rows[top]) - left if column.is_array else len(rows[top][left])
    if side < 2:
        return
    i, j = rng.sample(range(side), 2)
    if column.is_array:
        token = _other_token(rng, rows[top + i][left + j], column, bounds)
        _put(rows, (top + i, left + j), token)
        _put(rows, (top + j, left + i), token)
        return
    letter = rng.choice(bounds.letters)
    for row, at in (top + i, j), (top + j, i):
        text = rows[row][left]
        _put(rows, (row, left), text[:at] + letter + text[at + 1 :])


def _other_token(rng: random.Random, token: str, column: Column, bounds: Range) -> str:
    """Return a token that may take the place of `token`."""
    if column.kind == Kind.WORD or rng.random() < 0.15:
        return rng.choice(column.tokens)
    if column.has_syntax:
        return _edit_within_syntax(rng, token, column)
    if column.kind == Kind.STRING:
        return _edit_string(rng, token, bounds.letters)
    anywhere = rng.randint(bounds.low, bounds.high)
    if column.kind == Kind.REAL:
        return spell_real(anywhere, column.decimals)
    nearby = int(token) + rng.choice((-2, -1, 1, 2))
    return str(rng.choice((anywhere, anywhere, nearby, nearby, bounds.low, bounds.high)))


def _edit_string(rng: random.Random, token: str, alphabet: str) -> str:
    """Return `token` with one letter changed, or two swapped."""
    letters = list(token)
    at, other = rng.randrange(len(letters)), rng.randrange(len(letters))
    if rng.random() < 0.25:
        letters[at], letters[other] = letters[other], letters[at]
    else:
        letters[at] = rng.choice(alphabet)
    if letters[0] == "0" and token[0] != "0" and alphabet.isdigit():
        return token  # It may be a long number.
    return "".join(letters)


def _edit_within_syntax(rng: random.Random, token: str, column: Column) -> str:
    """Return `token` with a digit for a digit, or a letter for a letter. Punctuation stays."""
    at = rng.randrange(len(token))
    kin = next((whole for whole in LETTER_CLASSES if token[at] in whole), token[at])
    options = [letter for letter in column.letters if letter in kin]
    starts_number = token[at].isdigit() and not token[at - 1 : at].isdigit()
    if starts_number and token[at + 1 : at + 2].isdigit():
        # A lower first digit keeps a time or a date in range. A number cannot start with 0.
        options = [digit for digit in options if "0" < digit < token[at]]
    return token[:at] + rng.choice(options or token[at]) + token[at + 1 :]
