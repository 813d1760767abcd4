"""Plan how inputs are generated: the order in which the columns are drawn, and their bounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from darkgrid.format.bounds import Bounds, Inequality, Limit, Solver
from darkgrid.format.columns import MOST_ITEMS
from darkgrid.format.expressions import (
    Constant,
    Expression,
    Leaf,
    Name,
    Operation,
    Position,
    Total,
    leaves,
    names_in,
    scope_of,
)
from darkgrid.format.graphs import GraphKind
from darkgrid.format.implied import NOT_NEGATIVE, graph_kind, implied_rules, is_injective
from darkgrid.format.layout import Layout
from darkgrid.format.polynomials import Interval, Polynomial, interval, is_integer
from darkgrid.format.rules import (
    Balanced,
    Comparison,
    GraphRule,
    Letters,
    ListRule,
    OneOf,
    Rule,
    Source,
)
from darkgrid.format.sizes import (
    MOST_INDEXED,
    Growth,
    count_between,
    dimensions,
    find_growth,
    find_index_limits,
    find_sizes,
    find_ties,
    most_items,
)

DEFAULT_HIGHEST_SIZE = 10**5
DEFAULT_HIGHEST_VALUE = 10**9
UNUSED = Bounds(0, 0)  # The bounds of a string, and of a length that has a count.


@dataclass
class Step:
    """How to draw one column, given the columns before it. Only the planner changes it."""

    name: Name
    bounds: Bounds = UNUSED
    growth: Growth | None = None  # Set if the column is a size.
    options: tuple[int, ...] = ()
    arrangement: ListRule | None = None
    brackets: str = ""  # Set if the column's strings are balanced.
    graph: tuple[GraphRule, GraphKind] | None = None  # Set for both ends of the edges.
    totals: tuple[tuple[Total, Bounds], ...] = ()
    tests: tuple[Rule, ...] = ()  # Rules that are no bounds. Rows that break one are drawn again.


@dataclass(frozen=True)
class Plan:
    layout: Layout
    steps: tuple[Step, ...]
    final_checks: tuple[Rule, ...]  # The rules that the steps do not make sure of.
    assumptions: tuple[Rule, ...]  # Unstated bounds that inputs keep to, such as the defaults.
    ties: dict[str, Expression]  # The sizes that follow from earlier names.
    largest_size: int


def make_plan(layout: Layout, rules: Sequence[Rule]) -> Plan:
    """Return the plan for a format, or raise `Mistake` if its rules contradict each other."""
    return _Planner(layout, rules).plan()


class _Planner:
    def __init__(self, layout: Layout, stated: Sequence[Rule]) -> None:
        self.layout = layout
        self.assumptions: list[Rule] = list(implied_rules(layout, stated))
        self.rules = [*stated, *self.assumptions]
        self.sizes = find_sizes(layout, stated)
        self.steps = {
            name.name: Step(name) for name in sorted(layout.names.values(), key=self._key)
        }
        self.totals = self._plain_totals()
        variables: list[Leaf] = []
        for step in self.steps.values():
            variables += [step.name, *(t for t in self.totals if t.term == step.name)]
        self.solver = Solver(variables, self._signed())
        self.unsure: list[Rule] = []

    def _key(self, name: Name) -> tuple[int, int]:
        """Draw outer scopes first, and in each the names that most else depends on."""
        arranged = [rule.subjects[-2:] for rule in self.rules if isinstance(rule, GraphRule)]
        arranged += [rule.names for rule in self.rules if isinstance(rule, ListRule)]
        stages = [
            name.name in self.layout.choices,
            name.name in self.sizes and self.layout.lists.get(name.name) is None,
            any(name in names for names in arranged),
            name.name not in self.layout.lists,
            True,
        ]
        return len(name.scope), stages.index(True)

    def _plain_totals(self) -> list[Total]:
        found = [leaf for rule in self.rules for side in rule.subjects for leaf in leaves(side)]
        totals = [leaf for leaf in dict.fromkeys(found) if isinstance(leaf, Total)]
        return [total for total in totals if isinstance(total.term, Name)]

    def _signed(self) -> set[Leaf]:
        """Return the leaves that are compared with a negative number."""
        signed: set[Leaf] = set()
        for rule in self.rules:
            if isinstance(rule, Comparison) and rule.operator != "!=":
                sides = Polynomial.of(rule.left), Polynomial.of(rule.right)
                if any(c < 0 for c in sides[0].terms.values()) and not sides[1].offset:
                    signed.update(sides[0].leaves + sides[1].leaves)
        return {leaf for leaf in signed if not (isinstance(leaf, Name) and leaf.name in self.sizes)}

    def plan(self) -> Plan:
        for rule in self.rules:
            self._place(rule)
        for step in reversed(self.steps.values()):
            if self._is_drawn_in_bounds(step):
                self._eliminate(step)
        ranges = self._find_bounds()
        ties = find_ties(self.layout, self.rules, self.sizes, self.solver.rank)
        shapes = dimensions(self.layout, ties)
        graphs = [rule for rule in self.rules if isinstance(rule, GraphRule)]
        index_limits = find_index_limits(self.rules)
        for name, step in self.steps.items():
            if name in self.sizes:
                step.growth = find_growth(step.name, shapes, self.solver.rank, ranges)
                if any(rule.vertices == step.name for rule in graphs):
                    step.growth = replace(step.growth, counts_vertices=True)
            elif name in index_limits and step.bounds.low >= 0 and step.bounds.high <= MOST_INDEXED:
                step.growth = Growth(is_optional=True)
        shapes += [[step.name] for step in self.steps.values() if step.growth]
        largest = most_items(self.layout, shapes, self.rules, ties, ranges)
        steps = tuple(self.steps.values())
        return Plan(self.layout, steps, self._checks(), tuple(self.assumptions), ties, largest)

    def _is_drawn_in_bounds(self, step: Step) -> bool:
        name = step.name.name
        return not (step.graph or self.layout.is_text(name) or self.layout.lists.get(name))

    def _last_step(self, rule: Rule) -> Step | None:
        """Return the step after which the rule can be checked, if the rule has any name."""
        names = [name for subject in rule.subjects for name in names_in(subject)]
        return self.steps[max(names, key=self.solver.rank.__getitem__).name] if names else None

    def _place(self, rule: Rule) -> None:
        """Make `rule` part of a step."""
        step = self._last_step(rule)
        if isinstance(rule, Comparison) and self._add_as_bounds(rule):
            return
        if step is None:
            self.unsure.append(rule)
        elif isinstance(rule, GraphRule):
            self._place_graph(rule)
        elif isinstance(rule, Balanced):
            step.brackets = rule.brackets
        elif isinstance(rule, OneOf) and not step.options:
            step.options = tuple(option for option in rule.options if isinstance(option, int))
            if not step.options and rule.options != self.layout.words.get(rule.name.name):
                self.unsure.append(rule)
        elif isinstance(rule, Letters):
            if rule.alphabet != self.layout.alphabets[rule.name.name]:
                self.unsure.append(rule)
        elif isinstance(rule, ListRule) and self._can_arrange(step, rule):
            step.arrangement = rule
        elif rule.scope == step.name.scope and not step.graph and not _has_total(rule):
            step.tests += (rule,)
        else:
            self.unsure.append(rule)

    def _can_arrange(self, step: Step, rule: ListRule) -> bool:
        is_numeric = len(rule.names) == 1 and not self.layout.is_text(step.name.name)
        return is_numeric and step.arrangement is None

    def _place_graph(self, rule: GraphRule) -> None:
        ends = self.steps[rule.u.name], self.steps[rule.v.name]
        if not any(end.graph for end in ends):
            ends[0].graph = ends[1].graph = rule, graph_kind(rule, self.rules)
        elif not any(end.graph and end.graph[0].subjects == rule.subjects for end in ends):
            self.unsure.append(rule)

    def _add_as_bounds(self, rule: Comparison) -> bool:
        """Give a comparison to the solver. Return whether the bounds are then enough for it."""
        if rule.operator == "!=":
            return False
        difference = Polynomial.of(rule.left) - Polynomial.of(rule.right)
        if not all(map(is_integer, difference.factors)):
            return False
        sides = [difference, -difference] if rule.operator == "=" else [difference]
        added = []
        for side in sides:
            polynomial = self._split_evenly(side).as_inequality(strict=rule.operator == "<")
            added.append(self.solver.add(Inequality(polynomial, (rule.source,))))
        return all(added) and not _has_total(rule)

    def _split_evenly(self, polynomial: Polynomial) -> Polynomial:
        """Replace a limited sum of a formula, such as sum(n * m), by its count times one term."""
        result = Polynomial({})
        for monomial, coefficient in polynomial.terms.items():
            term = Polynomial({monomial: coefficient})
            total = monomial[0] if len(monomial) == 1 and coefficient > 0 else None
            if isinstance(total, Total) and total not in self.totals:
                count = count_between(self.layout, total.scope, scope_of(total.term))
                share = Polynomial.of(Operation("*", count, total.term))
                term = share * Polynomial.constant(coefficient)
            result += term
        return result

    def _eliminate(self, step: Step) -> None:
        """Complete the limits of a name, and pass on what they ask of the earlier names."""
        solver, name = self.solver, step.name
        sums = [total for total in self.totals if total.term == name and total.counted is None]
        self._add_defaults(name, [limit for total in sums for limit in solver.upper[total]])
        for total in sums:
            count = Polynomial.of(count_between(self.layout, total.scope, name.scope))
            for limits in solver.lower, solver.upper:
                scaled = [replace(limit, value=limit.value * count) for limit in limits[name]]
                if not name.choice:
                    limits[total] += [each for each in scaled if each.lies_outside(total.scope)]
            solver.eliminate(total)
        distinct = None
        if step.arrangement and is_injective(step.arrangement):
            distinct = Polynomial.of(self.layout.count_of(name.scope[-1]))
        solver.eliminate(name, distinct)

    def _add_defaults(self, name: Name, limits_on_sum: list[Limit]) -> None:
        """Give a name the default for each side on which the rules do not bound it."""
        lower, upper = self.solver.lower[name], self.solver.upper[name]
        unit = 10 ** self.layout.decimals.get(name.name, 0)
        is_size = name.name in self.sizes
        most = DEFAULT_HIGHEST_SIZE if is_size else DEFAULT_HIGHEST_VALUE * unit
        if all(NOT_NEGATIVE in limit.sources for limit in lower):
            highest = min((c for limit in upper if (c := limit.constant) is not None), default=most)
            if highest < 1 and not is_size:
                low = highest - most
            elif highest < 1 or name.name in self.layout.decimals:
                low = 0
            else:
                low = 1
            source = Source(f"{low // unit} <= {name.name} (the default)", 0)
            self.assumptions.append(Comparison(source, Constant(low), "<=", name))
            lower.append(_constant_limit(low, source))
        if not upper:
            stated = [c for limit in limits_on_sum if (c := limit.constant) is not None]
            # Leave room above whatever the name must exceed.
            below = [name, *(leaf for limit in lower for leaf in limit.value.leaves)]
            floors = [limit.constant or 0 for leaf in below for limit in self.solver.lower[leaf]]
            roofs = [limit.constant or 0 for leaf in below for limit in self.solver.upper[leaf]]
            high = min(stated) if stated else max(most, *roofs, *(2 * floor for floor in floors))
            upper.append(_constant_limit(high, Source(f"{name.name} <= {high} (the default)", 0)))

    def _find_bounds(self) -> dict[Leaf, Interval]:
        """Set the bounds of each step, and return the range of each leaf."""
        ranges: dict[Leaf, Interval] = {}
        for key, step in self.steps.items():
            name = step.name
            if count := self.layout.lists.get(key):
                ranges[name] = interval(count, ranges)
            elif step.graph:
                graph = step.graph[0]
                step.bounds = Bounds(graph.first, int(interval(graph.vertices, ranges)[1]))
                ranges[name] = step.bounds.low, step.bounds.high
            elif not self.layout.is_text(key):
                step.bounds = self.solver.bounds(name, ranges)
                ranges[name] = step.bounds.low, step.bounds.high
                self._test_unsolved(step, ranges)
            if key in self.layout.lists:
                ranges[Position((*name.scope, key))] = 1, max(1, min(ranges[name][1], MOST_ITEMS))
            for total in self.totals:
                if total.term == name:
                    step.totals += ((total, self.solver.bounds(total, ranges)),)
        return ranges

    def _test_unsolved(self, step: Step, ranges: dict[Leaf, Interval]) -> None:
        """Add a test for each derived inequality that is no bound and that can fail."""
        for inequality in self.solver.unsolved[step.name]:
            left = inequality.polynomial.to_expression()
            if len(inequality.sources) > 1 and interval(left, ranges)[1] > 0:
                step.tests += (Comparison(inequality.sources[0], left, "<=", Constant(0)),)

    def _checks(self) -> tuple[Rule, ...]:
        """Return the rules to check at the end: one part of a step may undo another's work."""
        checks = list(self.unsure)
        for rule in self.rules:
            step = self._last_step(rule)
            if step is None or rule in checks or isinstance(rule, GraphRule | Letters):
                continue
            varies = any(
                scope_of(bound) == step.name.scope for bound in step.bounds.lows + step.bounds.highs
            )
            aims = [step.options, step.arrangement, step.brackets, step.totals, step.tests]
            is_counted = any(total.counted is not None for total, _ in step.totals)
            is_mixed = sum(map(bool, aims)) > 1 or (step.arrangement and varies)
            if step.graph or is_counted or is_mixed:
                checks.append(rule)
        return tuple(checks)


def _has_total(rule: Rule) -> bool:
    return any(isinstance(leaf, Total) for side in rule.subjects for leaf in leaves(side))


def _constant_limit(value: int, source: Source) -> Limit:
    return Limit(Polynomial.constant(1), Polynomial.constant(value), (source,))
