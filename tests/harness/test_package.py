"""darkgrid as users get it: from a wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

SOURCES = {"darkgrid": "darkgrid", "impls": "darkgrid/impls", "generators": "darkgrid/generators"}


@pytest.fixture(scope="module")
def wheel(pytestconfig, tmp_path_factory):
    """Built from a copy without the symlinks, which an sdist does not have either."""
    tree = tmp_path_factory.mktemp("tree")
    for folder in SOURCES:
        ignored = shutil.ignore_patterns("__pycache__", "impls", "generators")
        shutil.copytree(pytestconfig.rootpath / folder, tree / folder, ignore=ignored)
    for name in "pyproject.toml", "setup.py", "README.md", "LICENSE":
        shutil.copy(pytestconfig.rootpath / name, tree)
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tree, check=True, capture_output=True)
    [path] = (tree / "dist").iterdir()
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_the_wheel_holds_every_source_file_under_one_name(wheel, pytestconfig):
    sources = {
        f"{package}/{path.relative_to(pytestconfig.rootpath / folder)}"
        for folder, package in SOURCES.items()
        for path in (pytestconfig.rootpath / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == sources


def test_the_wheel_puts_no_plugin_into_other_projects(wheel):
    [name] = [name for name in wheel.namelist() if name.endswith("/entry_points.txt")]
    assert wheel.read(name).split() == b"[console_scripts] darkgrid = darkgrid.cli.app:main".split()


def test_it_runs_where_no_folder_can_be_written(wheel, tmp_path):
    """Permissions do not stop root, so files stand where every cache folder would go."""
    wheel.extractall(site := tmp_path / "site")
    for package in list(site.rglob("__init__.py")):
        package.with_name("__pycache__").touch()
    (nowhere := tmp_path / "nowhere").touch()
    before = sorted(tmp_path.rglob("*"))
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(nowhere))
    program = """if True:
        import darkgrid, darkgrid.testsets, darkgrid.problems.darkness.problem as darkness
        [entry, *_] = darkgrid.testsets.load_corpus(darkness.GAME.problem)
        print(darkgrid.__file__, darkgrid.solve(entry.case).verdict == entry.expected)
    """
    environment = os.environ | homes | {"PYTHONPATH": str(site)}
    out = subprocess.check_output(
        [sys.executable, "-c", program], env=environment, cwd=tmp_path, text=True
    )
    assert out == f"{site}/darkgrid/__init__.py True\n"
    assert sorted(tmp_path.rglob("*")) == before


def test_no_help_page_imports_numba_or_hypothesis():
    program = """if True:
        import sys, typer.main
        from darkgrid.cli.app import make_app

        app = make_app([])

        def pages(command, words):
            yield words
            for name, child in getattr(command, "commands", {}).items():
                yield from pages(child, [*words, name])

        for words in pages(typer.main.get_command(app), []):
            app([*words, "--help"], prog_name="darkgrid", standalone_mode=False)
        sys.exit(" ".join({"numba", "hypothesis"} & set(sys.modules)) or None)
    """
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "darkgrid corpus regenerate" in ran.stdout
    assert "bool" not in ran.stdout.lower()
