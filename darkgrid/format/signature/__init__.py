"""A method's signature as a format, whose inputs are its arguments in JSON, one on each line.

Each parameter has a few lines in an ordinary layout, which `parameters` explains. So the same code
checks, generates, shrinks and infers arguments as it does any other input.
"""

from darkgrid.format.signature.model import Signature

__all__ = ["Signature"]
