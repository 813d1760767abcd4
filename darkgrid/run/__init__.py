"""Building and running anyone's code, exactly as its author saved it.

A `Spec` says which code to run and how. A `Program` builds it and runs it on one input after
another. A *plain run* is a new process in an empty folder, started by the language's ordinary
command. A *warm run* gets the same result sooner, from a *driver* that stays alive between runs.
"""

from darkgrid.run.languages import open_spec
from darkgrid.run.program import Program
from darkgrid.run.spec import CompileError, Settings, Spec

__all__ = ["CompileError", "Program", "Settings", "Spec", "open_spec"]
