"""Infer the format of an input from samples. The result is a guess, and never a validator.

`search` finds the layouts that fit. For each, `evidence` gathers the columns of values and the
facts that hold in every sample. `stages` then writes formats, from one that keeps every fact and
the samples' own ranges to one that keeps only the surest facts and goes far beyond the ranges.
"""

from darkgrid.format.infer.guessing import Guess, infer_formats
from darkgrid.format.infer.stages import Stage

__all__ = ["Guess", "Stage", "infer_formats"]
