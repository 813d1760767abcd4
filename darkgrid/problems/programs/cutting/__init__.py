"""Shrinking the text of an input whose format is unknown. A validator must guard the passes."""

from darkgrid.problems.programs.cutting.passes import PASSES

__all__ = ["PASSES"]
