"""The stages of a guess: formats to draw inputs from, each bolder than the one before."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from darkgrid.format import Format, FormatError, parse_format
from darkgrid.format.infer.edits import Target, edit, find_targets
from darkgrid.format.infer.evidence import Evidence
from darkgrid.format.infer.facts import ANY, LIKELY, POSSIBLE, SURE, choose
from darkgrid.format.infer.layout import OPEN, Sample
from darkgrid.format.infer.ranges import Range, Reach, choose_ranges
from darkgrid.format.infer.spelling import Names, spell_format

UNSTATED_EDIT_SHARE = 0.95  # Where a new input would nearly always be illegal.
EDIT_ATTEMPTS = 30
EDIT_LETTERS = 200_000  # One input's attempts stop after checking this much text.


@dataclass(frozen=True)
class Recipe:
    """How to make a stage. `edit_share` of its inputs are edited samples."""

    name: str
    reach: Reach
    least_bits: float
    edit_share: float


# The format that is shown to the user.
SHOWN = Recipe("round bounds", Reach.ROUND, LIKELY, 0.2)
RECIPES = (
    Recipe("one change", Reach.SAMPLES, ANY, 1.0),
    Recipe("same ranges", Reach.SAMPLES, ANY, 0.0),
    Recipe("lower bounds", Reach.LOWER, POSSIBLE, 0.2),
    SHOWN,
    Recipe("bold", Reach.BOLD, SURE, 0.2),
    Recipe("extreme", Reach.EXTREME, SURE, 0.2),
)


@dataclass(frozen=True)
class Stage:
    """A source of inputs, all of which fit `format`."""

    name: str
    format: Format
    edit_share: float = field(repr=False)
    targets: tuple[Target, ...] = field(repr=False, compare=False)
    ranges: Mapping[str, Range] = field(repr=False, compare=False)

    def generate(self, rng: random.Random, size: int) -> str:
        """Return an edited sample, or else a new input with up to about `size` items."""
        if self.targets and rng.random() < self.edit_share:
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
        return self.format.generate(rng, size)


def make_stages(evidence: Evidence, names: Names, samples: Sequence[Sample]) -> tuple[Stage, ...]:
    """Return a stage for each recipe, or raise `FormatError` if the notation cannot state one."""
    targets = find_targets(evidence, samples)
    formats: dict[tuple[Reach, float], Format] = {}
    stages = []
    for recipe in RECIPES:
        ranges = choose_ranges(evidence, recipe.reach)
        rules = (recipe.reach, recipe.least_bits)
        if rules not in formats:
            formats[rules] = _parse(evidence, names, ranges, recipe.least_bits)
        edit_share = recipe.edit_share
        if _has_unstated_structure(evidence):
            edit_share = max(edit_share, UNSTATED_EDIT_SHARE)
        stages.append(Stage(recipe.name, formats[rules], edit_share, targets, ranges))
    return tuple(stages)


def _has_unstated_structure(evidence: Evidence) -> bool:
    """Return whether the samples show something that no format of theirs can state."""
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
        levels = (POSSIBLE, LIKELY, SURE, math.inf)
        surer = next((bits for bits in levels if bits > least_bits), None)
        if surer is None:
            raise
        return _parse(evidence, names, ranges, surer)
