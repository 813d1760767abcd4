"""Draw lists of integers in the patterns that a problem setter would try."""

import random
from itertools import cycle, islice
from math import isqrt

from darkgrid.format.graphs import shuffled

EXACT = 2**40  # Below this, scaling a random float gives an even spread of integers.


def clamp(value: int, low: int, high: int) -> int:
    """Return the integer from `low` to `high` that is nearest to `value`."""
    return low if value < low else high if value > high else value


def uniform(rng: random.Random, count: int, low: int, high: int) -> list[int]:
    """Return `count` integers from `low` to `high`, all equally likely."""
    span = high - low + 1
    if span < EXACT:
        random_ = rng.random
        return [low + int(random_() * span) for _ in range(count)]
    bits, getrandbits = span.bit_length() + 16, rng.getrandbits
    return [low + getrandbits(bits) % span for _ in range(count)]


def draw_window(rng: random.Random, count: int, low: int, high: int) -> tuple[int, int]:
    """Return a part of the range: all of it, the values near zero or an end, or one magnitude."""
    roll = rng.random()
    if roll < 0.3:
        return low, high
    widths = (1, 2, 3, 5, 9, count, 2 * count, 20, 100)
    width = widths[int(rng.random() * len(widths))]
    middle = clamp(0, low, high)
    if roll < 0.45:
        width = 1 << int(rng.random() * (high - low).bit_length())
    elif roll < 0.58:
        middle = high
    elif roll < 0.66:
        middle = low
    return max(low, middle - width), min(high, middle + width)


def special_values(rng: random.Random, low: int, high: int) -> list[int]:
    """Return the values at and beside the bounds, zero, and a power of two or of ten."""
    power = 1 << int(rng.random() * abs(high).bit_length())
    if rng.random() < 0.25:
        power = 10 ** (len(str(power)) - 1)
    near = (low, low, low + 1, high - 1, high, high, -1, 0, 1, power - 1, power, power + 1)
    return [value for value in near if low <= value <= high]


def draw_integers(rng: random.Random, count: int, low: int, high: int) -> list[int]:
    """Return `count` integers from `low` to `high`, in one of several patterns."""
    if low == high or count == 0:
        return [low] * count
    roll = rng.random()
    if roll < 0.06:
        return rng.choices((low, high), k=count)
    if roll < 0.16:
        return rng.choices(special_values(rng, low, high), k=count)
    bottom, top = draw_window(rng, count, low, high)
    if roll < 0.58 or count == 1:
        return uniform(rng, count, bottom, top)
    if roll < 0.68:
        return rng.choices(uniform(rng, rng.randint(2, 4), bottom, top), k=count)
    if roll < 0.72:
        return uniform(rng, 1, bottom, top) * count
    if roll < 0.76:
        return list(islice(cycle(uniform(rng, rng.randint(2, 3), bottom, top)), count))
    values = uniform(rng, count, bottom, top)
    if roll < 0.82:  # One outlier.
        values[rng.randrange(count)] = rng.choice(special_values(rng, low, high))
        return values
    return draw_order(rng, values)


def draw_order(rng: random.Random, values: list[int]) -> list[int]:
    """Return `values` sorted, reversed, nearly sorted, or as a mountain."""
    values = sorted(values)
    roll = rng.random()
    if roll < 0.35 or not values:
        return values
    if roll < 0.7:
        return values[::-1]
    if roll < 0.85:
        return values[::2] + values[1::2][::-1]
    one, other = uniform(rng, 2, 0, len(values) - 1)
    values[one], values[other] = values[other], values[one]
    return values


def draw_distinct(rng: random.Random, count: int, low: int, high: int) -> list[int]:
    """Return `count` different integers from `low` to `high`, which must have that many."""
    spare = high - low + 1 - count
    values = list(range(low, low + count))
    if spare:
        gaps = sorted(draw_integers(rng, count, low, low + spare))
        values = [gap + index for index, gap in enumerate(gaps)]
    roll = rng.random()
    if roll < 0.25 and not spare:
        return draw_cycles(rng, values)
    if roll < 0.7:
        return shuffled(rng, values)
    if roll < 0.76:  # A rotation, which as a permutation is one long cycle.
        return values[1:] + values[:1]
    return draw_order(rng, values)


def draw_cycles(rng: random.Random, values: list[int]) -> list[int]:
    """Return the sorted `values` permuted in many cycles: all short, or of many lengths."""
    longest = rng.choice((2, 3, 2 * isqrt(len(values)), 3 * isqrt(len(values))))
    places = shuffled(rng, list(range(len(values))))
    permuted, start = list(values), 0
    while start < len(places):
        ring = places[start : start + rng.randint(1, longest)]
        for place, following in zip(ring, ring[1:] + ring[:1], strict=True):
            permuted[place] = values[following]
        start += len(ring)
    return permuted


def draw_between(rng: random.Random, lows: list[int], highs: list[int]) -> list[int]:
    """Return an integer for each pair of bounds: anywhere between them, or close to one."""
    roll, random_ = rng.random(), rng.random
    pairs = zip(lows, highs, strict=True)
    if roll < 0.2:
        values = draw_integers(rng, len(lows), min(lows), max(highs))
        return list(map(clamp, values, lows, highs))
    if roll < 0.55:
        reach = rng.choice((1, 1, 2, 4))
        if roll < 0.34:
            return [min(high, low + int(random_() * reach)) for low, high in pairs]
        if roll < 0.48:
            return [max(low, high - int(random_() * reach)) for low, high in pairs]
        return [low if random_() < 0.5 else high for low, high in pairs]
    if max(highs) - min(lows) >= EXACT:
        return [rng.randint(low, high) for low, high in pairs]
    return [low + int(random_() * (high - low + 1)) for low, high in pairs]


def fit_sum(
    values: list[int], lows: list[int], highs: list[int], target: int, order: list[int]
) -> list[int]:
    """Return `values` moved within their bounds to add up to `target`, or as near as they can.

    All move in proportion to their room, and what is left goes to the indexes in `order`.
    """
    missing = target - sum(values)
    ends = highs if missing > 0 else lows
    rooms = [abs(end - value) for end, value in zip(ends, values, strict=True)]
    total_room, sign = sum(rooms), 1 if missing > 0 else -1
    if total_room <= abs(missing):
        return list(ends)
    moves = [room * abs(missing) // total_room for room in rooms]
    left = abs(missing) - sum(moves)
    for index in order:
        if left and moves[index] < rooms[index]:
            moves[index] += 1
            left -= 1
    return [value + sign * move for value, move in zip(values, moves, strict=True)]
