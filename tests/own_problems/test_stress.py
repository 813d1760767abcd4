"""`stress` on a user's own problem: generators, shrinking, judging, and who is to blame."""

import json
import re
import shlex
import shutil
import time
from pathlib import Path

import pytest

from darkgrid import stress
from darkgrid.impls.errors import InputError
from tests.stress.samples import EXAMPLES, written

TIE = {"input": "2\n1 1\n", "expected": "0\n"}
THREE_DIGITS = re.compile(r"\d{3}\n")
SIZED = "gen.py {seed} {1..1000}"
FILES = {
    "ties.py": "n = int(input())\na = list(map(int, input().split()))\n"
    "print(sum(a[i] for j in range(n) for i in range(j) if a[i] >= a[j]))",
    "fixed.py": "from random import *\nn = randint(50, 200) - 49\nprint(n)\n"
    "print(*[randint(1, 40) for _ in range(n)])",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES / "any", tmp_path, dirs_exist_ok=True)
    for name, text in FILES.items():
        written(tmp_path, name, text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def values(text):
    return list(map(int, text.split()[1:]))


def array(rng, size):
    return f"{size}\n{' '.join(str(rng.randint(1, 10**6)) for _ in range(size))}"


def is_array(text):
    size, row, end = text.split("\n")
    return int(size) == len(row.split()) > 0 and min(values(text)) > 0 and not end


def total(text):
    return sum(values(text))


@pytest.mark.needs("g++")
def test_a_failure_is_shrunk_saved_and_replayed(cli, leftovers):
    ran = cli("stress", "fast.cpp", "--ref", "brute.py", "--gen", SIZED, "--seed=1")
    assert ran.status == 1
    [given] = Path("darkgrid-findings").glob("*.in")
    assert (given.read_text(), given.with_suffix(".ans").read_text()) == tuple(TIE.values())
    again = cli(*shlex.split(ran.out.splitlines()[-1])[2:], "--json").json
    assert (again["counterexample"], again["cases"], again["got"]) == (TIE, 1, "1\n")
    first = cli("stress", "fast.cpp", "--ref", "brute.py", "--gen", SIZED, "--json").json
    assert first["covered"]["stages"] == {"findings": 1}
    assert leftovers() == []


def test_another_problems_findings_are_left_alone(cli):
    cli("stress", "ties.py", "--ref", "brute.py", "--gen", SIZED)
    written(Path(), "echo.py", "print(int(input()))")
    written(Path(), "one.py", "import sys\nprint(sys.argv[1])")
    ran = cli("stress", "echo.py", "--ref", "echo.py", "--gen", "one.py", "--cases=5", "--json")
    assert (ran.status, ran.json["covered"]["stages"]) == (0, {"generated": 5})


def test_what_a_generator_made_before_it_was_mended_is_left_out(cli, folder):
    command = "stress", "ties.py", "--ref=brute.py", "--gen=fixed.py", "--cases=20", "--json"
    assert cli(*command, "--seed=1").status == 1
    written(folder, "fixed.py", "import random\nprint(3)\nprint(*random.sample(range(1, 99), 3))")
    assert cli(*command).status == 0
    assert cli(*command, "--validator=valid.py").json["covered"]["stages"] == {"findings": 1}


def test_answer_files_take_the_place_of_a_reference(cli, folder):
    written(folder, "1.in", TIE["input"])
    written(folder, "1.ans", TIE["expected"])
    ran = cli("stress", "ties.py", "--tests=.", "--json")
    assert (ran.json["status"], ran.json["counterexample"]) == ("wrong-answer", TIE)


def test_values_shrink_towards_zero():
    report = stress(
        lambda text: int(text) < 0,
        ref=lambda _: False,
        gen=lambda rng: rng.randint(-(10**9), 10**9),
        seed=1,
    )
    assert report.counterexample == "-1\n"


def test_none_rejects_unless_the_function_only_asserts():
    def asserts(text):
        assert len(text.split()[0]) == 3

    for validator in asserts, lambda text: re.fullmatch(r"\d{3}\n", text), THREE_DIGITS.fullmatch:
        report = stress(str, ref=lambda _: "x", validator=validator, tests=["987\n"])
        assert len(report.counterexample) == 4


def test_a_silent_reference_gets_a_warning_and_a_deep_one_has_room(folder):
    report = stress(lambda _: "", ref=lambda _: "", gen=array, cases=5)
    assert "the reference printed nothing" in report.warnings[0]
    written(folder, "deep.py", "f = lambda n: n and 1 + f(n - 1)\nprint(f(int(input())))")
    report = stress(str, ref="deep.py", tests=["1\n", "50000\n"])
    assert (report.passed, report.warnings) == (True, ())


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_python_generators_choices_are_shrunk(seed):
    report = stress("ties.py", ref="brute.py", gen="fixed.py", seed=seed, shrink_seconds=60)
    assert report.counterexample == TIE["input"]


@pytest.mark.slow
def test_sizes_reach_both_ends_also_inside_a_word(folder):
    written(folder, "n.py", "import sys\nprint(sys.argv[1][2:])")
    for end in 3, 10**9:
        wrong_there = lambda text, end=end: int(text) == end  # noqa: E731
        report = stress(wrong_there, ref=lambda text: False, gen="n.py n={3..1e9}", cases=200)
        assert report.counterexample == f"{end}\n"
    report = stress(lambda text: int(text) > 5000, ref=lambda _: False, gen="n.py n={3..1e9}")
    assert report.counterexample == "5001\n"


def test_a_given_file_is_cut_only_with_a_validator(cli):
    big = f"900\n{' '.join(str(1 + 7919 * n % 899) for n in range(900))}\n"
    Path("big.in").write_text(big, "utf-16", newline="\r\n")
    command = "stress", "ties.py", "--ref=brute.py", "--tests=big.in", "--shrink-seconds=60"
    assert cli(*command, "--json").json["counterexample"]["input"] == big
    assert "with --input or --validator" in cli(*command).out
    assert cli(*command, "--validator=valid.py", "--json").json["counterexample"] == TIE


@pytest.mark.slow
def test_functions_will_do_for_every_part():
    report = stress(
        lambda text: total(text) % 2**20,
        ref=total,
        gen=array,
        validator=is_array,
        checker=lambda given, output, answer: int(output) == int(answer),
        seed=1,
    )
    assert (report.status, total(report.counterexample)) == ("wrong-answer", 2**20)
    assert len(values(report.counterexample)) <= 2


@pytest.mark.slow
def test_any_jobs_and_a_checkpoint_meet_the_same_inputs(folder):
    how = {"ref": total, "gen": array, "seed": 4}
    whole = stress(total, cases=120, **how).as_json()["covered"]
    stress(total, cases=50, checkpoint="run", **how)
    assert stress(total, cases=120, checkpoint="run", jobs=2, **how).as_json()["covered"] == whole
    assert json.loads(Path("run").read_text())["units"] == 120


def test_a_generator_that_never_varies_is_one_case(folder):
    written(folder, "same.py", "print('1\\n5')")
    report = stress("brute.py", ref="brute.py", gen="same.py")
    assert (report.passed, report.cases) == (True, 1)
    assert "prints the same input" in report.warnings[0]


def test_a_seed_that_is_fixed_in_the_source_gives_way(folder):
    written(folder, "seeded.py", "import random\nrandom.seed(1)\n" + FILES["fixed.py"])
    assert stress("ties.py", ref="brute.py", gen="seeded.py").counterexample == TIE["input"]


@pytest.mark.parametrize(
    ("got", "tolerance", "passes"),
    [("0.5  \n\n x", None, True), ("0.50 x", None, False), ("0.5001 x", 1e-3, True)],
)
def test_tokens_and_a_tolerance(got, tolerance, passes):
    report = stress(lambda _: got, ref=lambda _: "0.5 x", tests=["1\n"], tolerance=tolerance)
    assert report.passed == passes


def test_the_first_difference_is_marked_however_far_in():
    def table(text, odd=""):
        return "\n".join(" ".join(["123"] * 99 + [f"4{odd * (n == 500)}"]) for n in range(999))

    text = str(stress(lambda text: table(text, "\x1b"), ref=lambda t: table(t), tests=["1\n"]))
    lines = text.splitlines()
    marked = [lines[at - 1][line.index("^") :] for at, line in enumerate(lines) if "^" in line]
    assert marked == ["4", "4\\x1b"]
    assert "line 501, token 100" in text
    assert len(text) < 3000


@pytest.mark.parametrize(("status", "verdict"), [(0, 0), (1, 1), (2, 1), (3, 2), (8, 1)])
def test_a_checker_as_in_testlib_needs_no_reference(cli, folder, status, verdict):
    files = "[open(path).read() for path in sys.argv[1:]]"
    written(
        folder,
        "check.py",
        f"import sys\nassert {files} == ['1\\n5\\n', '0\\n', '']\nexit({status})",
    )
    ran = cli("stress", "brute.py", "--checker=check.py", "--tests=-", stdin="1\n5\n")
    assert ran.status == verdict


@pytest.mark.parametrize(
    ("option", "source", "role", "saves"),
    [
        ("--ref", "n = int(input())\nassert n < 3\nprint(0)", "reference", True),
        ("--ref", "def (", "reference", False),
        ("--ref", "open('cows.out', 'w').write('0')", "reference", True),
        (
            "--ref",
            "from threading import *\nThread(target=lambda: 1 / 0).start()",
            "reference",
            True,
        ),
        ("--ref", "import time\ntime.sleep(99 * (input() == '3'))\nprint(0)", "reference", True),
        ("--ref", "n = input()\nwhile n == '3': pass\nprint(0)", "reference", True),
        ("--gen", "print(1)\n1 / 0", "generator", True),
        ("--gen", "print('2\\n5')", "generator", True),
        ("--validator", "import absent", "validator", True),
        ("--checker", "import os\nos.abort()", "checker", True),
    ],
)
def test_a_helper_at_fault_is_named_and_the_solution_is_not(
    cli, folder, option, source, role, saves
):
    written(folder, "zero.py", "print(0)")
    written(folder, "bad.py", source)
    parts = {"--ref": "zero.py", "--gen": SIZED, "--validator": "valid.py", option: "bad.py"}
    ran = cli("stress", "zero.py", *(f"{k}={v}" for k, v in parts.items()), "--seed=1", "--json")
    assert (ran.status, ran.json["culprit"]) == (2, {"role": role, "program": "bad.py"})
    assert f"the {role} bad.py is at fault" in ran.err
    assert len(list(folder.glob("darkgrid-findings/*.in"))) == saves


@pytest.mark.slow
@pytest.mark.parametrize("crashes", [False, True])
def test_a_slow_brute_force_caps_the_comparison_and_no_more(monkeypatch, crashes):
    monkeypatch.setattr("darkgrid.problems.programs.load.LEAST_REFERENCE_SECONDS", 0.2)

    def brute(text):
        while len(values(text)) > 20 or time.process_time() < 0.001 * len(values(text)):
            pass
        return total(text)

    def fast(text):
        return total(text) // (not crashes or len(values(text)) < 100)

    report = stress(fast, ref=brute, gen=array, seed=1, cases=60, time_limit=0.4, shrink_seconds=1)
    assert report.status == ("crash" if crashes else "passed")
    assert "the reference is too slow for big inputs" in report.warnings[0]


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"ref": "brute.py"}, "no inputs to try"),
        ({"ref": "brute.py", "gen": "gen.py {n}"}, "is no placeholder"),
        ({"ref": "brute.py", "gen": "gen.py {9..1}"}, "from low to high"),
        ({"ref": "absent.py", "gen": SIZED}, "--ref absent.py: cannot read it"),
        ({"ref": "brute.py", "validator": "valid.py", "tests": ["5\n1\n"]}, "valid.py rejects it"),
    ],
)
def test_bad_input(parts, said):
    with pytest.raises(InputError, match=said):
        stress("ties.py", **parts)
