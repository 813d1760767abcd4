"""What happens between an edit and the verdict, and the warning about a signed overflow."""

import json
import shutil
from pathlib import Path

import pytest

from darkgrid.engine.minimize import Minimizer
from darkgrid.run import Program, Settings, open_spec, precompiled

pytestmark = pytest.mark.needs("g++")

SQUARE = """#include <cstdio>
int main() {
    int n;
    scanf("%d", &n);
    printf("%d\\n", MISTAKE);
}
"""
NUMBER = "--input=n where 1 <= n <= 1e5"


def write(mistake, reference):
    Path("sol.cpp").write_text(SQUARE.replace("MISTAKE", mistake))
    Path("ref.py").write_text(f"n = int(input())\nprint({reference})")


def test_a_saved_counterexample_is_not_shrunk_again(cli, monkeypatch):
    Path("gen.py").write_text("print(4)\nprint(*[__import__('random').randint(50, 99)] * 4)")
    Path("ref.py").write_text("print(1)")
    Path("sol.py").write_text("print(0)")
    command = "stress", "sol.py", "--ref=ref.py", "--gen=gen.py", "--json"
    first = cli(*command).json
    Path("sol.py").write_text("print(2)")
    monkeypatch.delattr(Minimizer, "shrink")
    again = cli(*command).json
    assert (again["got"], again["cases"], again["saved"]) == ("2\n", 1, first["saved"])
    assert again["smaller"] == first["smaller"] is not None
    assert json.loads(Path(again["saved"]).read_text())["got"] == "2\n"


def test_a_wrong_answer_does_not_wait_for_the_sanitized_build(cli, leftovers):
    compiler = Path("stalling").absolute()
    compiler.write_text('#!/bin/sh\ncase "$*" in *-fsanitize*) sleep 999;; esac\nexec g++ "$@"')
    compiler.chmod(0o755)
    write("n % 7", "n % 8")
    ran = cli("stress", "sol.cpp", "--ref=ref.py", NUMBER, "--cxx", compiler, "--json")
    assert (ran.json["counterexample"]["input"], leftovers()) == ("7\n", [])


def test_an_overflow_is_a_warning_even_if_the_run_passes(cli):
    write("({ volatile int square = n * n; 0; })", "0")
    command = "stress", "sol.cpp", "--ref=ref.py", "--input=n where 5e4 <= n <= 1e5", "--cases=30"
    for more in [], ["--checkpoint=progress.json"], ["--checkpoint=progress.json"]:
        ran = cli(*command, "--seed=1", *more)
        assert ran.status == 0
        assert "warning: sol.cpp:5: signed overflow: " in ran.err
        assert "on this input:\n    " in ran.err
        assert "\noverflow   at sol.cpp:5; " in ran.out


def test_an_overflow_is_named_beside_the_wrong_answer_that_it_causes(cli):
    write("n * n", "n * n")
    ran = cli("stress", "sol.cpp", "--ref=ref.py", NUMBER, "--seed=1")
    assert "\n    46341\n" in ran.out
    assert "sol.cpp:5: signed overflow: 46341 * 46341" in ran.out


@pytest.mark.slow
def test_the_precompiled_header_is_requested_made_used_and_evicted(tmp_path, monkeypatch):
    monkeypatch.setenv("DARKGRID_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(precompiled, "LEAST_FREE_BYTES", 0)
    monkeypatch.setattr(precompiled, "HEADERS_KEPT", 1)
    compiler, text = Path(shutil.which("g++")), "// Hello.\n#include <bits/stdc++.h>\n"
    assert precompiled.flags_for(compiler, ["-O1"], "#define _GLIBCXX_DEBUG\n" + text) == []
    assert precompiled.newest_request() is None
    assert precompiled.flags_for(compiler, ["-O1"], text) == []
    older = precompiled.newest_request()

    def output(number):
        (path := tmp_path / "a.cpp").write_text(text + f"int main() {{ std::cout << {number}; }}")
        with Program(open_spec(path, Settings())) as program:
            return program.run(b"").text

    assert output(1) == "1"
    precompiled.make(folder := precompiled.newest_request())
    assert (precompiled.newest_request(), older.exists()) == (None, False)
    assert (folder / precompiled.HEADER).is_file()
    (folder / "bits/stdc++.h").write_text("#error g++ reads this only if it refuses the other.")
    assert output(2) == "2"
    (folder / "bits/stdc++.h").unlink()
    (folder / precompiled.HEADER).write_bytes(b"damaged")
    assert output(3) == "3"
