"""Valid Darkness cases: Hypothesis strategies, seeded shapes, enumeration and shrinking."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from darkgrid.generators.darkness.strategies import cases

__all__ = ["cases"]


def __getattr__(name: str) -> Any:
    """Hypothesis is slow to import, so only those who ask for the strategy pay for it."""
    if name != "cases":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from darkgrid.generators.darkness.strategies import cases

    return cases
