"""Turn samples into guesses: find layouts, rank them by the evidence, and write their formats."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from darkgrid.format import Format, FormatError
from darkgrid.format.infer.assumptions import find_assumptions
from darkgrid.format.infer.evidence import Evidence, gather, misfit
from darkgrid.format.infer.layout import Layout, Reader, Sample
from darkgrid.format.infer.naming import name_fields
from darkgrid.format.infer.search import find_layouts
from darkgrid.format.infer.stages import RECIPES, SHOWN, Stage, make_stages

MOST_GUESSES = 4
MOST_LAYOUTS = 16  # How many of the cheapest layouts are ranked by their evidence.
PLAUSIBLE = 1.5  # How much more than the best guess another may cost.
SEARCH_SAMPLES = 6
SEARCH_TOKENS = 3_000  # The search leaves out the samples that would take it past this.
SEARCH_ROUNDS = 3
RANKING_TOKENS = 40_000  # Further layouts are only ranked within this budget.


@dataclass(frozen=True)
class Guess:
    """A format that every sample fits, and the stages to draw inputs from, strictest first."""

    format: Format
    stages: tuple[Stage, ...] = field(repr=False)
    layout: Layout = field(repr=False)
    samples: tuple[str, ...] = field(repr=False)

    def assumptions(self, text: str) -> list[str]:
        """Return what `text` takes for granted that no sample shows, one sentence for each."""
        return find_assumptions(self.layout, self.samples, text)


def infer_formats(samples: Sequence[str]) -> list[Guess]:
    """Return the plausible formats of the sample inputs, best first, or nothing if none fits."""
    texts = tuple(sorted(dict.fromkeys(samples), key=len))
    split = [Sample(text) for text in texts]
    if not any(sample.tokens for sample in split):
        return []
    ranked = _rank(_layouts(split), split)
    guesses: list[Guess] = []
    for cost, evidence in ranked[:MOST_GUESSES]:
        if guesses and cost > ranked[0][0] + PLAUSIBLE:
            break
        try:
            stages = make_stages(evidence, name_fields(evidence), split)
        except FormatError:
            continue  # The notation cannot state this layout, or one of its letters.
        shown = stages[RECIPES.index(SHOWN)].format
        if all(shown.check(text) is None for text in texts):
            guesses.append(Guess(shown, stages, evidence.layout, texts))
    return guesses


def _layouts(samples: Sequence[Sample]) -> dict[Layout, float]:
    """Return the layouts that fit all the samples, from a search on only a few of them."""
    chosen = _spread(samples)
    for _ in range(SEARCH_ROUNDS):
        costs = find_layouts(chosen)
        fitting = {}
        misfits = []
        for layout in sorted(costs, key=costs.__getitem__)[:MOST_LAYOUTS]:
            if other := next((sample for sample in samples if not _fits(layout, sample)), None):
                misfits.append(other)
            else:
                fitting[layout] = costs[layout]
        # If the cheapest layout was wrong, a better one may have been crowded out.
        if not misfits or min(costs.values()) in fitting.values():
            break
        chosen += dict.fromkeys(misfits[:3])
    return fitting


def _spread(samples: Sequence[Sample]) -> list[Sample]:
    """Return a few of the samples, which come smallest first, with sizes from small to middling."""
    small = [sample for sample in samples if sample.tokens <= SEARCH_TOKENS // SEARCH_SAMPLES]
    if len(small) < 2:
        return list(samples[:2])
    step = -(-len(small) // SEARCH_SAMPLES)
    return small[::-step]


def _fits(layout: Layout, sample: Sample) -> bool:
    reader = Reader(sample)
    return reader.read(layout) and not reader.left


def _rank(costs: dict[Layout, float], samples: Sequence[Sample]) -> list[tuple[float, Evidence]]:
    """Return the evidence for the cheapest layouts, with their final costs, best first."""
    affordable = max(1, RANKING_TOKENS // sum(sample.tokens for sample in samples))
    ranked = []
    for layout, cost in costs.items():
        if evidence := gather(layout, samples):
            ranked.append((cost + misfit(evidence), evidence))
        if len(ranked) == affordable:
            break
    return sorted(ranked, key=lambda pair: pair[0])
