"""Prepares a plain run of Python, where --stack or a generator's seed asks for that.

Python imports this file as it starts, because its folder is on PYTHONPATH. It is for 2.7 and 3.
"""

# ruff: noqa: PTH120

import os
import sys


def prepare():
    # type: () -> None
    sys.path.insert(0, os.path.dirname(os.path.dirname(__file__)))
    __import__("driver").allow_recursion(int(os.environ["DARKGRID_STACK"]))
    if "DARKGRID_SEEDING" in os.environ:
        __import__("seeding").begin(os.environ["DARKGRID_SEEDING"], 0)
    del sys.path[0]
    for ours in "driver", "seeding":  # The user's modules may have these names too.
        if ours in sys.modules:
            sys.modules["darkgrid_" + ours] = sys.modules.pop(ours)


prepare()
