"""Files as their authors saved them: the right ones pass, and the broken ones are explained."""

import shutil

import pytest

from darkgrid import stress
from darkgrid.impls.darkness.examples import EXAMPLES as FIVE
from tests.stress.samples import FILES, edited, written

CASES = [case for case, _ in FIVE] * 2  # Twice, so that leftover state shows.


@pytest.mark.needs("g++")
def test_macros_globals_and_harmless_undefined_behaviour(tmp_path):
    folder = shutil.copytree(FILES, tmp_path / 'my "best" solutions')
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    report = stress(folder / "macros.cpp", tests=CASES)
    assert (report.status, report.coverage.sanitized) == ("passed", 10)
    [warning] = report.warnings
    assert "macros.cpp:39: signed overflow" in warning
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before


@pytest.mark.slow
@pytest.mark.needs("g++")
def test_plugin_blocks_missing_headers_and_a_global_called_data():
    report = stress(FILES / "plugins.cpp", tests=CASES)
    assert (report.status, report.language, report.coverage.sanitized) == ("passed", "C++14", 10)
    said = "\n".join(report.warnings)
    assert all(words in said for words in ("<cstring>", "conio.h", "C++14 is used", "line 16"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "cxx", [pytest.param(cxx, marks=pytest.mark.needs(cxx)) for cxx in ("g++", "clang++")]
)
def test_microsofts_types_an_absent_library_and_a_function_without_return(cxx):
    report = stress(FILES / "visual.cpp", tests=CASES, cxx=cxx)
    assert report.status == "passed", report.detail
    said = "\n".join(report.warnings)
    assert all(words in said for words in ("<unordered_set>", "atcoder/all", "remember() has no"))
    assert "one()" not in said


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("enumerate(cells)", "zip(xrange(9999), cells)"), "this is Python 2"),
        (("enumerate(cells)", "__import__('string').join(cells)"), "this is Python 2"),
        (("def check", "def solve"), "has no method check"),
        (
            ("class GameInDarknessDiv2", "import absent\nclass GameInDarknessDiv2(absent.Base)"),
            "No module",
        ),
    ],
)
def test_what_python_finds_late_is_a_compile_error_too(tmp_path, edit, said):
    report = stress(written(tmp_path, "a.py", edited("right/bits.py", edit)))
    assert report.status == "compile-error"
    assert said in report.detail


@pytest.mark.parametrize(
    ("code", "doubted"),
    [
        ("field[len(field) / 2]", True),
        ("len(map(list, field))", True),
        ("if filter(None, []): return ''", True),
        ("field[99 // 1], '/'  # and/or", False),
    ],
)
def test_a_failure_that_python_2_might_not_have_says_so(tmp_path, code, doubted):
    text = edited("right/bits.py", ("        width =", f"        {code}\n        width ="))
    report = stress(written(tmp_path, "a.py", text), tests=CASES, shrink_seconds=0.1)
    said = "\n".join([report.detail, *report.warnings])
    assert (report.passed, "if this is Python 2" in said) == (False, doubted)
    assert "are tuples" not in said
