"""Why a case ends as it does, drawn in text: Bob's escape route, or how his last cells vanish."""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from textwrap import wrap

from darkgrid.impls.darkness.board import Cell, walk_along
from darkgrid.impls.darkness.routes import ReachableCells
from darkgrid.impls.darkness.rules import MAX_CHUNK, Case

LAST_ROUNDS = 4  # How many rounds of a capture are drawn.
WHOLE_SIDE = 16  # A capture on a bigger board is drawn close up.
WIDTH = 100
LONG_WALK = 60  # Moves.
_REPEATS = [re.compile(rf"(.{{{period}}})\1{{2,}}") for period in range(1, 200)]


def explain(case: Case) -> str:
    """Return some lines to print under the verdict. Cells are (row, column), counted from 0."""
    bob = ReachableCells(case)
    paragraphs = _escape(case, bob) if bob.survived == len(case.walk) else _capture(case, bob)
    return "\n\n".join(paragraphs)


def ending(case: Case, bob: ReachableCells) -> str:
    """Return a sentence that says how the game ends."""
    if bob.survived == len(case.walk):
        rounds = "1 round" if bob.survived == 1 else f"all {bob.survived:,} rounds"
        return f"Bob gets through {rounds}."
    number = bob.survived + 1
    alice, cells = bob.alice[number], bob.cells(bob.survived)
    if alice in cells:
        return f"In round {number:,} Alice steps on Bob at {alice}."
    where = " or ".join(map(str, cells))
    return f"In round {number:,} Bob must step from {where} onto Alice at {alice}."


def folded(walk: str) -> list[str]:
    """Return lines such as `(RL)×1249 RR`, or none if the walk is short or has few repeats."""
    if len(walk) <= LONG_WALK:
        return []
    words, at = [""], 0
    while at < len(walk):
        runs = filter(None, (repeats.match(walk, at) for repeats in _REPEATS))
        run = max(runs, key=lambda run: len(run[0]) - len(run[1]), default=None)
        if run and len(run[0]) - len(run[1]) >= 10:
            words += [f"({run[1]})×{len(run[0]) // len(run[1])}", ""]
            at = run.end()
        else:
            words[-1] += walk[at]
            at += 1
    text = " ".join(filter(None, words))
    return wrap(text, WIDTH - 20) if 2 * len(text) < len(walk) else []


def _escape(case: Case, bob: ReachableCells) -> list[str]:
    route = bob.route()
    marks = dict.fromkeys(route, "*") | {bob.alice[0]: "A", route[0]: "B", route[-1]: "b"}
    back = ", back at his start" if route[-1] == route[0] else ""
    return [
        f"{ending(case, bob)} One route (*) takes him from B to b at {route[-1]}{back}:",
        "\n".join(f"  {row}" for row in _drawn(case, marks)),
        _moves(case.walk, walk_along(route)),
    ]


def _capture(case: Case, bob: ReachableCells) -> list[str]:
    caught_on = bob.survived + 1
    numbers = range(max(0, caught_on + 1 - LAST_ROUNDS), caught_on + 1)
    frames = [dict.fromkeys(bob.cells(n), "b") | {bob.alice[n]: "A"} for n in numbers]
    rows = _window(case.rows, (r for marks in frames for r, _ in marks))
    cols = _window(case.cols, (c for marks in frames for _, c in marks))
    panels = [
        [f"round {number:,}" if number else "start"]
        + [row[cols] for row in _drawn(case, marks)[rows]]
        for number, marks in zip(numbers, frames, strict=True)
    ]
    close_up = ""
    if max(case.rows, case.cols) > WHOLE_SIDE:
        close_up = f" (rows {rows.start}-{rows.stop - 1}, columns {cols.start}-{cols.stop - 1})"
    paragraphs = [
        f"Alice (A) and every cell where Bob could still be (b){close_up}:",
        *_side_by_side(panels),
        ending(case, bob),
    ]
    if bob.survived:
        moves = _moves(case.walk[:caught_on], walk_along(bob.route()))
        paragraphs.append(f"One route on which he holds out that long:\n{moves}")
    return paragraphs


def _drawn(case: Case, marks: Mapping[Cell, str]) -> list[str]:
    return [
        "".join(marks.get((r, c), "#" if cell == "#" else ".") for c, cell in enumerate(row))
        for r, row in enumerate(case.field)
    ]


def _window(length: int, places: Iterable[int]) -> slice:
    """Return all of a short side. Of a long one, return `places` and a margin around them."""
    shown = list(places) if length > WHOLE_SIDE else [0, length]
    return slice(max(0, min(shown) - 2), min(length, max(shown) + 3))


def _side_by_side(panels: list[list[str]]) -> list[str]:
    width = max(len(line) for panel in panels for line in panel) + 3
    across = max(1, WIDTH // width)
    return [
        "\n".join(
            "  " + "".join(line.ljust(width) for line in lines).rstrip()
            for lines in zip_longest(*panels[at : at + across], fillvalue="")
        )
        for at in range(0, len(panels), across)
    ]


def _moves(alice: str, bob: str) -> str:
    """Return his steps under hers. If there are several lines, each has its first round."""
    if folded(alice) and folded(bob):
        walks = {"Alice": folded(alice), "Bob": folded(bob)}
        return "\n".join(f"  {name:<5}  " + "\n         ".join(walks[name]) for name in walks)
    lines = []
    for at in range(0, len(alice), MAX_CHUNK):
        for name, walk, number in ("Alice", alice, f"{at + 1:,}"), ("Bob", bob, ""):
            margin = f"{number:>5}  " if len(alice) > MAX_CHUNK else ""
            if steps := walk[at : at + MAX_CHUNK]:
                lines.append(f"  {margin}{name:<5}  {steps}")
    return "\n".join(lines)
