"""Polynomials and intervals, with which a rule is solved for one of its names."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import product
from math import gcd, lcm

from darkgrid.format.expressions import (
    HUGE,
    OPERATORS,
    Constant,
    Expression,
    Leaf,
    Number,
    Operation,
    leaves,
)

MOST_TERMS = 32  # A product with more terms than this is not multiplied out.
MOST_DEGREE = 6

Monomial = tuple[Expression, ...]
Interval = tuple[Number, Number]


@dataclass(frozen=True)
class Polynomial:
    """A sum of products. A factor is a leaf, or an operation that is no polynomial, such as 2^n."""

    terms: dict[Monomial, Number]

    @classmethod
    def constant(cls, value: Number) -> "Polynomial":
        return cls({(): value} if value else {})

    @classmethod
    def of(cls, expression: Expression) -> "Polynomial":
        """Return `expression` multiplied out."""
        if isinstance(expression, Constant) and not isinstance(expression.value, str):
            return cls.constant(expression.value)
        if isinstance(expression, Operation):
            left, right = cls.of(expression.left), cls.of(expression.right)
            symbol = expression.operator
            if symbol in ("+", "-"):
                return left + right if symbol == "+" else left - right
            if symbol == "*" and left.can_multiply(right):
                return left * right
            if symbol == "/" and right.is_constant and right.offset:
                return left * cls.constant(1 / Fraction(right.offset))
            if symbol == "^" and right.terms == {(): 2} and left.can_multiply(left):
                return left * left
        return cls({(expression,): 1})

    @property
    def offset(self) -> Number:
        """The constant term."""
        return self.terms.get((), 0)

    @property
    def is_constant(self) -> bool:
        return not any(self.terms)

    @property
    def factors(self) -> list[Expression]:
        return [factor for monomial in self.terms for factor in monomial]

    @property
    def leaves(self) -> list[Leaf]:
        return [leaf for factor in self.factors for leaf in leaves(factor)]

    @property
    def shape(self) -> frozenset[tuple[Monomial, Number]]:
        """All but the constant term, as a key for a dict."""
        return frozenset(term for term in self.terms.items() if term[0])

    def __add__(self, other: "Polynomial") -> "Polynomial":
        terms = dict(self.terms)
        for monomial, coefficient in other.terms.items():
            terms[monomial] = terms.get(monomial, 0) + coefficient
        return Polynomial({monomial: c for monomial, c in terms.items() if c})

    def __neg__(self) -> "Polynomial":
        return Polynomial({monomial: -c for monomial, c in self.terms.items()})

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        terms: dict[Monomial, Number] = defaultdict(int)
        for (one, a), (two, b) in product(self.terms.items(), other.terms.items()):
            terms[tuple(sorted(one + two, key=repr)) if one and two else one + two] += a * b
        return Polynomial({monomial: c for monomial, c in terms.items() if c})

    def can_multiply(self, other: "Polynomial") -> bool:
        """Return whether the product is small enough to work with."""
        degree = max(map(len, self.terms), default=0) + max(map(len, other.terms), default=0)
        return len(self.terms) * len(other.terms) <= MOST_TERMS and degree <= MOST_DEGREE

    def as_inequality(self, strict: bool = False) -> "Polynomial":
        """Return p in lowest integer terms, so that `p <= 0` says `self <= 0` or `self < 0`.

        This takes every factor to be an integer.
        """
        scale = lcm(*(c.denominator for c in self.terms.values()))
        terms = {monomial: int(c * scale) for monomial, c in self.terms.items()}
        offset = terms.pop((), 0) + int(strict)
        divisor = gcd(*terms.values()) or 1
        reduced = Polynomial({monomial: c // divisor for monomial, c in terms.items()})
        return reduced + Polynomial.constant(-(-offset // divisor))

    def solve(self, leaf: Leaf) -> "tuple[Polynomial, Polynomial] | None":
        """Return a and b such that this is `a * leaf + b`, or None if it is not linear in it."""
        slope, rest = {}, {}
        for monomial, coefficient in self.terms.items():
            others = tuple(factor for factor in monomial if factor != leaf)
            if len(monomial) - len(others) > 1 or any(leaf in leaves(other) for other in others):
                return None
            if others == monomial:
                rest[monomial] = coefficient
            else:
                slope[others] = coefficient
        return Polynomial(slope), Polynomial(rest)

    def to_expression(self) -> Expression:
        terms = []
        for monomial, coefficient in self.terms.items():
            factors = monomial
            if coefficient != 1 or not monomial:
                factors = (Constant(coefficient), *monomial)
            terms.append(reduce(lambda a, b: Operation("*", a, b), factors))
        return reduce(lambda a, b: Operation("+", a, b), terms) if terms else Constant(0)


def is_integer(expression: Expression) -> bool:
    """Return whether `expression` is sure to have an integer value."""
    if isinstance(expression, Operation):
        if expression.operator in ("/", "//"):
            return expression.operator == "//"
        return is_integer(expression.left) and is_integer(expression.right)
    return not isinstance(expression, Constant) or isinstance(expression.value, int)


def interval(expression: Expression, ranges: Mapping[Leaf, Interval]) -> Interval:
    """Return bounds on the value of `expression`, given bounds on its leaves."""
    if isinstance(expression, Constant):
        assert not isinstance(expression.value, str)
        return expression.value, expression.value
    if not isinstance(expression, Operation):
        return ranges.get(expression, (-HUGE, HUGE))
    left, right = interval(expression.left, ranges), interval(expression.right, ranges)
    symbol = expression.operator
    if symbol == "%":
        return min(0, right[0]), max(0, right[1])
    if (symbol in ("/", "//") and right[0] <= 0) or (symbol == "^" and left[0] < 1):
        return -HUGE, HUGE
    corners = [OPERATORS[symbol](a, b) for a in left for b in right]
    low, high = (0 if symbol == "distance" else min(corners)), max(corners)
    return max(-HUGE, min(low, HUGE)), max(-HUGE, min(high, HUGE))
