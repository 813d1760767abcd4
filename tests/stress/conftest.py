import time

import psutil
import pytest


def pytest_collection_modifyitems(config, items):
    """Whoever gives --solution is asking about that file, and not about darkgrid."""
    if config.getoption("--solution"):
        config.hook.pytest_deselected(items=[item for item in items if not _tests_solution(item)])
        items[:] = filter(_tests_solution, items)


def _tests_solution(item):
    return item.path.name == "test_solution.py"


@pytest.fixture
def leftovers(monkeypatch, tmp_path):
    """A function that lists the live processes started during this test, however far removed."""
    monkeypatch.setenv("STARTED_BY_TEST", str(tmp_path))
    before = set(psutil.pids())

    def alive():
        for process in psutil.process_iter(["environ", "status", "ppid", "cmdline"]):
            ours = (process.info["environ"] or {}).get("STARTED_BY_TEST") == str(tmp_path)
            ours |= process.info["ppid"] == psutil.Process().pid
            if ours and process.pid not in before and process.info["status"] != "zombie":
                yield process.info["cmdline"]

    def find():
        deadline = time.monotonic() + 5  # A killed process takes a moment to go.
        while (found := list(alive())) and time.monotonic() < deadline:
            time.sleep(0.05)
        return found

    return find
