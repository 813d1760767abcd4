"""The stages of a guess: formats to draw inputs from, each bolder than the one before."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from darkgrid.format import Format, FormatError, parse_format
from darkgrid.format.columns import MOST_ITEMS
from darkgrid.format.infer.edits import Target, edit, find_targets
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.facts import ANY, LIKELY, POSSIBLE, SURE, choose
from darkgrid.format.infer.layout import OPEN, Sample
from darkgrid.format.infer.ranges import Range, Reach, choose_ranges
from darkgrid.format.infer.spelling import Names, spell_format

EDIT_ATTEMPTS = 30
EDIT_LETTERS = 200_000  # One input's attempts stop after checking this much text.


@dataclass(frozen=True)
class Recipe:
    """How to make a stage."""

    name: str
    reach: Reach
    least_bits: float  # The stage keeps the facts that have this much evidence.
    edit_share: float  # How many of its own inputs are edited samples.
    own_share: float  # How many of its inputs are its own. The rest come from the CAREFUL stage.


CAREFUL = Recipe("same ranges", Reach.SAMPLES, ANY, edit_share=0.0, own_share=1.0)
SHOWN = Recipe("round bounds", Reach.ROUND, LIKELY, edit_share=0.2, own_share=0.25)
# The bolder a stage is, the more of its inputs are illegal. A bug that needs such an input usually
# shows on one of the first few, so these stages make only a few of their own.
RECIPES = (
    Recipe("one change", Reach.SAMPLES, ANY, edit_share=1.0, own_share=1.0),
    CAREFUL,
    Recipe("lower bounds", Reach.LOWER, POSSIBLE, edit_share=0.2, own_share=0.25),
    SHOWN,
    Recipe("bold", Reach.BOLD, SURE, edit_share=0.2, own_share=0.1),
    Recipe("extreme", Reach.EXTREME, SURE, edit_share=0.2, own_share=0.1),
)


@dataclass(frozen=True)
class Stage:
    """A source of inputs, all of which fit `format`."""

    name: str
    format: Format
    edit_share: float = field(repr=False)
    own_share: float = field(repr=False)
    largest_size: int = field(repr=False)
    careful: "Stage | None" = field(repr=False, compare=False)
    targets: tuple[Target, ...] = field(repr=False, compare=False)
    ranges: Mapping[str, Range] = field(repr=False, compare=False)

    @staticmethod
    def of(name: str, format: Format) -> "Stage":
        """Return a stage that takes all its inputs straight from `format`."""
        return Stage(name, format, 0.0, 1.0, MOST_ITEMS, careful=None, targets=(), ranges={})

    def generate(self, rng: random.Random, size: int) -> str:
        """Return an edited sample, or else a new input with up to about `size` items."""
        if self.careful and rng.random() >= self.own_share:
            text = self.careful.generate(rng, size)
            if self.format.check(text) is None:
                return text
        edits = self.targets and rng.random() < self.edit_share
        if edits and (edited := self._edit_a_sample(rng)):
            return edited
        return self.format.generate(rng, min(size, self.largest_size))

    def _edit_a_sample(self, rng: random.Random) -> str | None:
        """Return an edited sample that fits the format, or None if none was found."""
        checked = 0
        for _ in range(EDIT_ATTEMPTS):
            text = edit(rng, rng.choice(self.targets), self.ranges)
            if text is None:
                continue
            if self.format.check(text) is None:
                return text
            checked += len(text)
            if checked > EDIT_LETTERS:
                break
        return None


def make_stages(evidence: Evidence, names: Names, samples: Sequence[Sample]) -> tuple[Stage, ...]:
    """Return a stage for each recipe, or raise `FormatError` if the notation cannot state one."""
    targets = find_targets(evidence, samples)
    is_unstated = _has_unstated_structure(evidence)
    longest = max(sample.letters for sample in samples)
    formats: dict[tuple[Reach, float], Format] = {}
    stages: dict[Recipe, Stage] = {}
    for recipe in RECIPES:
        ranges = choose_ranges(evidence, recipe.reach)
        rules = (recipe.reach, recipe.least_bits)
        if rules not in formats:
            formats[rules] = _parse(evidence, names, ranges, recipe.least_bits)
        stages[recipe] = Stage(
            name=recipe.name,
            format=formats[rules],
            edit_share=1.0 if is_unstated and recipe.reach < Reach.BOLD else recipe.edit_share,
            own_share=recipe.own_share,
            # A list that has no count has no bound in the format either.
            largest_size=2 * longest + 10 if recipe.reach < Reach.ROUND else MOST_ITEMS,
            careful=stages.get(CAREFUL),
            targets=targets,
            ranges=ranges,
        )
    return tuple(stages.values())


def _has_unstated_structure(evidence: Evidence) -> bool:
    """Return whether the samples show something that new inputs would nearly always break."""
    for column in evidence.columns.values():
        # Rows of any length usually stand for a layout that the search did not find.
        is_ragged = column.count == OPEN and column.line.marker is None and bool(column.around)
        if is_ragged or column.has_syntax or column.is_symmetric:
            return True
    return False


def _parse(
    evidence: Evidence, names: Names, ranges: Mapping[str, Range], least_bits: float
) -> Format:
    """Return the format. If its facts are too many to generate together, keep only surer ones."""
    try:
        facts = choose(evidence.facts, least_bits)
        return parse_format(spell_format(evidence, names, ranges, facts))
    except FormatError:
        if least_bits == math.inf:
            raise
        surer = next(bits for bits in (POSSIBLE, LIKELY, SURE, math.inf) if bits > least_bits)
        return _parse(evidence, names, ranges, surer)
