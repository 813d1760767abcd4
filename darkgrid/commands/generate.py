"""`generate --input`: seeded inputs of a format."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from darkgrid.generators.protocol import rng_for
from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.sizes import SIZES, drawn_size

if TYPE_CHECKING:
    from darkgrid.format import Format


def generate_inputs(
    input_format: "Format", count: int, size: str | None, seed: int
) -> Iterator[str]:
    """Yield inputs of the named size; or else from the smallest to the largest."""
    if size not in (None, *SIZES):
        raise InputError(f"there is no size {size!r}; choose from {', '.join(SIZES)}")
    largest = input_format.largest_size
    for index in range(count):
        rng = rng_for(seed, index)
        if size:
            items = 1 + drawn_size(size, largest - 1, rng)
        elif count == 1:
            items = 1 + drawn_size("small", largest - 1, rng)
        else:  # The square keeps about half of them small enough to read.
            items = max(round(largest ** ((index / (count - 1)) ** 2)), min(index + 1, 8))
        yield input_format.generate(rng, min(items, largest))
