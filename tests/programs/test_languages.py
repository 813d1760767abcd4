"""Programs that read stdin, in every language, with the real compilers."""

import shlex
import subprocess
from pathlib import Path

import pytest

from darkgrid import Case, stress
from darkgrid.run.languages import LANGUAGES
from tests.stress.samples import EXAMPLES, written

FILES = Path(__file__).with_name("files")
TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "sh", ".rs": "rustc", ".js": "node"}

# Each prints a number that it draws, having seeded itself from the clock or not at all.
GENERATORS = {
    "a.c": "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
    'int main() { srand(time(0)); printf("%d\\n", rand()); }',
    "a.cpp": "#include <bits/stdc++.h>\nusing namespace std;\n"
    "mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());\n"
    "int main() { cout << (rng() ^ random_device()()) << endl; }",
    "A.java": "class A { public static void main(String[] args) {\n"
    "System.out.println(new java.util.Random().nextInt() + Math.random()); } }",
    "a.py": "import random, time\nrandom.seed(int(time.time()))\nprint(random.random())",
    "a.rs": 'fn main() { println!("{:?}", std::time::UNIX_EPOCH.elapsed().unwrap().as_secs()); }',
    "a.js": "console.log(Math.random())",
}


def each(names):
    return [
        pytest.param(n, marks=pytest.mark.needs(TOOLS[Path(n).suffix]), id=Path(n).name)
        for n in names
    ]


def test_every_language_of_the_table_is_tested():
    suffixes = {language.suffixes[0] for language in LANGUAGES}
    assert suffixes <= {file.suffix for file in FILES.iterdir()}
    # In Go and Kotlin, a generator has to take its seed from an argument.
    assert suffixes - {".go", ".kt"} <= {Path(name).suffix for name in GENERATORS}


@pytest.mark.slow
@pytest.mark.parametrize("name", each(GENERATORS))
def test_a_generator_that_seeds_itself_varies_and_repeats(tmp_path, name):
    generator, seen = written(tmp_path, name, GENERATORS[name]), tmp_path / "seen"

    def log(text):
        with seen.open("a") as file:
            file.write(text)
        return 0

    for _ in range(2):
        report = stress(log, ref=lambda text: 0, gen=generator, seed=1, cases=8)
        assert (report.status, report.warnings) == ("passed", ())
    inputs = seen.read_text().split()
    assert inputs[:8] == inputs[8:]
    assert len(set(inputs)) == 8


@pytest.mark.needs("g++")
def test_a_generator_that_is_seeded_from_an_address_varies(tmp_path):
    source = '#include <cstdio>\nint main() { printf("%p", new char); }'
    report = stress(str, ref=str, gen=written(tmp_path, "a.cpp", source), cases=20)
    assert (report.cases, report.warnings) == (20, ())


@pytest.mark.needs("gcc")
def test_the_largest_size_is_always_sanitized(tmp_path):
    source = '#include <stdio.h>\nint a[9], n;\nint main() { scanf("%d", &n); a[n] = puts("0"); }'
    gen = f"{written(tmp_path, 'n.py', 'import sys; print(sys.argv[1])')} {{1..9}}"
    report = stress(written(tmp_path, "a.c", source), ref=lambda _: 0, gen=gen, cases=30)
    assert (report.status, report.counterexample) == ("crash", "9\n")


@pytest.mark.slow
@pytest.mark.needs("rustc")
def test_a_wrong_darkness_program_is_broken_and_shrunk(cli):
    ran = cli("stress", EXAMPLES / "wrong/main.rs", "--seed=1", "--shrink-seconds=60", "--json")
    case = ran.json["counterexample"]
    assert (ran.status, ran.json["status"], ran.json["language"]) == (1, "wrong-answer", "Rust")
    assert (list(map(len, case["field"])), len(case["moves"][0])) == ([33], 1)


@pytest.mark.needs("gcc")
def test_any_executable_is_a_program_to_every_command(cli, tmp_path):
    written(tmp_path, "bob.c", '#include <stdio.h>\nint main() { puts("Bob  wins"); }')
    subprocess.run(["gcc", "bob.c", "-o", "a.out"], check=True)
    written(tmp_path, "bob.sh", "#!/bin/sh\necho Bob wins\n").chmod(0o755)
    smallest = {"field": ["AB"], "moves": ["R"]}
    for name in "a.out", "bob.sh":
        stressed = cli("stress", name, "--json").json
        assert stressed["counterexample"] == smallest | {"expected": "Alice wins"}
        assert cli("fuzz", "--impl", name, "--json").json["findings"][0]["case"] == smallest
        graded = cli("grade", "-", "--against", name, "--json", stdin="AB\nR\n.AB\nL\n")
        assert graded.json["solutions"] == {name: ["wrong-answer", "passed"]}


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.hs", "main = print 1", "does not build Haskell; pass an executable"),
        ("a.py", "class D:\n def check(s, f, m): pass\nprint(D())\ninput()", "no class GameIn"),
        ("a.cpp", "struct D { void check() {} };\nint main() { int x; cin >> x; }", "no class"),
        ("a.py", "class Darkness:\n def check(self, f, m): pass", "no class GameInDarknessDiv2"),
    ],
)
def test_what_cannot_be_run_says_why(cli, tmp_path, name, text, said):
    ran = cli("stress", written(tmp_path, name, text))
    assert (ran.status, said in ran.err) == (2, True)


@pytest.mark.needs("gcc")
def test_flags_reach_the_compiler_and_the_replay(cli, tmp_path):
    (tmp_path / "my lib").mkdir()
    written(tmp_path / "my lib", "mine.h", "#include <stdio.h>\n")
    written(tmp_path, "a.c", "#include <mine.h>\nint main() { puts(WHO); }")
    ran = cli("stress", "a.c", "--flags", """-I'my lib' -DWHO='"Bob wins"'""", "--json")
    again = cli(*shlex.split(ran.json["replay"])[1:], "--json")
    assert ran.json["got"] == again.json["got"] == "Bob wins"


def test_a_program_may_leave_its_work_to_a_neighbour(tmp_path):
    written(tmp_path, "work.py", "def go(): print('Alice wins' * (input() == '1'))")
    program = written(tmp_path, "a.py", "from work import go\ngo()")
    assert stress(program, tests=[Case(["AB"], ["R"])]).passed
