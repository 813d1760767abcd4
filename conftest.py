"""What the tests and the benchmarks share: Hypothesis profiles and the `needs` marker."""

import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

# No deadline: numba's first call takes longer than any sensible one.
_UNHURRIED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=100, derandomize=True, database=None, **_UNHURRIED)
settings.register_profile("long", max_examples=3000, derandomize=False, **_UNHURRIED)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--solution",
        metavar="FILE",
        help="put this C++, Java or Python solution through the differential tests",
    )


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for tool in marker.args:
            if shutil.which(tool) is None:
                stop = pytest.fail if os.environ.get("CI") else pytest.skip
                stop(f"needs {tool}, which is not on PATH")
