import pytest

REPORTED = pytest.StashKey[list]()


@pytest.fixture
def report(request):
    """Add a line, such as a ratio to a baseline, to those printed under the tables."""

    def add(name, value, target=""):
        request.config.stash.setdefault(REPORTED, []).append((name, value, target))

    return add


@pytest.hookimpl(wrapper=True)
def pytest_terminal_summary(terminalreporter, config):
    yield
    if lines := config.stash.get(REPORTED, []):
        terminalreporter.section("figures from this run")
        width = max(len(name) for name, _, _ in lines)
        for name, value, target in lines:
            figure = f"{value:,.2f}" if isinstance(value, float) else str(value)
            aim = f"  (target: {target})" if target else ""
            terminalreporter.line(f"{name:<{width}}  {figure:>10}{aim}")
