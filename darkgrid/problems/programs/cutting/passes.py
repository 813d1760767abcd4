"""The passes: cut items along guessed axes, then make what is left plain."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import partial

import numpy as np

from darkgrid.generators.protocol import Pass, Shrinking
from darkgrid.problems.programs.codec import sort_key
from darkgrid.problems.programs.cutting.guesses import axes
from darkgrid.problems.programs.cutting.layout import (
    NUMBER,
    Ints,
    Mask,
    Page,
    Words,
    columns,
    layouts,
)

MOST = 100  # The highest numbers that are lowered one by one, in one run of the pass.
MISSES = 12  # Stretches of one length that may stay in a row, before shorter ones are tried.

Write = Callable[[Mask], str | None]  # The text that keeps only these items.


def thin(state: Shrinking[str], size: int, write: Write, parts: int) -> bool:
    """Whether any items could go, in ever shorter stretches, down to one in `parts` of them.

    Unless they are few, it gives up if neither half and neither of two shortest stretches can
    go, so that a wrong guess costs four attempts.
    """
    kept = np.ones(size, dtype=bool)

    def remove(items: Ints) -> bool:
        trial = kept.copy()
        trial[items] = False
        if removed := len(items) > 0 and state.attempt(write(trial)):
            kept[items] = False
        return removed

    items, short = np.arange(size), max(1, size // parts)
    probes = items[size // 2 :], items[: size // 2], items[-short:], items[size // 3 :][:short]
    if size > parts / 4 and not any(map(remove, probes)):
        return False
    length = size + 1
    while length > 1 and 0 < len(items := np.flatnonzero(kept)) < length * parts / 2:
        length = (min(length, len(items)) + 1) // 2
        starts, missed = range(0, len(items), length), 0
        # Both ends come first, for faults that need a position or one long stretch.
        for start in (starts[-1], *starts[:-1][:1], *starts[-2:0:-1]):
            missed = 0 if remove(items[start : start + length]) else missed + 1
            if missed == MISSES:
                break
    return not kept.all()


def tidy(state: Shrinking[str]) -> None:
    """Drop the spacing that a lenient validator lets through, as it hides the counts."""
    state.attempt("".join(" ".join(line.split()) + "\n" for line in state.best.splitlines()))


def cut(state: Shrinking[str], guesses: int, parts: int) -> None:
    """Remove items along the likeliest axes. A guess that works is followed as far as it goes."""
    turn, found = 0, axes(state.best)
    while turn < min(guesses, len(found)):
        before, axis = len(state.best), found[turn]
        turn += 1
        if thin(state, axis.size, axis.write, parts):
            found = axes(state.best)
            if len(state.best) < 0.75 * before:
                turn = 0


def flatten(state: Shrinking[str]) -> None:
    """Lower all but the first line, each block and each column: to 0 or 1, or else to ranks."""
    page = Page(state.best)
    blocks = layouts(page, 0, len(page.widths))[0][1]
    groups = [page.span(1, len(page.widths)), *(page.span(b.start, b.stop) for b in blocks[1:])]
    groups += [np.concatenate(types) for block in blocks for types in columns(page, block)]
    for group in {group.tobytes(): group for group in groups}.values():
        if len(numbers := _numbers(page, group)) > 1:
            _flatten(state, page, numbers)


def lower(state: Shrinking[str]) -> None:
    """Lower numbers: the large ones together, then those that are equal, then each alone."""
    page = Page(state.best)
    numbers = _numbers(page, np.arange(len(page.words)))
    large = numbers[[_whole(word) > 99 for word in page.words[numbers]]]
    for by in (1000, 10, 2):
        while _replace(state, page, large, (_with(w, _whole(w) // by) for w in page.words[large])):
            pass
    equal: dict[int, list[int]] = {}
    for at in numbers.tolist():
        equal.setdefault(_whole(page.words[at]), []).append(at)
    groups = [equal[value] for value in sorted(equal, reverse=True)[:MOST]]
    alone = [[at] for group in groups for at in group if len(group) <= MOST][:MOST]
    for group in [large.tolist(), *(group for group in groups if len(group) > 1), *alone]:
        if group:
            _descend(state, page, np.array(group))


def respell(state: Shrinking[str]) -> None:
    """Turn letters into the plainest of the text."""
    letters = np.array(list(state.best), dtype=object)
    if alphabet := {letter for letter in set(state.best) if re.match(r"[^\s0-9-]", letter)}:
        plainest = min(alphabet, key=sort_key)
        places = np.flatnonzero([letter in alphabet and letter != plainest for letter in letters])

        def write(kept: Mask) -> str:
            trial = letters.copy()
            trial[places[~kept]] = plainest
            return "".join(trial.tolist())

        thin(state, len(places), write, parts=64)


def _numbers(page: Page, group: Ints) -> Ints:
    return group[[bool(NUMBER.fullmatch(word)) for word in page.words[group]]]


def _whole(word: str) -> int:
    return abs(int(word.partition(".")[0]))


def _with(word: str, whole: int) -> str:
    """The number with another whole part. Validators may insist on its sign and its decimals."""
    _, point, decimals = word.partition(".")
    return f"{'-' * word.startswith('-')}{whole}{point}{decimals}"


def _like(word: str, value: int) -> str:
    """The value, with as many decimals as the word."""
    return f"{value:.{len(word.partition('.')[2])}f}"


def _replace(state: Shrinking[str], page: Page, group: Ints, new: Iterable[str]) -> bool:
    """Attempt new words. The page's words follow the best text."""
    words = page.words.copy()
    words[group] = list(new)
    if replaced := bool((words != page.words).any()) and state.attempt(page.write(words)):
        page.words = words
    return replaced


def _flatten(state: Shrinking[str], page: Page, group: Ints) -> None:
    for lowest in (0, 1):
        old = page.words[group]
        new = np.array([_like(word, lowest) for word in old], dtype=object)
        higher = np.array([(len(a), a) > (len(b), b) for a, b in zip(old, new, strict=True)])

        def write(kept: Mask, at: Ints = group[higher], new: Words = new[higher]) -> str:
            words = page.words.copy()
            words[at[~kept]] = new[~kept]
            return page.write(words)

        if _replace(state, page, group, new) or thin(state, int(higher.sum()), write, parts=16):
            page.words = Page(state.best).words
    # Ranks keep order and equality.
    ranks = {word: rank for rank, word in enumerate(sorted(set(page.words[group]), key=Decimal))}
    for lowest in (0, 1):
        if _replace(state, page, group, (_like(w, ranks[w] + lowest) for w in page.words[group])):
            break


def _zeros(decimals: re.Match[str]) -> str:
    return ".".ljust(len(decimals[0]), "0")


def _descend(state: Shrinking[str], page: Page, group: Ints) -> None:
    """Simplify signs and decimals, then move the group towards zero as far as it will go."""
    for pattern, plain in ("^-", ""), (r"\..*", ""), (r"(?<=\..).+", ""), (r"\.\d+", _zeros):
        _replace(state, page, group, (re.sub(pattern, plain, word) for word in page.words[group]))
    words = page.words[group].tolist()
    least = min(map(_whole, words))

    def move(to: int) -> bool:
        new = (_with(word, _whole(word) - least + to) for word in words)
        return 0 <= to < least and _replace(state, page, group, new)

    if any(map(move, range(4))):
        return
    powers = (10**digits for digits in range(1, len(str(least))))
    low, high = 3, next(filter(move, (*powers, least // 2, least - 1, least - 2)), 3)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if move(middle) else (middle, high)


def _after_cutting(simplify: Pass[str], state: Shrinking[str]) -> None:
    """The likeliest cuts come first in every pass: on a megabyte they outlast a pass's turn."""
    cut(state, guesses=16, parts=16)
    simplify(state)


PASSES: tuple[Pass[str], ...] = (
    tidy,
    *(
        partial(_after_cutting, simplify)
        for simplify in (flatten, partial(cut, guesses=60, parts=256), lower, respell)
    ),
)
