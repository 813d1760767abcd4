"""Try one mutant, in a copy of the tree and in processes of its own."""

import json
import multiprocessing
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.mutation.mutants import Mutant

# The quick tests that reach the mutated files. The rest of the suite could only kill more.
TESTS = (
    "test_differential.py::test_whole_outcomes",
    "test_rules.py",
    "test_kernel.py::test_whole_outcomes_at_the_edges_of_the_words",
    "test_kernel.py::test_a_capture_at_the_edge_of_a_leap",
    "test_differential.py::test_the_solvers_agree[small]",
)
COPIED = ("darkgrid", "impls", "generators", "tests", "conftest.py", "pyproject.toml")

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["hypothesis", "numba", "numba.extending", "pytest", __name__])


def copy_tree(root: Path, copy: Path) -> None:
    for name in COPIED:
        if (root / name).is_dir():
            shutil.copytree(root / name, copy / name, symlinks=True)
        else:
            shutil.copy(root / name, copy)


def killers(root: Path, mutant: Mutant) -> set[str]:
    """Which of "examples", "corpus" and "suite" notice the mutant. The suite includes both."""
    with tempfile.TemporaryDirectory() as folder:
        copy_tree(root, tree := Path(folder))
        (tree / mutant.path).write_text(mutant.source)
        impl = "sets" if mutant.path.endswith("sets.py") else "grid"
        stages = ("examples", _examples, 10), ("corpus", _corpus, 60)
        found = {name for name, stage, seconds in stages if _fails(stage, tree, impl, seconds)}
        killed = found or _fails(_suite, tree, impl, 120) or _fails_compiled(tree)
        return found | {"suite"} if killed else found


def _fails_compiled(tree: Path) -> bool:
    """All else runs the kernel as plain Python, which cannot miss a decorator."""
    environment = os.environ | {"NUMBA_DISABLE_JIT": "0", "NUMBA_CACHE_DIR": str(tree / "cache")}
    tests = ["tests/darkness/test_differential.py", "-k", "whole_outcomes or both_names"]
    command = [sys.executable, "-m", "pytest", "-x", *tests]
    return subprocess.run(command, cwd=tree, env=environment, capture_output=True).returncode != 0


def _fails(stage: Callable[[str], bool], tree: Path, impl: str, seconds: int) -> bool:
    process = _PROCESSES.Process(target=_run, args=(stage, tree, impl, seconds))
    process.start()
    process.join()
    return process.exitcode != 0


def _run(stage: Callable[[str], bool], tree: Path, impl: str, seconds: int) -> None:
    """A mutant may loop or hoard memory. CPU time, unlike the clock, is the same under load."""
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    os.chdir(tree)
    sys.path.insert(0, str(tree))
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    sys.exit(not stage(impl))


def _verdict(impl: str, field: list[str], moves: list[str]) -> str:
    """All that a judge would see."""
    from darkgrid import Case, check, solve

    case = Case(field, moves)
    return check(field, moves) if impl == "grid" else solve(case, impl).verdict


def _examples(impl: str) -> bool:
    from darkgrid.impls.darkness.examples import EXAMPLES

    return all(_verdict(impl, list(c.field), list(c.moves)) == right for c, right in EXAMPLES)


def _corpus(impl: str) -> bool:
    cases = json.loads(Path("darkgrid/corpus/data/darkness.json").read_text())["cases"]
    return all(_verdict(impl, case["field"], case["moves"]) == case["expected"] for case in cases)


def _suite(impl: str) -> bool:
    import pytest

    paths = [f"tests/darkness/{name}" for name in TESTS]
    return pytest.main([*paths, "-x", "-p", "no:benchmark"]) == 0
