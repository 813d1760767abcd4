"""`grade --mutants`, from the command to the written set."""

from pathlib import Path

import pytest

from darkgrid.commands import candidates
from darkgrid.format import parse_format

FORMAT = "n; a[n] where 1 <= n <= 30; -9 <= a_i <= 9"
LARGEST = """\
input()
best, *rest = map(int, input().split())
for x in rest:
    if x > best:
        best = x
print(best)
"""
COMMAND = "grade", "tests", "--ref=right.py", "--mutants", "--seconds=600"
DROPPED, EQUIVALENT = "`best = x` is dropped", "`if x > best:` becomes `if x >= best:`"


@pytest.fixture(autouse=True)
def problem(tmp_path, monkeypatch):
    monkeypatch.setattr(candidates, "SMALL_WARM", 40)
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/1.in").write_text("3\n5 1 2\n")
    (tmp_path / "right.py").write_text(LARGEST)


def survivors(ran):
    return {each["change"]: each for each in ran.json["mutants"]["survivors"]}


def files_in(folder):
    return {path.name: path.read_text() for path in Path(folder).iterdir()}


def test_the_written_set_is_legal_right_repeatable_and_complete(cli):
    ran = cli(*COMMAND, "--input", FORMAT, "--write=more", "--json")
    found = survivors(ran)
    assert (ran.status, ran.json["mutants"]["made"], ran.json["mutants"]["caught"]) == (0, 2, 0)
    assert (found[DROPPED]["line"], found[DROPPED]["status"]) == (5, "exposed")
    assert (found[EQUIVALENT]["line"], found[EQUIVALENT]["status"]) == (4, "maybe-equivalent")
    assert {"n is never 1", "n is never 30", "a is never -9"} <= set(ran.json["gaps"])

    files, declared = files_in("more"), parse_format(FORMAT)
    tests = {text: files[f"{name[:-3]}.ans"] for name, text in files.items() if ".in" in name}
    assert len(tests) == ran.json["written"] <= 38
    assert {"3\n5 1 2\n", found[DROPPED]["input"]} <= tests.keys()
    assert all(answer == f"{max(declared.read(text)['a'])}\n" for text, answer in tests.items())

    cli(*COMMAND, "--input", FORMAT, "--write=again", "--jobs=1")
    assert files_in("again") == files
    ran = cli("grade", "more", *COMMAND[2:], "--input", FORMAT, "--json", "--strict")
    assert (ran.status, list(survivors(ran)), ran.json["gaps"]) == (0, [EQUIVALENT], [])


def test_the_report_and_a_set_with_too_little_room(cli):
    ran = cli(*COMMAND, "--input", FORMAT, "--complete=new", "--add=2", "--strict")
    assert ran.status == 1
    assert f"line 5: {DROPPED}\n      wrong-answer on " in ran.out
    assert f"may be equivalent to the reference\n  line 4: {EQUIVALENT}\n" in ran.out
    assert "\n  n is never 1\n" in ran.out
    assert (len(files_in("new")), "raise --add" in ran.err) == (4, True)


def test_a_mutant_is_not_called_equivalent_without_a_search(cli):
    ran = cli(*COMMAND, "--json")
    assert {each["status"] for each in survivors(ran).values()} == {"not-searched"}
    assert "give --input or --gen" in ran.err


def test_a_generator_serves_in_place_of_a_format(cli):
    Path("gen.py").write_text("import sys\nprint(2)\nprint(3, int(sys.argv[1]) % 9)\n")
    ran = cli(*COMMAND, "--gen=gen.py", "--json")
    assert (survivors(ran)[DROPPED]["input"], ran.json["gaps"]) == ("2\n3 4\n", [])


def test_a_validator_has_a_say_in_every_new_test(cli):
    Path("valid.py").write_text("assert int(input()) < 20")
    cli(*COMMAND, "--input", FORMAT, "--validator=valid.py", "--write=more", "--add=8")
    assert 3 < max(int(path.read_text().split()[0]) for path in Path("more").glob("*.in")) < 20


def test_what_there_was_no_time_for_is_counted(cli):
    counts = cli(*COMMAND, "--input", FORMAT, "--seconds=0.001", "--json").json["mutants"]
    assert (counts["made"], counts["not_tried"], counts["out_of_time"]) == (0, 2, True)


@pytest.mark.needs("gcc")
def test_a_mutant_that_hangs_is_caught_and_one_that_does_not_compile_is_left_out(cli, leftovers):
    code = "int main() {\n  volatile int n = 1, max(void);\n  while (n) n--;\n  return n;\n}\n"
    code = code.replace("return n;", 'return n ? max() : !puts("ok");')
    Path("right.c").write_text(f"#include <stdio.h>\nint max(void) {{ return 0; }}\n{code}")
    ran = cli("grade", "tests", "--ref=right.c", *COMMAND[3:], "--json")
    assert ran.json["mutants"]["not_compiled"] > 0
    assert ran.json["mutants"]["caught"] > 0
    assert "`n--` is dropped" not in survivors(ran)
    assert leftovers() == []


def test_the_table_has_the_slowest_times(cli):
    command = "grade", "tests", "--ref=right.py", "--against=right.py"
    assert "passes every case; slowest " in cli(*command).out
    assert cli(*command, "--json").json["slowest"]["right.py"] > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--mutants", "--input", FORMAT], "give it with --ref"),
        (["--mutants", "--ref=cat"], "needs the source code of cat"),
        (["--ref=right.py", "--add=3"], "give --mutants and --write"),
    ],
)
def test_misuse_is_explained(cli, options, message):
    ran = cli("grade", "tests", *options)
    assert (ran.status, message in ran.err) == (2, True)
