"""Shrinking an input by asking its generator for another, so that every candidate is legal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from darkgrid.case import Input
from darkgrid.generators.protocol import Shrinking
from darkgrid.problems.programs.generators import MOST_SEED, Generator
from darkgrid.problems.programs.origin import Recipe, origin_of
from darkgrid.result import JudgeError

State = Shrinking[Input[str]]

SECONDS = 1.0  # For a generator that is given unlikely sizes or choices, and may never end.
SEEDS_A_SIZE, OTHER_SEEDS = 12, 300
MOST_COUNTS = 12  # Of the first choices, which are tried as counts of what follows.

MOST_STOPS = 30  # Places that are tried as the end of an item.


class Regenerating:
    """Its three passes, each of which takes over from the last."""

    def __init__(self, generators: Sequence[Generator]) -> None:
        self._generators = generators
        self._recorded: Input[str] | None = None  # A case, made again to learn its choices.

    def lower_sizes(self, state: State) -> None:
        """From tiny upwards with other seeds; then each size by itself, with the same seed."""
        if not (recipe := self._recipe(state)) or not any(recipe.sizes):
            return
        for step in _steps(max(recipe.sizes)):
            sizes = tuple(min(step, size) for size in recipe.sizes)
            if self._try_seeds(
                state, recipe._replace(sizes=sizes), SEEDS_A_SIZE // (1 + step // 99)
            ):
                break
        for at in range(len(recipe.sizes)):
            self._lower(state, at)

    def simplify_choices(self, state: State) -> None:
        """Sizes and choices are one row of numbers: a count is lowered as what it counts goes."""
        if not (recipe := self._recipe(state)) or recipe.choices == ():
            return
        if recipe.choices is None:
            recorded = self._make(recipe._replace(choices=()))
            if not recorded or recorded != state.best or not _choices(recorded):
                return
            self._recorded = recorded
        for at in range(min(len(self._row(state)), MOST_COUNTS)):
            self._lower(state, at)
            self._drop_counted(state, at)
        for length in _halves(len(self._row(state))):
            for at in range(len(recipe.sizes), len(self._row(state)), length):
                row = self._row(state)
                if any(row[at : at + length]):
                    self._try_row(state, row[:at] + [0] * length + row[at + length :])
                if length <= 4:
                    self._try_row(state, self._row(state)[:at] + self._row(state)[at + length :])
        for at in range(len(self._row(state))):
            self._lower(state, at)
            self._drop_counted(state, at)
        self._lower_together(state)

    def try_other_seeds(self, state: State) -> None:
        """All that is left where the sizes are fixed in the source. Only shorter inputs are run."""
        if (recipe := self._recipe(state)) and not recipe.replayed:
            self._try_seeds(state, recipe, OTHER_SEEDS)

    def _try_seeds(self, state: State, recipe: Recipe, count: int) -> bool:
        rng = Random(str(recipe[:3]))
        seeds = [recipe.seed, *(rng.randrange(1, MOST_SEED) for _ in range(count))]
        made = (self._make(Recipe(recipe.generator, seed, recipe.sizes)) for seed in seeds)
        return any(map(state.attempt, made))

    def _lower(self, state: State, at: int) -> None:
        def holds(value: int) -> bool:
            row = self._row(state)
            return self._try_row(state, [*row[:at], value, *row[at + 1 :]])

        low, high = 0, sum(self._row(state)[at : at + 1])
        if high and not any(map(holds, range(min(high, 3)))):
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if holds(middle) else (middle, high)

    def _lower_together(self, state: State) -> None:
        """Some faults need two values to be equal."""
        for value in sorted(set(self._row(state)), reverse=True):
            for lower in _steps(value) if self._row(state).count(value) > 1 else ():
                if self._try_row(
                    state, [lower if each == value else each for each in self._row(state)]
                ):
                    break

    def _drop_counted(self, state: State, at: int) -> None:
        """If one less at `at` makes k fewer choices, it counts things of k choices each."""
        row, recipe = self._row(state), self._recipe(state)
        if not recipe or at >= len(row) or not row[at]:
            return
        fewer = self._make(_with_row(recipe, [*row[:at], row[at] - 1, *row[at + 1 :]]))
        if not fewer or (each := len(recipe.choices or ()) - len(_choices(fewer))) <= 0:
            return
        self._drop_first_items(state, at)
        for count in _halves(row[at]):
            start = max(at + 1, len(recipe.sizes))
            while start < len(row := self._row(state)) and row[at] >= count:
                row[at] -= count
                if not self._try_row(state, row[:start] + row[start + count * each :]):
                    start += count * each if len(row) > 40 else 1

    def _drop_first_items(self, state: State, at: int) -> None:
        """Drop the first of the items that `at` counts, however many choices each of them took.

        Lowering the count drops the last items. Between them, the two leave those that matter.
        """
        while at < len(row := self._row(state)) and row[at] and (recipe := self._recipe(state)):
            start, head = max(at + 1, len(recipe.sizes)), [*row[:at], row[at] - 1, *row[at + 1 :]]
            # With the count at its lowest, the choices end soon after the first item does.
            alone = self._make(_with_row(recipe, [*row[:at], 0, *row[at + 1 :]]))
            end = len(recipe.sizes) + len(_choices(alone)) if alone else 0
            stops = dict.fromkeys([*range(end, start, -1), *range(start + 1, len(row))])
            rows = (head[:start] + head[stop:] for stop in islice(stops, MOST_STOPS))
            if not any(self._try_row(state, shorter) for shorter in rows):
                return

    def _try_row(self, state: State, row: list[int]) -> bool:
        recipe = self._recipe(state)
        return state.attempt(recipe and self._make(_with_row(recipe, row)))

    def _make(self, recipe: Recipe) -> Input[str] | None:
        generator = self._generators[recipe.generator]
        sizes = tuple(map(min, recipe.sizes, generator.spans))
        with suppress(JudgeError):
            return generator.make(recipe._replace(sizes=sizes), SECONDS)
        return None

    def _recipe(self, state: State) -> Recipe | None:
        if self._recorded and self._recorded == state.best:
            return origin_of(self._recorded).recipe
        return origin_of(state.best).recipe

    def _row(self, state: State) -> list[int]:
        recipe = self._recipe(state)
        return [*recipe.sizes, *(recipe.choices or ())] if recipe else []


def _choices(case: Input[str]) -> tuple[int, ...]:
    recipe = origin_of(case).recipe
    return (recipe and recipe.choices) or ()


def _with_row(recipe: Recipe, row: list[int]) -> Recipe:
    sizes, choices = tuple(row[: len(recipe.sizes)]), tuple(row[len(recipe.sizes) :])
    if not recipe.choices:
        return recipe._replace(sizes=sizes, choices=None)
    return recipe._replace(sizes=sizes, choices=choices or (0,), replayed=True)


def _steps(limit: int) -> Iterator[int]:
    """0, 1, 2, 3, 4, 6, 9, 13 and so on, below `limit`."""
    step = 0
    while step < limit:
        yield step
        step = max(step + 1, step * 3 // 2)


def _halves(number: int) -> Iterator[int]:
    return (1 << power for power in reversed(range(number.bit_length())))
