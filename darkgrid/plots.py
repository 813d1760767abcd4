"""What every plot shares. It needs the extra `plot`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

from darkgrid.files import check_file, replacing
from darkgrid.impls.errors import InputError
from darkgrid.text import printable

FORMATS = ("png", "svg", "pdf")
DASHES = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))  # The curves differ without colour too.


def check_plot_path(path: Path, force: bool) -> None:
    """Raise InputError unless a plot can be written to `path`. Call it before a long run."""
    if path.suffix.lower().lstrip(".") not in FORMATS:
        raise InputError(f"{path}: a plot's name must end in .{', .'.join(FORMATS)}")
    check_file(path, force=force)
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise InputError("--plot needs matplotlib: pip install matplotlib") from None


@contextmanager
def drawing(path: Path, panels: int = 1) -> Iterator[list[Any]]:
    """Yield axes that stand side by side, and save the figure when the block ends."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4 + 4 * panels, 5), dpi=100, layout="constrained")
    yield list(figure.subplots(1, panels, squeeze=False)[0])
    for axes in figure.axes:
        axes.grid(alpha=0.3)
    with replacing(path) as file:
        figure.savefig(file, format=path.suffix.lower().lstrip("."))


def legend(axes: Any, labels: Sequence[str]) -> None:
    """Name the lines drawn so far."""
    for line, dashes in zip(axes.lines, cycle(DASHES)):
        line.set_linestyle(dashes)
    for text in axes.legend(axes.lines, list(map(printable, labels)), loc="best").get_texts():
        text.set_parse_math(False)  # A file's name may hold dollar signs.
