"""Valid Darkness cases: Hypothesis strategies, seeded shapes, enumeration and shrinking."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from darkgrid.generators.darkness.strategies import cases

__all__ = ["cases"]


def __getattr__(name: str) -> Any:
    """Return `cases`, which is imported at first use because Hypothesis is slow to import."""
    if name != "cases":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from darkgrid.generators.darkness.strategies import cases

    return cases
