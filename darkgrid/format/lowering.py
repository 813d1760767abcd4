"""The passes that keep an input's shape, and make its numbers and letters plainer."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import Any

from darkgrid.format.candidates import Failure, try_chunks
from darkgrid.format.columns import Column, split
from darkgrid.format.editing import is_size, ranks
from darkgrid.format.numbers import clamp
from darkgrid.format.planning import Step

FEW = 64  # Up to this many letters or values are worth an attempt each in every round.
VERY_FEW = 10  # Up to this many values are worth an attempt for each pair.

Cells = dict[str, list[int]]  # Some rows of some columns.


def _value_steps(failure: Failure) -> list[Step]:
    """Return the steps of the integer columns that no length depends on."""
    steps = [step for step in failure.plan.steps if not is_size(step)]
    return [step for step in steps if not failure.layout.is_text(step.name.name)]


def number_steps(failure: Failure) -> list[Step]:
    """Return the steps of the numbers that are no size, no end of an edge and no alternative."""
    choices = failure.layout.choices
    return [s for s in _value_steps(failure) if not s.graph and s.name.name not in choices]


def few_large_values(failure: Failure) -> list[tuple[str, int]]:
    """Return the name and the row of each number above 1 in size, unless there are many."""
    names = [step.name.name for step in number_steps(failure)]
    cells = [(name, row) for name in names for row in _rows_above(failure.columns[name], 1)]
    return cells if len(cells) <= VERY_FEW else []


def flatten(failure: Failure) -> None:
    """Set long stretches of each column to its plainest value."""
    layout = failure.layout
    for step in number_steps(failure):
        for value in _plainest_numbers(step):
            _fill_column(failure, step.name.name, value)
    for name, words in layout.words.items():
        _fill_column(failure, name, min(words, key=lambda word: (len(word), word)))
    for name, alphabet in layout.alphabets.items():
        # Which of these two is the plainer is for the shrinker's order to say.
        for letter in dict.fromkeys((alphabet[0], min(alphabet))):
            letters = list("".join(failure.columns[name]))
            _fill(letters, letter, partial(_respell, failure, name))


def _plainest_numbers(step: Step) -> list[int]:
    if step.options:
        return sorted(step.options, key=lambda option: (len(str(option)), abs(option)))[:2]
    return list(dict.fromkeys(clamp(value, step.bounds.low, step.bounds.high) for value in (0, 1)))


def _fill_column(failure: Failure, name: str, value: int | str) -> None:
    _fill(failure.columns[name], value, lambda column: failure.replace({name: column}))


def _fill(cells: Column, value: Any, attempt: Callable[[Column], bool]) -> None:
    """Attempt to set ever shorter stretches of `cells` to `value`."""
    key = _plainness(value)
    places = [
        at
        for at, cell in enumerate(cells)
        if cell != value and (isinstance(cell, str) or _plainness(cell) > key)
    ]

    def fill(stretch: range) -> bool:
        nonlocal cells
        trial = list(cells)
        for at in places[stretch.start : stretch.stop]:
            trial[at] = value
        if not attempt(trial):
            return False
        cells = trial
        del places[stretch.start : stretch.stop]
        return True

    try_chunks(len(places), fill, FEW if len(places) <= FEW else 8)


def _plainness(value: Any) -> tuple[bool, int]:
    return (value < 0, abs(value)) if isinstance(value, int) else (False, 0)


def _respell(failure: Failure, name: str, letters: list[str]) -> bool:
    lengths = list(map(len, failure.columns[name]))
    return failure.replace({name: list(map("".join, split(letters, lengths)))})


def lower_letters(failure: Failure) -> None:
    """Replace each letter with an early one that the input lacks, in all the strings at once."""
    alphabets = failure.layout.alphabets
    known = sorted(set("".join(alphabets.values())))
    for letter in known:
        used = set().union(*("".join(failure.columns[name]) for name in alphabets))
        if letter not in used:
            continue
        earlier = [other for other in known if other < letter]
        unused = [other for other in earlier if other not in used]
        for other in dict.fromkeys(earlier[:2] + unused[:1]):
            swap = str.maketrans(letter + other, other + letter)
            if failure.replace(
                {
                    name: [text.translate(swap) for text in failure.columns[name]]
                    for name in alphabets
                }
            ):
                break


def lower_together(failure: Failure) -> None:
    """Lower the values of all columns together, then of each, in ways that keep their order."""
    names = [step.name.name for step in number_steps(failure)]
    groups = [names] if len(names) > 1 else []
    for group in groups + [[name] for name in names]:
        values = [value for name in group for value in failure.columns[name]]
        if len(set(values)) < 2:
            continue
        for first in 0, 1:
            rank = dict(zip(values, ranks(values, first), strict=True))
            if _map_values(failure, group, rank.__getitem__):
                break
        for divisor in 1000, 10, 2:
            while _map_values(failure, group, partial(_scale_down, divisor)):
                pass
        large = {name: _rows_above(failure.columns[name], 9) for name in group}
        if sum(map(len, large.values())) > 1:
            _descend(failure, large)


def _rows_above(column: list[int], least: int) -> list[int]:
    return [row for row, value in enumerate(column) if abs(value) > least]


def _scale_down(divisor: int, value: int) -> int:
    if abs(value) < max(10, divisor):
        return value
    return value // divisor if value > 0 else -(-value // divisor)


def _map_values(failure: Failure, names: list[str], change: Callable[[int], int]) -> bool:
    return failure.replace({name: list(map(change, failure.columns[name])) for name in names})


def lower_each(failure: Failure) -> None:
    """Lower equal values together, and then each value alone, the largest first."""
    steps = _value_steps(failure)
    equal: dict[int, Cells] = defaultdict(lambda: defaultdict(list))
    for step in steps:
        if step.name.name not in failure.layout.choices:
            for row, value in enumerate(failure.columns[step.name.name]):
                equal[value][step.name.name].append(row)
    for value in sorted(equal, key=abs, reverse=True):
        cells = equal[value]
        if len(cells) > 1:
            _descend(failure, cells)
        for name, rows in cells.items():
            if len(rows) > 1:
                _descend(failure, {name: rows})
    for step in steps:
        name = step.name.name
        column, plainest = failure.columns[name], _plainest_numbers(step)[0]
        for row in sorted(range(len(column)), key=lambda row: -abs(column[row])):
            if failure.columns[name][row] != plainest:
                _descend(failure, {name: [row]})
                _try_options(failure, step, row)


def lower_pairs(failure: Failure) -> None:
    """Lower two values by the same amount, for a failure that needs their difference."""
    for pair in combinations(few_large_values(failure), 2):
        cells: Cells = defaultdict(list)
        for name, row in pair:
            cells[name].append(row)
        _descend(failure, cells)


def _try_options(failure: Failure, step: Step, row: int) -> None:
    name = step.name.name
    for option in step.options[:FEW]:
        column = list(failure.columns[name])
        column[row] = option
        failure.replace({name: column})


def _descend(failure: Failure, cells: Cells) -> None:
    """Move the cells towards zero, all by the same amount and as far as they will go."""
    start = {name: failure.columns[name] for name in cells}
    least = min(abs(start[name][row]) for name, rows in cells.items() for row in rows)

    def move(to: int, keep_sign: bool = True) -> bool:
        changes = {}
        for name, rows in cells.items():
            changes[name] = column = list(failure.columns[name])
            for row in rows:
                value = start[name][row]
                magnitude = abs(value) - least + to
                column[row] = -magnitude if value < 0 and keep_sign else magnitude
        return failure.replace(changes)

    keep_sign = not move(least, keep_sign=False)
    if any(move(to, keep_sign) for to in range(min(4, least))):
        return
    # The search needs one lower value that fails. Most often a power of ten is one.
    powers = [10**digits for digits in range(1, len(str(least)))]
    probes = (to for to in (*powers, least // 2, least - 1, least - 2) if 3 < to < least)
    low, high = 3, next((to for to in probes if move(to, keep_sign)), 3)
    while high - low > 1:
        middle = (low + high) // 2
        if move(middle, keep_sign):
            high = middle
        else:
            low = middle
