"""Small packages through `grade` and `stress`, one clause of the format at a time."""

import shutil
from pathlib import Path

import pytest

CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 9}\n"
CUSTOM = "validation: custom\nlimits: {time_limit: 9}\n"
TWICE = "print(2 * int(input()))\n"
SMALLEST = {
    "problem.yaml": CURRENT,
    "data/secret/1.in": "3\n",
    "data/secret/1.ans": "6\n",
    "input_validators/valid.py": "exit({True: 42}[0 < int(input()) < 100])\n",
    "submissions/accepted/twice.py": TWICE,
}
SAME = "import sys\nexit(42 if input() == open(sys.argv[2]).read().strip() else 43)\n"
BUSY = "import time\nwhile time.process_time() < {}: pass\n" + TWICE


def write(folder, files):
    for name, text in files.items():
        if text is not None:
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text)


@pytest.fixture
def grade(cli):
    """Grade the smallest package with these files added; None removes one."""

    def run(files, *options):
        write("p", SMALLEST | files)
        return cli("grade", "--problem=p", "--json", *options)

    return run


def flagged(ran):
    return {Path(name).name: why for name, why in ran.json["flagged"].items()}


def test_any_crash_of_a_validator_marks_a_test_that_then_blames_nobody(grade):
    ran = grade({"data/secret/0.in": "100\n", "data/secret/0.ans": "wrong\n"})
    assert (ran.status, list(ran.json["illegal"]), flagged(ran)) == (1, ["secret/0"], {})
    assert list(ran.json["solutions"].values()) == [["unjudged", "passed"]]
    assert ran.json["warnings"] == []


def test_an_answer_may_be_a_hint_and_then_no_new_input_is_judged(grade, cli):
    hinted = SAME.replace("read().strip()", "read().split()[1]")
    files = {"data/secret/1.ans": "best 6\n", "output_validator/check.py": hinted}
    assert grade(files).status == 0
    assert grade(files, "--ref=p/submissions/accepted/twice.py").status == 0
    write(".", {"gen.py": "print(5)"})
    ran = cli("stress", "p/submissions/accepted/twice.py", "--problem=p", "--gen=gen.py")
    assert (ran.status, "no new input can be judged" in ran.err) == (2, True)


def test_the_validators_are_put_to_their_own_tests(grade):
    files = {"data/invalid_input/big.in": "100\n", "data/invalid_input/fine.in": "9\n"}
    for folder in "valid_output", "invalid_output":
        for name, output in ("right", "6"), ("wrong", "7"):
            texts = {"in": "3", "ans": "6", "out": output}
            files |= {f"data/{folder}/{name}.{ending}": texts[ending] for ending in texts}
    files |= {"data/sample/1.in": "3\n", "data/sample/1.ans": "6\n", "data/sample/1.out": "5\n"}
    ran = grade(files)
    expected = {"invalid_input/fine", "valid_output/wrong", "invalid_output/right", "sample/1"}
    assert (ran.status, set(ran.json["misjudged"])) == (1, expected)


def test_programs_start_at_their_entry_point_among_their_own_files(grade):
    by_table = "print(int(open('factor.txt').read()) * int(input()))\n"
    ran = grade(
        {
            "input_validators/most/__main__.py": "exit(42 + (input() > open('most.txt').read()))",
            "input_validators/most/most.txt": "9",
            "submissions/accepted/usual/__main__.py": by_table,
            "submissions/accepted/usual/factor.txt": "2",
            "submissions/accepted/usual/main.py": "print(0)",
            "submissions/accepted/named/main.py": "print(0)",
            "submissions/accepted/named/start.py": TWICE,
            "submissions/accepted/lost/main.py": TWICE,
            "submissions/submissions.yaml": "accepted/{named,lost}: {entrypoint: start.py}",
        }
    )
    assert (list(flagged(ran)), ran.json["illegal"]) == (["lost"], {})


def test_constants_are_filled_in(grade):
    ran = grade(
        {
            "problem.yaml": CURRENT + "constants: {k: 2, most: {value: 2, tex: two}}",
            "submissions/accepted/twice.py": "print({{k}} * int(input()))\n",
            "input_validators/valid.py": "import sys\nexit(42 + (input() > sys.argv[1]))\n",
            "data/secret/test_group.yaml": "input_validator_args: ['{{most.value}}']",
            "data/secret/2.in": "1\n",
            "data/secret/2.ans": "2\n",
        }
    )
    assert (list(ran.json["illegal"]), flagged(ran)) == (["secret/1"], {})


def test_the_language_key_and_the_limits_on_code_hold(grade):
    ran = grade(
        {
            "problem.yaml": CURRENT.replace("}", ", code: 1}") + "languages: [python3]",
            "submissions/accepted/long.py": TWICE + "#" * 1024,
            "submissions/accepted/odd.js": TWICE,
            "submissions/submissions.yaml": "accepted/odd.js: {language: python3}",
        }
    )
    assert flagged(ran) == {"long.py": "it has 1.0 KiB of code, and limits.code is 1"}
    ran = grade({"problem.yaml": CURRENT + "languages: cpp"})
    assert flagged(ran)["twice.py"] == "it is in python3, and languages allows only cpp"


def test_python_2_is_never_run_as_python_3(grade):
    old = "print 2 * int(raw_input())\n"
    files = {"plain.py": old, "marked.py": f"#!/usr/bin/env pypy\n{old}", "ending.py2": old}
    files = {f"submissions/accepted/{name}": text for name, text in files.items()}
    ran = grade(files | {"problem.yaml": "limits: {time_limit: 9}"})
    assert (ran.status, flagged(ran)) == (0, {})
    assert len(ran.json["warnings"]) <= 2  # They are neither judged nor the reference.


def test_a_build_may_record_its_own_folder(grade):
    build = """printf '#!/bin/sh\\nexec python3 %s/same.py "$@"' "$PWD" > run; chmod +x run"""
    files = {"output_validator/build": f"#!/bin/sh\n{build}\n", "output_validator/same.py": SAME}
    assert [grade(files).status, grade(files).status] == [0, 0]


def test_an_output_validator_is_held_to_its_own_time(grade):
    limits = CURRENT.replace("}", ", validation_time: 0.1}")
    ran = grade({"problem.yaml": limits, "output_validator/check.py": "while True: pass"})
    assert (ran.status, "the limit is 0.1 s" in ran.err) == (2, True)


def test_submissions_near_the_time_limit_get_a_warning(grade):
    limits = "{time_limit: 1, time_multipliers: {ac_to_time_limit: 20, time_limit_to_tle: 20}}"
    ran = grade(
        {
            "problem.yaml": f"problem_format_version: 2025-09\nlimits: {limits}",
            "submissions/accepted/twice.py": BUSY.format(0.1),
            "submissions/time_limit_exceeded/near.py": BUSY.format(1.1),
        }
    )
    tight, loose = ran.json["warnings"]
    assert (ran.status, "tight: accepted/twice.py" in tight, "near.py" in loose) == (0, True, True)


@pytest.mark.slow
def test_stress_and_grade_derive_the_same_limits(grade, cli):
    limits = "limits: {time_resolution: 3, memory: 64}"
    write("p", SMALLEST | {"problem.yaml": f"problem_format_version: 2025-09\n{limits}"})
    assert "The limits: 3 s and 64 MB" in cli("grade", "--problem=p").out
    write(".", {"slow.py": BUSY.format(2.1), "big.py": "a = bytearray(b'x') * 10**8"})
    assert cli("stress", "slow.py", "--problem=p").status == 0
    assert "the limit is 64 MB" in cli("stress", "big.py", "--problem=p").out


def test_a_generator_stands_in_for_absent_tests(grade, cli):
    files = {"data/secret/1.in": None, "data/secret/1.ans": None, "generators/generators.yaml": ""}
    assert "BAPCtools" in grade(files).err
    write(".", {"gen.py": "import random\nprint(random.randint(1, 9))", "add.py": "print(2)"})
    ran = cli("stress", "add.py", "--problem=p", "--gen=gen.py", "--json")
    assert ran.json["counterexample"] == {"input": "2\n", "expected": "4\n"}


def test_a_zipped_package_opens(cli):
    write("p", SMALLEST)
    shutil.make_archive("p", "zip", ".", "p")
    assert cli("grade", "--problem=p.zip", "--json").json["places"] == ["secret/1"]
    assert "nor a usable zip" in cli("grade", "--problem=p/problem.yaml").err


GUESSING = """import sys
secret = int(open(sys.argv[1]).read())
for _ in range(7):
    guess = int(sys.stdin.readline() or -1)
    print("=" if guess == secret else "<" if secret < guess else ">", flush=True)
    if guess == secret:
        exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("too many guesses")
exit(43)
"""
HALVING = """low, high = 1, {}
while (said := input(str(middle := (low + high) // 2) + "\\n")) != "=":
    low, high = (low, middle - 1) if said == "<" else (middle + 1, high)
"""
INTERACTIVE = {
    "problem.yaml": CURRENT + "type: interactive",
    "output_validator/guess.py": GUESSING,
    "submissions/accepted/twice.py": None,
    "submissions/accepted/halving.py": HALVING.format(99),
    "submissions/wrong_answer/short.py": HALVING.format(90),
}


@pytest.mark.slow
def test_an_interactive_package_is_stressed_graded_and_completed(grade, cli):
    assert list(flagged(grade(INTERACTIVE))) == ["short.py"]
    inputs = "--input=n where 1 <= n <= 99"
    ran = cli("stress", "p/submissions/wrong_answer/short.py", "--problem=p", inputs, "--json")
    assert (ran.json["status"], ran.json["counterexample"]["input"]) == ("wrong-answer", "91\n")
    assert "too many guesses" in ran.json["detail"]
    assert grade(INTERACTIVE, inputs, "--complete=p/data/secret", "--seconds=60").json["added"] == 1
    assert grade(INTERACTIVE).status == 0
