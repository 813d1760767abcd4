"""The `Format`: one description of an input, which reads, writes, checks, generates and shrinks."""

import random
from dataclasses import dataclass, field
from functools import partial

from darkgrid.format.checking import describe_first_fault
from darkgrid.format.columns import Columns
from darkgrid.format.errors import IllegalInput, Mistake
from darkgrid.format.generating import Generator, OutOfWork
from darkgrid.format.layout import Layout
from darkgrid.format.planning import Plan
from darkgrid.format.reading import LineNumbers, read_text
from darkgrid.format.repairs import Stuck
from darkgrid.format.rules import Rule
from darkgrid.format.shrinking import PASSES, run_pass
from darkgrid.format.values import Value, to_columns, to_value
from darkgrid.format.writing import write_text
from darkgrid.generators.protocol import Pass

RETRIES = 30
SEARCH_ATTEMPTS = 300
SEARCH_WORK = 1_200_000  # In values drawn or checked, which comes to about a second.


@dataclass(frozen=True)
class Format:
    """A layout and its rules. `parse_format` makes one.

    A subclass can spell the same values in another way, by overriding `decode` and `encode`.
    """

    notation: str
    layout: Layout = field(compare=False, repr=False)
    rules: tuple[Rule, ...] = field(compare=False, repr=False)
    plan: Plan = field(compare=False, repr=False)
    working_seed: int = field(compare=False, repr=False)  # From `find_working_seed`.

    def __str__(self) -> str:
        return self.notation

    @property
    def largest_size(self) -> int:
        """The size at which `generate` reaches the stated bounds."""
        return self.plan.largest_size

    @property
    def passes(self) -> tuple[Pass[str], ...]:
        """The passes that shrink a legal input by its structure. They attempt only legal ones."""
        return tuple(partial(run_pass, self, simplify) for simplify in PASSES)

    def decode(self, text: str) -> tuple[Columns, LineNumbers]:
        """Return the columns of `text` and the line of each value. This checks no rule."""
        return read_text(self.layout, text)

    def encode(self, columns: Columns) -> str:
        """Return the text of `columns`."""
        return write_text(self.layout, columns)

    def read_columns(self, text: str) -> Columns:
        """Return the columns of `text`, or raise `IllegalInput`."""
        columns, lines = self.decode(text)
        if fault := describe_first_fault(self.layout, self.rules, columns, lines):
            raise IllegalInput(fault)
        return columns

    def read(self, text: str) -> Value:
        """Return the value of `text`, or raise `IllegalInput` with the line and the broken rule."""
        return to_value(self.layout, self.read_columns(text))

    def write(self, value: Value) -> str:
        """Return the text of `value`. This checks no rule."""
        return self.encode(to_columns(self.layout, value))

    def check(self, text: str) -> str | None:
        """Return why `text` is not a legal input, or None if it is one."""
        try:
            self.read_columns(text)
        except IllegalInput as error:
            return str(error)
        return None

    def generate(self, rng: random.Random, size: int) -> str:
        """Return a legal input with up to about `size` items, or as few as the rules allow."""
        return self.encode(self.generate_columns(rng, size))

    def generate_columns(self, rng: random.Random, size: int) -> Columns:
        """Return the columns of a legal input with up to about `size` items."""
        size = max(1, min(size, self.largest_size))
        for retry in range(RETRIES):
            try:
                return Generator(self.plan, rng, size, retry // 2, SEARCH_WORK + 200 * size).run()
            except Stuck:
                if retry >= 2:  # A large input has many chances to get stuck.
                    size = max(size // 2, min(size, 8))
        return _smallest_attempt(self.plan, self.working_seed, SEARCH_WORK).run()


def _smallest_attempt(plan: Plan, seed: int, work: int) -> Generator:
    return Generator(plan, random.Random(seed), 1, seed // 4, work)


def find_working_seed(plan: Plan) -> int:
    """Return a seed that gives a legal input, for `generate` to fall back on.

    Raise `Mistake` if there seems to be none.
    """
    work = SEARCH_WORK
    blamed: Rule | None = None
    for seed in range(SEARCH_ATTEMPTS):
        generator = _smallest_attempt(plan, seed, work)
        try:
            generator.run()
        except OutOfWork:
            if seed == 0:
                raise Mistake(
                    0, "even the smallest input is too large to work with; lower its lower bounds"
                ) from None
            break
        except Stuck as stuck:
            blamed = stuck.rule or blamed
            work = generator.work
        else:
            return seed
    what = f"`{blamed.source.text}` and the other rules" if blamed else "all the rules"
    raise Mistake(
        blamed.source.offset if blamed else 0,
        f"no input was found that satisfies {what}; "
        "if one exists, leave the rule out and check it with a validator",
    )
