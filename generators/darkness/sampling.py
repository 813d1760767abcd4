"""The streams of cases behind `fuzz`, `generate` and `stress`: a case for each (seed, index)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from darkgrid.generators.darkness.shapes import PLAIN_SHAPES, SHAPES
from darkgrid.generators.darkness.shapes.waits import fullest_crowd
from darkgrid.generators.darkness.sizes import SIZES
from darkgrid.generators.protocol import Sample, rng_for
from darkgrid.impls.darkness.rules import Case
from darkgrid.impls.errors import InputError

# The shapes that need no search. Hunts count three times: on a big board, few others let Alice win.
SHAPE_MIX = (*PLAIN_SHAPES, "hunt", "hunt")


def _mix(**more: int) -> tuple[str, ...]:
    """Return SHAPE_MIX with as many more copies of each named shape as its argument says."""
    return (*SHAPE_MIX, *(name.replace("_", "-") for name in Counter(more).elements()))


# The case with this index is the first of `largest`. It comes early, so that even a slow solution
# reaches it.
FIRST_MAX = 40
LARGEST = "crowd", "open", "maze", "hunt", "scattered", "wait", "regions", "one-route"


@dataclass(frozen=True)
class Stream:
    """An endless sequence of cases for each seed, with a fixed mix of sizes and shapes."""

    cycle: Sequence[str]  # The names of the sizes, which take turns in this order.
    mixes: Mapping[str, Sequence[str]]  # The shapes to draw from, for each size.
    max_every: int  # One case in so many is max, whatever `cycle` says.
    large_every: int  # Likewise for large, unless the case is max.

    def sample(
        self, seed: int, index: int, size: str | None = None, shape: str | None = None
    ) -> Sample[Case]:
        """Return case number `index`. A given `size` or `shape` replaces the stream's choice."""
        for kind, name, known in ("size", size, SIZES), ("shape", shape, SHAPES):
            if name is not None and name not in known:
                raise InputError(f"there is no {kind} {name!r}; choose from {', '.join(known)}")
        if index == FIRST_MAX and size is None and shape is None:
            return largest(seed, 0)
        rng = rng_for(seed, index)
        size = size or self.size_at(index)
        shape = shape or rng.choice(self.mixes[size])
        return Sample(SHAPES[shape](SIZES[size], rng), size, shape)

    def size_at(self, index: int) -> str:
        """Return the name of the size of case number `index`."""
        if index % self.max_every == FIRST_MAX:
            return "max"
        if index % self.large_every == FIRST_MAX:
            return "large"
        return self.cycle[index % len(self.cycle)]


# Most mistakes that the corpus misses show on a board of a few dozen cells, or need a long walk.
_STRUCTURES = {"parts": 130, "fishbone": 120, "refuges": 36, "tour": 28, "mirror": 8, "crowd": 2}
_MIXES = {
    "tiny": _mix(scattered=10, open=3, line=3),
    "small": _mix(scattered=14, open=3, line=3, maze=3, parts=3, refuges=1, mirror=1),
    "medium": _mix(
        **_STRUCTURES, laps=8, tease=8, wait=5, vigil=6, patrol=4, stretched=8, head_on=4
    ),
    "large": _mix(laps=20, wait=20, tease=6, crowd=10, tour=14, vigil=10, stretched=10, head_on=14),
    "max": _mix(hunt=5, crowd=2, wait=6, race=2, head_on=1),
}
# The solvers get few long walks, since on most of them a cross-check waits for `search` to give up.
FOR_SOLVERS = Stream(("tiny", *["medium", "small"] * 3), _MIXES, max_every=120, large_every=60)
FOR_SOLUTIONS = Stream(
    ("tiny", *["medium"] * 4, "small", *["medium"] * 4, "large", "small", "medium"),
    _MIXES
    | {
        "medium": _mix(
            **_STRUCTURES, laps=36, tease=30, wait=24, vigil=40, patrol=12, stretched=36, head_on=16
        ),
        "large": _mix(
            laps=24, wait=20, tease=10, crowd=6, tour=20, vigil=30, stretched=60, head_on=90
        ),
    },
    max_every=1000,
    large_every=125,
)
sample, size_at = FOR_SOLVERS.sample, FOR_SOLVERS.size_at


def largest(seed: int, index: int) -> Sample[Case]:
    """Return case number `index` among those at every limit, which test time and memory.

    The shapes that expose the most solutions come first.
    """
    shape = LARGEST[index % len(LARGEST)]
    make = fullest_crowd if shape == "crowd" else SHAPES[shape]
    return Sample(make(SIZES["max"], rng_for(seed, index)), "max", shape)
