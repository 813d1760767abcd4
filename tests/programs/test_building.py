"""Builds of programs that read stdin: the cache, the compiler's flags, repairs and sanitizers."""

import os
from pathlib import Path

import pytest

from darkgrid.result import Cause
from darkgrid.run import Program, Settings, open_spec
from darkgrid.run.processes import usable_cores
from darkgrid.run.toolchain import REPAIRED
from tests.stress.samples import written


def answer(path, **settings):
    with Program(open_spec(path, Settings(**settings))) as program:
        return program.run(b"")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "print(\xa07)"),  # Only a repaired copy of a Python file is cached.
        pytest.param(
            "a.c", '#include <stdio.h>\nint main() { puts("7"); }', marks=pytest.mark.needs("gcc")
        ),
        pytest.param(
            "A.java",
            "class A { public static void main(String[] a) { System.out.println(7); } }",
            marks=pytest.mark.needs("javac"),
        ),
    ],
)
def test_a_damaged_build_is_made_again(tmp_path, monkeypatch, name, text):
    monkeypatch.setenv("DARKGRID_CACHE", str(cache := tmp_path / "cache"))
    path = written(tmp_path, name, text)
    assert answer(path).text == "7\n"
    files = [file for file in cache.rglob("*") if file.is_file()]
    assert files
    for file in files:
        os.truncate(file, file.stat().st_size // 2)
    assert answer(path).text == "7\n"


@pytest.mark.needs("g++")
def test_a_header_is_followed_wherever_the_compiler_finds_it(tmp_path, monkeypatch):
    (library := tmp_path / "my library").mkdir()
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(library))
    path = written(tmp_path, "a.cpp", "#include <mine.h>\nint main() { return N; }")
    for status in 1, 2:
        written(library, "mine.h", f"#define N {status}")
        assert answer(path).status == status


@pytest.mark.needs("clang++")
def test_all_headers_at_once_with_libcxx(tmp_path):
    text = "#include <bits/stdc++.h>\nint main() { std::cout << std::set<int>{1, 1}.size(); }"
    text += "\n#ifndef _LIBCPP_VERSION\n#error\n#endif"
    assert (
        answer(written(tmp_path, "a.cpp", text), cxx="clang++", flags="-stdlib=libc++").text == "1"
    )


@pytest.mark.needs("g++")
def test_a_target_pragma_goes_below_the_includes_where_the_compiler_needs_that(tmp_path):
    """The stand-in refuses, in the words of g++ 13, a unit in which the pragma comes first."""
    stand_in = """#!/bin/sh
        for word; do case $word in */unit | */a.cpp) unit=$word;; esac; done
        if [ -n "$unit" ] && grep -m1 -E 'pragma|<vector>' "$unit" | grep -q pragma; then
            echo "allocator.h:184:7: error: inlining failed in call to 'always_inline'" \\
                "'~allocator()': target specific option mismatch"
            exit 1
        fi
        exec g++ "$@"
    """
    (cxx := written(tmp_path, "g++-13", stand_in)).chmod(0o755)
    target = "+simd" if os.uname().machine in ("aarch64", "arm64") else "sse2"
    text = f'#pragma GCC target("{target}")\n#include <vector>\nint main() {{ return 7; }}'
    assert answer(written(tmp_path, "a.cpp", text), cxx=str(cxx)).status == 7


@pytest.mark.parametrize(
    ("files", "most"),
    [
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, None),
        ({"cpu/cpu.cfs_quota_us": "100000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, None),
    ],
)
def test_a_containers_quota_limits_the_cores(tmp_path, files, most):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == (most or usable_cores(Path(os.devnull)))


@pytest.mark.needs("g++")
def test_a_file_that_compiles_is_not_repaired(tmp_path):
    text = '#include <cstdio>\nint show() { puts("7"); }\nint main() { show(); }'
    with Program(open_spec(written(tmp_path, "a.cpp", text), Settings())) as program:
        assert program.build.notes == ()
        with program.variant(sanitizers=True) as sanitized:
            assert sanitized.run(b"").cause == Cause.SANITIZER


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", "print(\xa07)"),
        pytest.param(
            "a.c",
            '#include <stdio.h>\nint\xa0main() { puts("7"); }',
            marks=pytest.mark.needs("gcc"),
        ),
        pytest.param(
            "A.java",
            "class\xa0A { public static void main(String[] a) { System.out.println(7); } }",
            marks=pytest.mark.needs("javac"),
        ),
    ],
)
def test_a_repair_comes_with_a_warning(tmp_path, name, text):
    with Program(open_spec(written(tmp_path, name, text), Settings())) as program:
        assert (program.run(b"").text, program.uses_driver) == ("7\n", True)
        assert program.build.notes == (REPAIRED,)


@pytest.mark.needs("gcc")
@pytest.mark.parametrize(
    ("how", "flags"), [({"sanitizers": True}, ""), ({}, "-fsanitize=address,undefined")]
)
def test_sanitizers_pass_a_right_run_and_name_the_line_of_a_wrong_one(tmp_path, how, flags):
    text = '#include <stdio.h>\nint a[9], n;\nint main() { scanf("%d", &n); a[n] = puts("0"); }'
    path = written(tmp_path, "a.c", text)
    with Program(open_spec(path, Settings(flags=flags), **how)) as program:
        for plain in False, True:
            right, wrong = program.run(b"8", plain=plain), program.run(b"9", plain=plain)
            assert (right.verdict, right.plain, wrong.verdict) == ("passed", plain, "crash")
        assert "a.c:3" in wrong.detail + wrong.stderr


@pytest.mark.needs("g++")
def test_sanitizers_leave_a_programs_own_allocator_alone():
    path = Path(__file__).with_name("habits") / "bump_operator_new.cpp"
    with Program(open_spec(path, Settings(20), sanitizers=True)) as program:
        result = program.run(b"2\n3 4\n")
    assert (result.verdict, result.text) == ("passed", "7\n")


@pytest.mark.needs("javac")
def test_javas_public_class_is_the_one_that_runs(tmp_path):
    main = "{ public static void main(String[] a) { System.out.print(%d); } }\n"
    text = "public class Solution " + main % 1 + "class Fenwick " + main % 2
    assert answer(written(tmp_path, "alice.java", text)).text == "1"
