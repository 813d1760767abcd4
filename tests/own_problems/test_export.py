import subprocess
import sys

import pytest

from darkgrid.generators.darkness.sampling import sample
from darkgrid.impls.darkness import Case, solve
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import Format, check_writable, read_cases, write_cases
from darkgrid.problems.icpc.package import read_package
from darkgrid.problems.programs.matching import Matching

CASES = [sample(1, at, size).case for at, size in enumerate(["tiny", "small"] * 3 + ["max"])]


def export(cases, folder, **options):
    write_cases([(case, solve(case, "sets").verdict) for case in cases], "icpc", folder, **options)
    return read_package(folder)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def command(program, folder):
    if program.suffix == ".py":
        return [sys.executable, "-S", program]
    subprocess.run(["g++", program, "-o", folder / "a.out"], check=True)
    return [folder / "a.out"]


def run(words, data):
    return subprocess.run(words, input=data, capture_output=True)


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return export(CASES, tmp_path_factory.mktemp("export") / "darkness")


def test_it_reads_back(package):
    assert (package.time_limit, package.memory_limit, package.notes) == (2, 256, ())
    records = [record for test in package.tests for record in read_cases(test.input)]
    assert [record.value for record in records[2:-2]] == CASES
    for test, record in zip(package.tests, records, strict=True):
        assert test.answer.read_text() == solve(record.value, "sets").verdict + "\n"


@pytest.mark.parametrize("suffix", [".py", pytest.param(".cpp", marks=pytest.mark.needs("g++"))])
def test_each_submission_gets_its_verdict_with_or_without_the_cases(package, tmp_path, suffix):
    submissions = [each for each in package.submissions if each.path.suffix == suffix]
    assert {each.is_right for each in submissions} == {True, False}
    for submission in submissions:
        words, statuses = command(submission.path, tmp_path), {}
        for test in package.tests:
            ran = run(words, test.input.read_bytes())
            assert ran.returncode == 0
            wrong = Matching().first_difference(ran.stdout.decode(), test.answer.read_text())
            statuses[test.name] = "wrong-answer" if wrong else "passed"
        fixed = {name: status for name, status in statuses.items() if "case-" not in name}
        assert (submission.complaint(statuses), submission.complaint(fixed)) == (None, None)


def test_the_validator_accepts_the_tests_and_nothing_loose(package, tmp_path):
    words = command(package.input_validators[0], tmp_path)
    assert {run(words, test.input.read_bytes()).returncode for test in package.tests} == {42}
    for text in [
        *("", "1\nAB\n1\nR", "1\nAB\n1\nR\n\n", "1\r\nAB\r\n1\r\nR\r\n", "01\nAB\n1\nR\n"),
        *("1\nAB \n1\nR\n", "1\nAB\n0\n", "1\nAB\n2\nR\n", "2\nAB\n.\n1\nR\n", "1\nABA\n1\nR\n"),
        *("1\nA.\n1\nR\n", "1\nA.#B\n1\nR\n", "1\nAB\n1\nL\n", "1\n#AB\n1\nL\n", "1\nAé\n1\nR\n"),
        f"1\nAB{'.' * 49}\n1\nR\n",
        f"1\nAB\n1\nR{'LR' * 25}\n",
        "51\nAB\n" + "..\n" * 50 + "1\nR\n",
    ]:
        assert run(words, text.encode()).returncode == 43, text


def test_no_input_is_written_twice(tmp_path):
    a_sample = Case(["A.B"], ["R"])
    package = export([CASES[0], a_sample, CASES[0], CASES[1]], tmp_path / "darkness")
    inputs = [test.input.read_bytes() for test in package.tests]
    assert len(inputs) == len(set(inputs)) == 6


@pytest.mark.parametrize(
    ("mine", "force", "message"),
    [
        ("problem.yaml", False, "exists already"),
        ("data/secret/case-002.ans", False, "exists already"),
        ("submissions", True, "this is a file"),
        ("data/secret/case-002.ans/inner", True, "this is a folder"),
    ],
)
def test_a_clash_changes_nothing(tmp_path, mine, force, message):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=message):
        export(CASES[:2], tmp_path, force=force)
    assert contents(tmp_path) == before


def test_a_package_is_overwritten_only_with_force(tmp_path):
    export(CASES[:1], tmp_path)
    with pytest.raises(InputError, match="--force"):
        check_writable(Format.ICPC, tmp_path)
    [record] = read_cases(export(CASES[1:2], tmp_path, force=True).tests[2].input)
    assert record.value == CASES[1]


def test_the_commands_write_a_package(cli, tmp_path):
    assert cli("corpus", "export", "--format", "icpc", "--out", "darkness").status == 0
    assert len(read_package(tmp_path / "darkness").tests) > 50
    assert "name the folder" in cli("generate", "--format", "icpc").err


@pytest.mark.parametrize(("name", "warned"), [("darkness2", False), ("My-Set", True)])
def test_a_name_that_a_judge_would_refuse_gets_a_warning(tmp_path, caplog, name, warned):
    export(CASES[:1], tmp_path / name)
    assert ("rename the folder" in caplog.text) == warned
