"""What the tests and the benchmarks share: Hypothesis profiles and the `needs` marker."""

import os
import shutil
import venv

import pytest
from hypothesis import HealthCheck, settings

# No deadline: numba's first call takes longer than any sensible one.
_UNHURRIED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=100, derandomize=True, database=None, **_UNHURRIED)
# Its parent is named because, where CI is set, it would be one with a fixed seed and no database.
settings.register_profile("long", settings.get_profile("default"), max_examples=3000, **_UNHURRIED)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--solution",
        metavar="FILE",
        help="put this C++, Java or Python solution through the differential tests",
    )


@pytest.fixture(scope="session", autouse=True)
def scratch_folders(tmp_path_factory):
    """Keep builds and regressions out of the user's own cache and data folders."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:  # The workers share their builds.
        folder = folder.parent
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DARKGRID_CACHE", str(folder / "build-cache"))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def plain_python(tmp_path_factory):
    """A Python with no packages, as a user's shell loop has. This one starts far more slowly."""
    folder = tmp_path_factory.mktemp("plain")
    venv.create(folder, symlinks=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # It would slow every import of a baseline.
    return folder / "bin/python"


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for tool in marker.args:
            if shutil.which(tool) is None:
                stop = pytest.fail if os.environ.get("CI") else pytest.skip
                stop(f"needs {tool}, which is not on PATH")
