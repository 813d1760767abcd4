"""Solve the rules into bounds, so that names can be drawn one after another without going back.

Each inequality becomes a bound on its last name, in the order of drawing. Going from the last
name to the first, each lower bound is set against each upper bound, which gives inequalities on
earlier names (Fourier-Motzkin elimination). So `1 <= l < r <= n` gives r the bounds l+1 and n,
gives l the bounds 1 and n-1, and says that n is at least 2. A false constant is a contradiction.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from math import ceil, floor

from darkgrid.format.columns import Columns, Scope, is_within
from darkgrid.format.errors import Mistake
from darkgrid.format.expressions import (
    HUGE,
    Expression,
    Leaf,
    Operation,
    Position,
    combine,
    evaluate,
    pairwise_apply,
)
from darkgrid.format.polynomials import Interval, Polynomial, interval
from darkgrid.format.rules import Source

# Derived inequalities only spare the generator retries, so any beyond these limits are left out.
MOST_PAIRS = 36
MOST_DERIVED = 1500


@dataclass(frozen=True)
class Bounds:
    """A value lies from `low` to `high`, and also within each of `lows` and `highs`."""

    low: int
    high: int
    lows: tuple[Expression, ...] = ()
    highs: tuple[Expression, ...] = ()

    def evaluate(self, columns: Columns, scope: Scope) -> tuple[list[int], list[int]]:
        """Return the lowest and the highest value for each row, or a single one for all rows."""
        lows, highs = [self.low], [self.high]
        for bound in self.lows:
            lows = pairwise_apply(max, lows, evaluate(bound, columns, scope))
        for bound in self.highs:
            highs = pairwise_apply(min, highs, evaluate(bound, columns, scope))
        return lows, highs


@dataclass(frozen=True)
class Inequality:
    """`polynomial <= 0`, which follows from the rules `sources`."""

    polynomial: Polynomial
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class Limit:
    """`slope * x >= value` as a lower limit on x, or `slope * x <= value` as an upper one."""

    slope: Polynomial
    value: Polynomial
    sources: tuple[Source, ...]

    @property
    def constant(self) -> int | None:
        """The limit as a number, if it is one."""
        is_constant = self.value.is_constant and self.slope.terms == {(): 1}
        return int(self.value.offset) if is_constant else None

    def lies_outside(self, scope: Scope) -> bool:
        """Return whether the limit uses only names from `scope` and the scopes around it."""
        return all(is_within(scope, leaf.scope) for leaf in self.slope.leaves + self.value.leaves)

    def to_expression(self, round_up: bool) -> Expression:
        if self.slope.terms == {(): 1}:
            return self.value.to_expression()
        value = self.value + self.slope - Polynomial.constant(1) if round_up else self.value
        return combine("//", value.to_expression(), self.slope.to_expression())


class Solver:
    """Holds the limits on each variable. `signed` has the leaves that may be negative."""

    def __init__(self, variables: list[Leaf], signed: set[Leaf]) -> None:
        self.rank = {variable: index for index, variable in enumerate(variables)}
        self.signed = signed
        self.lower: dict[Leaf, list[Limit]] = defaultdict(list)
        self.upper: dict[Leaf, list[Limit]] = defaultdict(list)
        # Inequalities that are not linear in their last variable.
        self.unsolved: dict[Leaf, list[Inequality]] = defaultdict(list)
        self._derived = 0

    def last_variable(self, found: list[Leaf]) -> Leaf | None:
        """Return the leaf that is drawn last, or None if the leaves cannot bound it."""
        variables = [leaf for leaf in found if not isinstance(leaf, Position)]
        if not variables or any(leaf not in self.rank for leaf in variables):
            return None
        last = max(variables, key=self.rank.__getitem__)
        return last if all(is_within(last.scope, leaf.scope) for leaf in found) else None

    def add(self, inequality: Inequality) -> bool:
        """Add an inequality, and return whether its variable's bounds now say all that it does."""
        polynomial = inequality.polynomial
        variable = self.last_variable(polynomial.leaves)
        if variable is None:
            self._check_first_position(inequality)
            return polynomial.is_constant
        solved = polynomial.solve(variable)
        sign = self._sign(solved[0]) if solved else 0
        if solved is None or sign == 0:
            self.unsolved[variable].append(inequality)
            return False
        slope, rest = solved
        if sign > 0:
            _keep_tightest(self.upper[variable], Limit(slope, -rest, inequality.sources), -1)
        else:
            _keep_tightest(self.lower[variable], Limit(-slope, rest, inequality.sources), 1)
        return slope.is_constant

    def _check_first_position(self, inequality: Inequality) -> None:
        """Raise `Mistake` if an inequality without names is false at position 1."""
        polynomial = inequality.polynomial
        only_positions = all(isinstance(factor, Position) for factor in polynomial.factors)
        if only_positions and sum(polynomial.terms.values()) > 0:
            raise contradiction(inequality.sources, at_first=not polynomial.is_constant)

    def _sign(self, slope: Polynomial) -> int:
        """Return 1 if `slope` is never negative, -1 if it is never positive, and otherwise 0."""
        if any(isinstance(factor, Operation) or factor in self.signed for factor in slope.factors):
            return 0
        signs = {1 if coefficient > 0 else -1 for coefficient in slope.terms.values()}
        return signs.pop() if len(signs) == 1 else 0

    def eliminate(self, variable: Leaf, distinct: Polynomial | None = None) -> None:
        """Add what earlier variables must satisfy for `variable` to have a value.

        If its list must have `distinct` different values, they must leave room for that many.
        """
        pairs = list(product(self.lower[variable], self.upper[variable]))
        pairs.sort(key=lambda pair: [limit.constant for limit in pair].count(None))
        for low, high in pairs[:MOST_PAIRS]:
            products = [(low.value, high.slope), (high.value, low.slope)]
            if self._derived < MOST_DERIVED and all(a.can_multiply(b) for a, b in products):
                self._derived += 1
                gap = low.value * high.slope - high.value * low.slope
                if distinct is not None and all(
                    limit.slope.is_constant and limit.lies_outside(variable.scope[:-1])
                    for limit in (low, high)
                ):
                    gap += (distinct - Polynomial.constant(1)) * low.slope * high.slope
                if all(-HUGE < coefficient < HUGE for coefficient in gap.terms.values()):
                    self.add(Inequality(gap.as_inequality(), low.sources + high.sources))

    def bounds(self, variable: Leaf, ranges: dict[Leaf, Interval]) -> Bounds:
        """Return the bounds of a variable, given the ranges of all that come before it."""
        lows = [limit.to_expression(round_up=True) for limit in self.lower[variable]]
        highs = [limit.to_expression(round_up=False) for limit in self.upper[variable]]
        low = ceil(max((interval(bound, ranges)[0] for bound in lows), default=-HUGE))
        high = floor(min((interval(bound, ranges)[1] for bound in highs), default=HUGE))
        if low > high:
            limits = self.lower[variable] + self.upper[variable]
            raise contradiction(tuple(source for limit in limits for source in limit.sources))
        return Bounds(
            low,
            high,
            tuple(bound for bound in lows if interval(bound, ranges)[1] > low),
            tuple(bound for bound in highs if interval(bound, ranges)[0] < high),
        )


def _keep_tightest(limits: list[Limit], new: Limit, direction: int) -> None:
    """Add `new` to `limits`. Of two that differ only by a constant, keep the tighter."""
    for index, old in enumerate(limits):
        if old.slope == new.slope and old.value.shape == new.value.shape:
            if (new.value.offset - old.value.offset) * direction > 0:
                limits[index] = new
            return
    limits.append(new)


def contradiction(sources: tuple[Source, ...], at_first: bool = False) -> Mistake:
    """Return the mistake of rules that no input can satisfy together."""
    distinct = sorted(set(sources), key=lambda source: (source.offset, source.text))[-4:]
    rules = " together with ".join(f"`{source.text}`" for source in distinct)
    mend = "note that `i` starts at 1 in every list" if at_first else "check the bounds"
    return Mistake(distinct[-1].offset, f"no input can satisfy {rules}; {mend}")
