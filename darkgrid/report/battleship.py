"""Battleship in the terminal: a game over its heat map, and a tournament's standings."""

import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from rich.console import Console
from rich.live import Live
from rich.text import Text

from darkgrid.engine.job import State
from darkgrid.impls.battleship import Reply, Rules, make_player
from darkgrid.impls.battleship.rules import Cell, Ship
from darkgrid.impls.battleship.shots import KINDS
from darkgrid.problems.battleship import BASELINE
from darkgrid.problems.battleship.standings import Standing, games_played, shots_by_kind, standings
from darkgrid.report.terminal import say, say_json, show, table_of
from darkgrid.text import counted, printable

SHADES = " ░▒▓█"
STYLES = {".": "cyan", "X": "bold reverse"} | dict.fromkeys(SHADES, "yellow")
WATCHED_FRAMES, FRAME_SECONDS = 100, 0.1

Shots = Sequence[tuple[Cell, Reply]]


def show_game(rules: Rules, shots: Shots, watch: bool) -> None:
    """The board after `shots`. With `watch`, a terminal sees the game unfold first."""
    console = Console(width=None if sys.stdout.isatty() else 2 * rules.cols + 100)
    wide = 2 * rules.cols <= console.width
    if watch and console.is_terminal:
        with Live(console=console, transient=True, auto_refresh=False) as live:
            for frame in _frames(rules, shots, max(1, len(shots) // WATCHED_FRAMES), wide):
                live.update(frame, refresh=True)
                time.sleep(FRAME_SECONDS)
    *_, last = _frames(rules, shots, len(shots) + 1, wide)
    console.print(last, soft_wrap=True)


def _frames(rules: Rules, shots: Shots, every: int, wide: bool) -> Iterator[Text]:
    """A won game has no heat left, so each frame has the heat that its last shot was aimed by."""
    onlooker = make_player("tables", rules)
    marks: dict[Cell, str] = {}

    def frame(turn: int) -> Text:
        heat = onlooker.heat().tolist()
        hottest = max(map(max, heat))
        board = Text()
        for r, row in enumerate(heat):
            for c, value in enumerate(row):
                shade = SHADES[-(-value * (len(SHADES) - 1) // max(1, hottest))]  # Rounded up.
                mark = marks.get((r, c), shade)
                filler = mark if mark in SHADES else " "
                board.append(mark + filler if wide else mark, STYLES[mark])
            board.append("\n")
        when = f"before shot {turn:,}" if turn else "at the start"
        return board.append(f". miss  X hit  {SHADES[1:]} heat {when}, up to {hottest}")

    if not shots:
        yield frame(0)
    for turn, (cell, reply) in enumerate(shots, 1):
        marks[cell] = "X" if reply.hit else "."
        if turn % every == 0 or turn == len(shots):
            yield frame(turn)
        onlooker.observe(cell, reply)


def report_tournament(state: State, fouls: list[dict[str, Any]], as_json: bool) -> None:
    table, games = standings(state), games_played(state)
    if as_json:
        facts = {key: state.options[key] for key in ("seed", "rows", "cols", "fleet")}
        players = {name: asdict(standing) for name, standing in table.items()}
        leader = next(iter(table), None)
        say_json(facts | {"games": games, "leader": leader, "players": players, "fouls": fouls})
        return
    ships = ", ".join(map(str, state.options["fleet"]))
    say(counted(games, "game") + " on {rows}×{cols}, ships of ".format_map(state.options) + ships)
    if table:
        _show_standings(table)
        _show_kinds(table, shots_by_kind(state, BASELINE))
    for foul in fouls:
        show_foul(foul)


def _show_standings(table: Mapping[str, Standing]) -> None:
    rows = table_of(
        ["player"], ["mean shots", "median", "95%", "worst", "ms/game", "behind leader"]
    )
    for place, (name, row) in enumerate(table.items()):
        rows.add_row(
            printable(name),
            _estimate(row.mean, row.stderr),
            f"{row.median:,g}",
            f"{row.p95:,}",
            f"{row.worst:,}",
            f"{1000 * row.seconds_per_game:,.2f}",
            _estimate(row.behind, row.behind_stderr) if place else "",
        )
    show(rows)


def _show_kinds(table: Mapping[str, Standing], baseline: Mapping[str, float] | None) -> None:
    kinds = {name: row.shots_by_kind or {} for name, row in table.items()}
    kinds = {BASELINE: dict(baseline or {})} | kinds
    rows = table_of(["shots a game"], [*KINDS, "worst game"])
    for name, means in kinds.items():
        if means:
            worst = table[name].worst_game if name in table else None
            rows.add_row(
                printable(name), *(f"{means.get(k, 0):,.1f}" for k in KINDS), str(worst or "")
            )
    if rows.row_count:
        say()
        show(rows)


def _estimate(mean: float, stderr: float | None) -> str:
    return f"{mean:,.2f}" + ("" if stderr is None else f" ± {stderr:.2f}")


def show_foul(foul: Mapping[str, Any]) -> None:
    say(f"\n{printable(foul['player'])} fouled in game {foul['game']:,} of seed {foul['seed']}")
    say(f"  cause:  {printable(foul['cause'])}")
    say(f"  fleet:  {'; '.join(str(Ship(**ship)) for ship in foul['fleet'])}")
    say(f"  replay: {foul['replay']}")
