"""Choose the range of each number and the letters of each string, at several levels of daring."""

import string
from dataclasses import dataclass
from enum import IntEnum

from darkgrid.format.infer.columns import Column, Kind, counts_of
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.facts import LIKELY, Topic, choose

OFTEN = 5  # A value that the samples have this often, and never pass, is a real bound.
FEW_INPUTS = 64
LETTER_CLASSES = (string.ascii_lowercase, string.ascii_uppercase, string.digits)


class Reach(IntEnum):
    """How far the ranges go beyond the samples."""

    SAMPLES = 0
    LOWER = 1  # Lower bounds go down to 1.
    ROUND = 2  # Upper bounds go up to the next power of ten.
    BOLD = 3  # Sizes go up to 100, and values to 100 times a round bound.
    EXTREME = 4  # Sizes go up to 1,000, and values to 1e9.


@dataclass(frozen=True)
class Range:
    """The bounds of a column's numbers, and its letters if it is a string."""

    low: int
    high: int
    letters: str = ""


def choose_ranges(evidence: Evidence, reach: Reach) -> dict[str, Range]:
    """Return the range of each column, by its key."""
    # A graph, or a list of n-1 items, seldom comes with n = 1.
    at_least_two = {count.key for count in counts_of(evidence.layout) if count.offset < 0}
    at_least_two |= {f.keys[2] for f in choose(evidence.facts, LIKELY) if f.topic == Topic.EDGES}
    has_length = {fact.keys[0] for fact in evidence.facts if fact.topic == Topic.LENGTH}
    is_cramped = _count_inputs(evidence) < FEW_INPUTS
    ranges = {}
    for key, column in evidence.columns.items():
        is_size = key in evidence.sizes or column.kind == Kind.STRING
        low, high = min(column.values), max(column.values)
        if key in evidence.sizes or key in has_length or not _is_closed(column):
            if is_cramped and high < 10**9 and not _looks_like_a_bound(high):
                high += max(4, abs(high) // 2)
            if reach >= Reach.ROUND:
                high = _raised(high, is_size, reach, 10**column.decimals)
            if reach >= Reach.LOWER:
                low = _lowered(column, high, 2 if key in at_least_two else 1, reach)
        if column.kind == Kind.STRING:
            ranges[key] = Range(low, high, _letters(column, reach))
        else:
            ranges[key] = Range(low, high)
    return ranges


def _round_up(number: int) -> int:
    """Return the first power of ten, from 10 on, that is at least `number`."""
    power = 10
    while power < number:
        power *= 10
    return power


def _looks_like_a_bound(number: int) -> bool:
    """Return whether `number` is 100, 1000 or the like. Samples often show the real bound."""
    return number >= 100 and number == _round_up(number)


def _count_inputs(evidence: Evidence) -> int:
    """Return roughly how many inputs the samples' own ranges allow."""
    inputs = 1
    for column in evidence.columns.values():
        if column.kind == Kind.STRING:
            choices = len(column.letters) ** min(max(column.values), 6)
        else:
            choices = max(column.values) - min(column.values) + 1
        inputs *= choices ** min(len(column.values) // len(column.groups), 6)
    return int(inputs)


def _is_closed(column: Column) -> bool:
    """Return whether the samples have so many of so few values that there are no others."""
    span = max(column.values) - min(column.values) + 1
    if column.kind == Kind.STRING:
        enough = 2 if max(column.values) == 1 else 4
        return span == 1 and len(column.values) >= enough
    if span <= 2 and min(column.values) == 0:
        return len(column.values) >= 2 * OFTEN
    return len(column.values) >= 2 * OFTEN * span and span <= 10 and len(column.groups) >= OFTEN


def _raised(high: int, is_size: bool, reach: Reach, one: int) -> int:
    """Return an upper bound beyond `high`, where `one` is the number of units in 1."""
    high = -(-high // one)
    rounded = _round_up(high)
    if high > 10**9:  # The next power of ten may not fit the type that the solutions use.
        rounded = 2**31 - 1 if high < 2**31 else max(high, min(rounded, 10**18))
    if reach == Reach.ROUND or (reach == Reach.BOLD and _looks_like_a_bound(high)):
        return one * rounded
    if is_size:
        return max(rounded, 100 if reach == Reach.BOLD else 1000)
    return one * max(rounded, min(100 * rounded, 10**9) if reach == Reach.BOLD else 10**9)


def _lowered(column: Column, high: int, least: int, reach: Reach) -> int:
    """Return a lower bound: `least` for positive numbers, and the mirror of `high` otherwise."""
    low: int = min(column.values)
    is_usual = column.values.count(low) >= OFTEN and len(column.groups) >= OFTEN
    if is_usual and -1 <= low <= 3:
        return low
    if low >= 0:
        return min(low, least)
    if reach == Reach.LOWER or (low == -1 and column.count is not None and reach == Reach.ROUND):
        return low
    return -max(high, _raised(-low, False, reach, 10**column.decimals))


def _letters(column: Column, reach: Reach) -> str:
    """Return the samples' letters, with the rest of each class that they seem to be drawn from."""
    letters = set(column.letters)
    if reach < Reach.ROUND:
        return column.letters
    text = "".join(column.tokens)
    for whole in LETTER_CLASSES:
        seen = letters.intersection(whole)
        length = sum(map(text.count, seen))
        if len(column.groups) >= OFTEN and length >= 30 * len(seen):
            continue  # Another letter would have shown up by now.
        # A few capitals or digits are usually codes, as in LRUD or 01. Small letters seldom are.
        enough = 7 if whole.isupper() else 5
        if reach >= Reach.BOLD and column.letters.isalnum():
            enough = 1 if whole.islower() else 5
        if len(seen) >= enough or (seen and len(letters) >= 8):
            letters.update(whole)
    return "".join(sorted(letters))
