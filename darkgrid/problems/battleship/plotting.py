"""The curves of games won by shot count."""

from itertools import accumulate
from pathlib import Path

from darkgrid.engine.job import State
from darkgrid.plots import drawing, legend
from darkgrid.problems.battleship.standings import games_played, histograms, standings
from darkgrid.text import counted


def write_plot(path: Path, state: State) -> None:
    games, won, table = games_played(state), histograms(state), standings(state)
    with drawing(path) as [axes]:
        for name in table:
            shares = [100 * n / games for n in accumulate(won[name].values())]
            axes.step([0, *won[name]], [0, *shares], where="post")
        legend(axes, [f"{name} (mean {row.mean:,.1f})" for name, row in table.items()])
        title = f"{counted(games, 'game')} on " + "{rows}×{cols}".format_map(state.options)
        axes.set(title=title, xlabel="shots", ylabel="games won (%)", ylim=(0, 101))
        axes.set_xlim(left=0)
