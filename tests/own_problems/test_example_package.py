"""The example problem is as weak as it says, and no weaker."""

import subprocess
import sys
from pathlib import Path

import pytest

from darkgrid.problems.icpc.package import read_package

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(words, text=""):
    return subprocess.run(words, input=text, capture_output=True, text=True)


def command(program, folder):
    if program.suffix == ".py":
        return [sys.executable, "-S", program]
    subprocess.run(["g++", program, "-o", folder / program.stem], check=True)
    return [folder / program.stem]


@pytest.mark.needs("g++")
def test_each_program_fails_where_it_is_meant_to(tmp_path):
    package = read_package(EXAMPLES / "inversions")
    given = {test.input.read_text(): test.answer.read_text() for test in package.tests}
    falling = range(100_000, 99_000, -1)
    kinds = {
        "given": given,
        "tie": {"2\n1 1\n": "0\n"},
        "big": {f"1000\n{' '.join(map(str, falling))}\n": "49783833000\n"},
    }
    failures = {}
    for path in [*(each.path for each in package.submissions), *EXAMPLES.glob("any/[bf]*.*")]:
        words = command(path, tmp_path)
        failures[f"{path.parent.name}/{path.name}"] = [
            kind
            for kind, tests in kinds.items()
            if any(run(words, text).stdout != answer for text, answer in tests.items())
        ]
    assert failures == {
        "accepted/brute.py": [],
        "accepted/fenwick.cpp": [],
        "wrong_answer/neighbours.py": ["given", "big"],
        "wrong_answer/overflow.cpp": ["big"],
        "wrong_answer/ties.py": ["tie"],
        "any/brute.py": [],
        "any/fast.cpp": ["tie"],
    }


@pytest.mark.parametrize(
    ("validator", "legal"), [("any/valid.py", 0), ("inversions/input_validators/validate.py", 42)]
)
def test_the_validators_take_the_generator_to_its_limit(tmp_path, validator, legal):
    generate, validate = (command(EXAMPLES / name, tmp_path) for name in ("any/gen.py", validator))
    inputs = [run([*generate, "1", n]).stdout for n in ("1", "1000", "1001")]
    assert [run(validate, text).returncode for text in inputs] == [legal, legal, 1]
