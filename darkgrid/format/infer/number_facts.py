"""Find how single numbers and the lengths of strings relate to each other."""

import math
import operator
from collections.abc import Collection, Iterator
from itertools import combinations, takewhile

from darkgrid.format.infer.columns import Column, Columns, Kind
from darkgrid.format.infer.facts import ANY, POSSIBLE, Fact, Limit, Topic, spell_count
from darkgrid.format.infer.layout import Choice, Count, Repeat

FEW = 4  # With so few groups, even a relation that their ranges imply may be a promise.
# The factor, the offset and the bits of each way in which a length may follow from a number.
LENGTH_FORMULAS = ((1, 0, 10.0), (2, 0, 2.0), (1, -1, 2.0), (3, 0, -1.0), (1, 1, -1.0))


def length_facts(columns: Columns) -> Iterator[Fact]:
    """Yield the rules that give a string its length, such as `|s| = n`."""
    for column in columns.values():
        if column.kind != Kind.STRING or max(column.values) == 1:
            continue
        if any(min(lengths) != max(lengths) for lengths in column.numbers):
            continue
        lengths = [group[0] for group in column.numbers]
        own = column.count.key if column.count else None
        # In a square grid, the width is the number that does not count the rows.
        keys = sorted(_integers_in_scope(column, columns), key=lambda key: key == own)
        for factor, offset, bits in LENGTH_FORMULAS:
            for key in keys:
                count = Count(key, factor, offset)
                if lengths == [count.value(scope) for scope in column.scopes]:
                    yield Fact(
                        Topic.LENGTH,
                        "|{0}| = " + spell_count(count, "{1}"),
                        (column.key, key),
                        bits + 3 * len(set(lengths)),
                    )


def twin_facts(columns: Columns, sizes: Collection[str]) -> Iterator[Fact]:
    """Yield that a number equals a size. The samples cannot tell which of the two is the count."""
    for column in columns.values():
        if column.kind != Kind.INTEGER or column.count is not None:
            continue
        for key in _integers_in_scope(column, columns):
            is_equal = column.values == column.outer[key]
            if is_equal and (key in sizes or column.key in sizes):
                yield Fact(Topic.COMPARISON, "{0} = {1}", (key, column.key), 2.0)


def nested_size_facts(columns: Columns, sizes: Collection[str]) -> Iterator[Fact]:
    """Yield that a size inside a repeat is at most an outer size, as that of a subset is."""
    for column in columns.values():
        if column.key not in sizes or column.kind != Kind.INTEGER:
            continue
        for key in _integers_in_scope(column, columns):
            outer = columns[key]
            is_count = any(repeat.count == Count(key) for repeat in column.around)
            if is_count or len(outer.around) == len(column.around):
                continue
            if all(map(operator.le, map(max, column.numbers), column.outer[key])):
                yield Fact(Topic.COMPARISON, "{0} <= {1}", (column.key, key), POSSIBLE)


def bound_facts(columns: Columns, sizes: Collection[str]) -> Iterator[Fact]:
    """Yield the upper bounds that are other fields, the likeliest first for each column."""
    for column in columns.values():
        if column.kind != Kind.INTEGER or column.key in sizes or min(column.values) < 0:
            continue
        facts: list[Fact] = []
        for key in _integers_in_scope(column, columns):
            if column.pairs_with(columns[key]) and key not in sizes:
                continue  # Two plain numbers are compared as equals.
            facts += _bounds(column, columns[key], key in sizes)
        facts += _bounds_by_length(column, columns)
        yield from sorted(facts, key=lambda fact: -fact.bits)


def _bounds_by_length(column: Column, columns: Columns) -> Iterator[Fact]:
    """Yield that the numbers are positions in an earlier string, which each sample has once."""
    for text in takewhile(lambda other: other is not column, columns.values()):
        if text.kind != Kind.STRING or text.around or text.is_array or max(text.values) == 1:
            continue
        tops = list(map(max, column.numbers))
        if len(tops) == len(text.values) and all(map(operator.le, tops, text.values)):
            yield Fact(Topic.BOUND, "{0} <= |{1}|", (column.key, text.key), 2.0)


def _bounds(column: Column, outer: Column, is_size: bool) -> Iterator[Fact]:
    """Yield `x <= n - 1` if the column counts from 0 and that holds, and `x <= n` if that does."""
    tops = list(map(max, column.numbers))
    limits = column.outer[outer.key]
    if any(map(operator.gt, tops, limits)):
        return
    if len(tops) > FEW and 2 * max(tops) < min(limits):
        return
    if column.is_array and column.count and column.count.key == outer.key:
        bits = 0.0  # Small samples have small values.
    elif column.around and not column.is_array and len(column.around) > len(outer.around):
        bits = 3.0
    else:
        bits = 2.0 if is_size else 0.5
    if any(_counts_tests(repeat, outer) for repeat in column.around):
        bits -= 4.0
    elif column.in_table and column.count == Count(outer.key) and len(column.outer) > 1:
        bits -= 1.5  # After `n m`, the values in m rows go up to n.
    if outer.index == 0:
        bits += 0.1
    for group, top, limit in zip(column.numbers, tops, limits, strict=True):
        if 2 * top >= limit:
            bits += min(len(set(group)), 4) * 0.6 * (top + 1) / (limit + 1)
    if max(column.values) <= 1 and len(column.values) >= FEW:
        return  # These are flags.
    bits = max(bits, ANY)
    keys = (column.key, outer.key)
    if all(map(operator.lt, tops, limits)):
        if min(column.values) == 0:
            below = Limit(column.key, None, Count(outer.key, offset=-1))
            yield Fact(Topic.BOUND, "{0} < {1}", keys, bits + 0.01, (below,))
        else:
            yield Fact(Topic.DIFFERENT, "{0} != {1}", keys, ANY)
    yield Fact(Topic.BOUND, "{0} <= {1}", keys, bits, (Limit(column.key, None, Count(outer.key)),))


def _counts_tests(repeat: Repeat, column: Column) -> bool:
    """Return whether `column` is the count of `repeat`, and that looks like tests or queries."""
    is_compound = len(repeat.body) > 1 or isinstance(repeat.body[0], Choice)
    return is_compound and repeat.count == Count(column.key)


def comparison_facts(columns: Columns, sizes: Collection[str]) -> Iterator[Fact]:
    """Yield the comparisons between nearby columns whose values pair up, such as `l <= r`."""
    for (at, one), (later, other) in combinations(enumerate(columns.values()), 2):
        if one.kind != other.kind or one.kind not in (Kind.INTEGER, Kind.STRING):
            continue
        if one.key in sizes and other.key not in sizes:
            continue  # That is a bound.
        if later - at <= 3 and one.pairs_with(other):
            yield from _comparisons(one, other)


def _comparisons(one: Column, other: Column) -> Iterator[Fact]:
    pairs = set(zip(one.values, other.values, strict=True))
    gaps = [b - a for a, b in pairs]
    keys = (one.key, other.key)
    template = "{0} ? {1}" if one.kind == Kind.INTEGER else "|{0}| ? |{1}|"
    if set(gaps) == {0}:
        is_long = one.kind == Kind.STRING and max(one.values) > 1
        if is_long or len(pairs) > 1:
            bits = 2.0 * len(pairs) + (2.0 if is_long else 0.0)
            yield Fact(Topic.COMPARISON, template.replace("?", "="), keys, bits)
        return
    if max(gaps) <= 0:
        one, other, keys = other, one, (other.key, one.key)
        gaps = [-gap for gap in gaps]
    if max(one.values) < min(other.values) and len(pairs) > FEW:
        return
    # Equal values are only to be expected where the two come close.
    unequal_bits = 0.5 * sum(abs(gap) <= 2 for gap in gaps)
    if min(gaps) >= 0:
        bits = 0.8 * len(pairs)
        if one.kind == Kind.STRING and len(pairs) > 1 and min(other.values) > 1:
            bits += 1.5  # A pattern is usually promised to be no longer than its text.
        if min(gaps) > 0:
            yield Fact(Topic.COMPARISON, template.replace("?", "<"), keys, min(bits, unequal_bits))
        yield Fact(Topic.COMPARISON, template.replace("?", "<="), keys, bits)
    elif 0 not in gaps and one.kind == Kind.INTEGER and one.line == other.line:
        yield Fact(Topic.COMPARISON, "{0} != {1}", keys, unequal_bits)


def divisor_facts(columns: Columns) -> Iterator[Fact]:
    """Yield that a column has only powers of two, primes, multiples or odd numbers."""
    for column in columns.values():
        if column.kind != Kind.INTEGER:
            continue
        different = sorted(set(column.values))
        keys = (column.key,)
        if different[0] >= 0 and all(value.bit_count() <= 1 for value in different):
            bits = sum(0.4 * (value.bit_length() - 2) for value in different if value >= 8)
            if bits:
                powers = [2**exponent for exponent in range(different[-1].bit_length() + 2)]
                yield _one_of(column, sorted({*different, *powers}), bits)
        if different[0] > 1 and len(different) <= 30 and all(map(_is_probably_prime, different)):
            bits = sum(max(0.5, prime.bit_length() / 3 - 0.5) for prime in different)
            if bits >= 2:
                primes = {*different, *filter(_is_probably_prime, range(2, 50))}
                yield _one_of(column, sorted(primes), bits - 1)
        divisor = math.gcd(*different)
        if divisor > 2 and len(different) > 1:
            yield Fact(Topic.DIVISORS, f"{{0}} % {divisor} = 0", keys, ANY)
        if len({value % 2 for value in different}) == 1:
            # Round numbers are even because people like them.
            telling = [value for value in different if value % 10 and value != 1]
            if len(telling) >= (1 if column.count is None else FEW):
                rule = f"{{0}} % 2 = {different[0] % 2}"
                yield Fact(Topic.DIVISORS, rule, keys, 0.7 * (len(telling) - 1))


def _one_of(column: Column, options: list[int], bits: float) -> Fact:
    """Return that a column's values are among `options`, for a property that has no notation."""
    rule = "{0} in {{" + ", ".join(map(str, options)) + "}}"
    return Fact(Topic.DIVISORS, rule, (column.key,), bits)


def _is_probably_prime(number: int) -> bool:
    return all(number == base or pow(base, number - 1, number) == 1 for base in (2, 3, 5, 7))


def _integers_in_scope(column: Column, columns: Columns) -> list[str]:
    """Return the keys of the integers that come before `column` and have one value for a group."""
    order = list(columns)
    earlier = order[: order.index(column.key)]
    return [key for key in column.outer if key in earlier and columns[key].kind == Kind.INTEGER]
