"""Where the corpus comes from: a stream to search, and cases aimed at whole families of faults."""

from collections.abc import Iterator

from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness.rules import Case

SEED = 588


def candidates() -> Iterator[Case]:
    """Smaller sizes first: they are quicker to try and to shrink."""
    for size, count in (
        ("tiny", 500),
        ("small", 1000),
        ("medium", 1000),
        ("large", 300),
        ("max", 600),
    ):
        for index in range(count):
            yield sample(SEED, index, size).case


def edge_cases() -> Iterator[tuple[str, Case]]:
    yield from ()
