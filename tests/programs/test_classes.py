"""Building a class as its author saved it: the repairs that it takes, and the errors it gets."""

import pytest

from darkgrid.impls.darkness.examples import EXAMPLES as FIVE
from darkgrid.impls.errors import InputError
from darkgrid.run import CompileError
from darkgrid.run.source import read_source, readings
from tests.stress.samples import EXAMPLES, FILES, built, edited, running, written

CASES = [case for case, _ in FIVE] * 2  # Twice, so that leftover state shows.


def notes_on(path):
    """What it took to build `path`, once it has answered the examples rightly."""
    with running(path) as run:
        results = [run(case) for case in CASES]
    assert [result.text for result in results] == [right for _, right in FIVE] * 2, results[0]
    return built(path).notes


@pytest.mark.needs("g++")
def test_cpp98_and_a_global_that_posix_has_too():
    assert notes_on(FILES / "ancient.cpp") == (
        "renamed link, which the C library declares too",
        "it does not compile as C++17, so C++98 is used",
    )


@pytest.mark.needs("g++")
def test_a_build_is_reused_until_a_header_of_the_users_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("DARKGRID_CACHE", str(cache := tmp_path / "cache"))
    text = (
        '#include <string>\n#include <vector>\n#include "mine.h"\nusing namespace std;\n'
        "struct GameInDarknessDiv2 { string check(vector<string>, vector<string>) { return A; } };"
    )
    path = written(tmp_path, "solution.txt", text)
    for answer, builds in ("one", 2), ("one", 2), ("two", 3):
        written(tmp_path, "mine.h", f'#define A "{answer}"')
        with running(path) as run:
            assert run(CASES[0]).text == answer
        assert len(list(cache.iterdir())) == builds


@pytest.mark.slow
@pytest.mark.needs("javac")
def test_untidy_java(tmp_path):
    text = edited(
        "right/Frontier.java",
        (
            "public class GameInDarknessDiv2 {",
            "package srm.div2;\nimport org.junit.Test;\npublic class Main { int _; }\n"
            "class Count { static int calls; }\n"
            "class GameInDarknessDiv2 { // caf\xe9\n  boolean check(int r) { return true; }\n"
            "  public static void main(String[] args) { System.exit(1); }\n"
            "  @Test(timeout = 9)\n  public void first() throws Error { assertTrue(true); }\n"
            "// BEGIN CUT HERE\n  this does not compile\n// END CUT HERE",
        ),
        ("public String check(", "private static String check("),
        ("int[] steps", 'if (Count.calls++ > 0) return "stale";\nint[] steps'),
        ("\n", "\r\n"),
    )
    assert len(notes_on(written(tmp_path, "my solution (1).java", text, "latin-1"))) == 2


def test_untidy_python(tmp_path):
    text = edited(
        "right/bits.py",
        ("class ", "# -*- coding: shift_jis -*-\nimport sys  # 表\nseen = set()\nclass "),
        (
            "        width =",
            "        assert not seen\n        seen.add((field, moves))\n        width =",
        ),
    )
    text += (
        "def test():\n    print(GameInDarknessDiv2().check(('AB',), ('R',)))\n"
        "test()\nrows = int(input())\nsys.exit(3)\n"
        "# CUT begin\nprint 'a harness in Python 2'\n# CUT end\n"
        "if __name__ == '__main__':\n    while True: pass\n"
    )
    assert notes_on(written(tmp_path, "random.py", text, "shift_jis")) == ()
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "shift_jis"]
)
def test_the_text_is_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = "int a; // 表\nint b;\nint c;\n"  # In Shift-JIS, the comment ends in a backslash.
    path = written(tmp_path, "a.cpp", text.replace("\n", newline), encoding)
    lines = read_source(path).text.split("\n")
    assert (lines[0][:10], lines[1:3]) == ("int a; // ", ["int b;", "int c;"])
    assert not lines[0].endswith("\\")


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        ("// BEGIN CUT HERE", "// END CUT HERE"),
        ("//BEGIN CUT HERE", "//END CUT HERE"),
        ("/* BEGIN CUT HERE */", "/* END CUT HERE */"),
        ("// CUT begin", "// CUT end"),
        ("// BEGIN KAWIGIEDIT TESTING", "// END KAWIGIEDIT TESTING"),
        ("$BEGINCUT$", "$ENDCUT$"),
    ],
)
def test_a_plugins_block_goes_and_the_lines_stay(begin, end):
    text = f"class A {{\n{begin}\nharness {{}} }};\n{end}\nint line5;"
    assert readings(text)[0] == "class A {\n};\n\n\nint line5;"


def test_a_comment_that_only_sounds_like_a_mark_cuts_nothing():
    text = "// cut begin and end off the walk\nint a;"
    assert readings(text) == [text]


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        pytest.param(
            "a.cpp",
            '#line 90 "b.cpp"\n// CUT begin\n// CUT end\nstruct GameInDarknessDiv2 { oops x; };',
            r"a\.cpp:4:\d+: error.*oops",
            marks=pytest.mark.needs("g++"),
        ),
        pytest.param(
            "a.cpp",
            "#include <string>\n#include <vector>\nusing V = std::vector<std::string>;\n"
            "struct GameInDarknessDiv2 { std::string check(V, V); };",
            "undefined reference to .GameInDarknessDiv2::check",
            marks=pytest.mark.needs("g++"),
        ),
        pytest.param(
            "a.java",
            "// CUT begin\n// CUT end\n\npublic class GameInDarknessDiv2 { oops x; }",
            r"a\.java:4: error",
            marks=pytest.mark.needs("javac"),
        ),
        ("a.py", "# CUT begin\n# CUT end\n\nclass GameInDarknessDiv2(:", r"a\.py:4: SyntaxError"),
        ("a.py", "class GameInDarknessDiv2:\n  print 'x'", r"(?s)a\.py:2: .*Python 2.*--python"),
        ("a.py", "", "defines no class GameInDarknessDiv2"),
    ],
)
def test_errors_point_at_the_users_own_lines(tmp_path, name, text, place):
    with pytest.raises(CompileError, match=place):
        built(written(tmp_path, name, text))


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("right/rows.cpp", r"g\+\+ or clang\+\+ is not on PATH; install"),
        ("right/Frontier.java", "JDK"),
    ],
)
def test_a_missing_tool_is_named(monkeypatch, tmp_path, example, said):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=said):
        built(EXAMPLES / example)
