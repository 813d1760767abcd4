"""One module for each command or group of commands, holding a Typer called `app`.

Each imports numba, numpy and Hypothesis only inside its commands, to keep `--help` quick.
"""
