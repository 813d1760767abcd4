"""Packages, and sets of .in files, through `grade` and `stress`."""

import shutil
from pathlib import Path

import pytest

from tests.stress.samples import EXAMPLES, written

GEN = f"{EXAMPLES}/any/gen.py {{seed}} {{1..1000}}"
TIES, OVERFLOW = (f"p/submissions/wrong_answer/{name}" for name in ("ties.py", "overflow.cpp"))
pytestmark = pytest.mark.needs("g++")


@pytest.fixture(autouse=True)
def package(tmp_path):
    return shutil.copytree(EXAMPLES / "inversions", tmp_path / "p")


@pytest.mark.slow
def test_wrong_submissions_that_get_through_are_flagged_and_given_a_test(cli):
    command = "grade", "--problem=p", "--json", "--jobs=2"
    ran = cli(*command, "--gen", GEN, "--complete=p/data/secret", "--seconds=60")
    assert (ran.status, ran.json["added"]) == (1, 2)
    assert sorted(ran.json["uncaught"]) == sorted(ran.json["flagged"]) == [OVERFLOW, TIES]
    assert ran.json["solutions"][TIES] == ["passed"] * 5
    again = cli(*command)
    assert (again.status, again.json["cases"], again.json["uncaught"]) == (0, 7, [])


def test_without_a_generator_the_tests_are_edited(cli, package):
    Path(OVERFLOW).unlink()
    assert "gives wrong-answer" in cli("grade", "--problem=p", "--complete=new", "--seconds=60").out
    assert [path.read_text() for path in sorted(Path("new").iterdir())] == ["0\n", "2\n1 1\n"]


def test_cut_down_tests_are_edited_too(cli, package):
    for path in OVERFLOW, TIES, *package.glob("data/secret/1-*"):
        Path(path).unlink()
    brute = (package / "submissions/accepted/brute.py").read_text()
    written(package, "submissions/wrong_answer/lone.py", f"{brute}if len(a) == 1: print(1)")
    assert cli("grade", "--problem=p", "--complete=new", "--format=oj", "--seconds=60").status == 1
    assert [path.read_text() for path in sorted(Path("new").iterdir())] == ["1\n1\n", "0\n"]


def test_an_accepted_submission_is_no_reference_if_it_fails_a_test(cli, package):
    written(package, "submissions/accepted/a.cpp", '#include <cstdio>\nint main() { puts("0"); }')
    ran = cli(
        "stress", "p/submissions/accepted/brute.py", "--problem=p", "--gen", GEN, "--cases=20"
    )
    assert (ran.status, "a.cpp is not the reference: it fails sample/1" in ran.err) == (0, True)


def test_a_test_on_which_accepted_submissions_differ_is_not_written(cli, package):
    Path(OVERFLOW).unlink()
    shutil.copy(TIES, package / "submissions/accepted")
    said = cli("grade", "--problem=p", "--gen", GEN, "--complete=new", "--seconds=2", "--json").json
    assert (said["added"], Path("new").exists()) == (0, False)
    assert "accepted/ties.py disagrees with the reference" in said["warnings"][0]


def test_an_unfiled_submission_has_no_say_in_a_new_test(cli, package):
    Path(OVERFLOW).unlink()
    (package / "submissions/other").mkdir()
    shutil.copy(TIES, package / "submissions/other")
    assert cli("grade", "--problem=p", "--gen", GEN, "--complete=new", "--json").json["added"] == 1


def test_the_output_limit_holds(cli, package):
    written(package, "problem.yaml", "name: Inversions\nlimits: {output: 1}\n")
    ran = cli("stress", written(Path(), "a.py", "print(' ' * 2**20)"), "--problem=p", "--json")
    assert (ran.json["status"], ran.json["detail"][:20]) == ("crash", "it printed over 1 MB")


def test_a_set_is_never_written_over_itself_and_leftovers_are_named(cli, caplog):
    cli("generate", "--count=3", "--seed=1", "--format=icpc", "--out=dark")
    for more in ["--complete=dark"], ["--write=dark/data/secret"], ["--write=a", "--complete=a"]:
        assert cli("grade", "dark/data", *more, "--format=icpc", "--force").status == 2
    cli("generate", "--count=2", "--seed=1", "--format=icpc", "--out=dark", "--force")
    assert "still holds 1 earlier case, from case-003.in on" in caplog.text


def test_misfiled_broken_and_foreign_submissions_and_an_illegal_test(cli, package):
    accepted = package / "submissions/accepted"
    written(accepted, "zero.py", "print(0)")
    written(accepted, "broken.py", "def (")
    written(accepted, "other.hs", "main = print 0")
    written(package / "data/secret", "bad.in", "1\n0\n")
    written(package / "data/secret", "bad.ans", "0\n")
    said = cli("grade", "--problem=p", "--json").json
    flagged = {Path(path).name for path in said["flagged"]}
    assert flagged >= {"zero.py", "broken.py"}
    assert "other.hs" not in flagged
    assert "other.hs is not judged" in "".join(said["warnings"])
    assert list(said["illegal"]) == ["secret/bad"]


def test_stress_takes_its_parts_from_a_package(cli):
    assert cli("stress", TIES, "--problem=p", "--json").json["covered"]["stages"] == {"corpus": 5}
    ran = cli("stress", TIES, "--problem=p", "--gen", GEN, "--json")
    assert ran.json["counterexample"] == {"input": "2\n1 1\n", "expected": "0\n"}


def test_an_output_validator_decides(cli, package):
    with (package / "problem.yaml").open("a") as file:
        file.write("validation: custom\nvalidator_flags: 1000000\n")
    (checker := package / "output_validators/near").mkdir(parents=True)
    near = "abs(int(input()) - int(open(sys.argv[2]).read())) < int(sys.argv[4])"
    written(checker, "near.py", f"import sys\nsys.exit(42 if {near} else 43)")
    for text, status in ("print(1)", 0), ("print(-10**7)", 1):
        assert cli("stress", written(Path(), "a.py", text), "--problem=p").status == status


def test_a_multi_pass_problem_is_refused_and_never_misjudged(cli, package):
    with (package / "problem.yaml").open("a") as file:
        file.write("validation: custom multi-pass\n")
    for command in ["grade"], ["stress", TIES], ["bench"]:
        ran = cli(*command, "--problem=p")
        assert (ran.status, ran.out, "multi-pass" in ran.err) == (2, "", True)


def test_a_folder_of_in_files_is_graded_and_finished(cli, package):
    secret = package / "data/secret"
    shutil.copy(secret / "4-mixed.in", secret / "again.in")
    written(secret, "1-single.ans", "9\n")
    parts = "--ref", "p/submissions/accepted/brute.py", "--gen", GEN
    said = cli("grade", secret, *parts, "--against", TIES, "--write=done", "--json").json
    assert [len(said["wrong"]), len(said["duplicates"]), said["written"]] == [1, 1, 5]
    again = cli("grade", "done", *parts, "--against", TIES, "--strict")
    assert (again.status, "Catches 1 of 1 solution." in again.out) == (0, True)


def test_a_finished_darkness_package_reads_back(cli):
    said = cli("grade", "-", "--write=dark", "--format=icpc", "--json", stdin="AB\nR\nAB\nR\n").json
    assert said["written"] < 25
    ran = cli("grade", "--problem=dark", "--json", "--jobs=2")
    assert (ran.status, ran.json["flagged"], len(ran.json["solutions"])) == (0, {}, 5)


@pytest.mark.slow
@pytest.mark.parametrize("judge", ["--tolerance=1e-6", "--checker=check.py"])
def test_loose_programs_become_a_package_that_reads_back(cli, package, judge):
    written(
        Path(), "check.py", "import sys\nexit(len({int(open(p).read()) for p in sys.argv[2:]}) - 1)"
    )
    command = "grade", "p/data", "--ref=p/submissions/accepted/brute.py", judge, "--gen", GEN
    command += "--against", TIES, "--write=made", "--format=icpc", "--json"
    assert "needs --ref and --validator" in cli(*command).err
    assert cli(*command, "--validator", EXAMPLES / "any/valid.py").json["written"] == 6
    written(Path("made/data/secret"), "bad.in", "1\n0\n")
    written(Path("made/data/secret"), "bad.ans", "0\n")
    said = cli("grade", "--problem=made", "--json").json
    assert (said["cases"], said["flagged"], list(said["illegal"])) == (7, {}, ["secret/bad"])
    assert "wrong-answer" in said["solutions"]["made/submissions/wrong_answer/2-ties.py"]


@pytest.mark.slow
def test_a_package_is_written_as_a_copy_with_the_new_tests(cli):
    Path(OVERFLOW).unlink()
    cli("grade", "--problem=p", "--gen", GEN, "--write=copy", "--format=icpc")
    ran = cli("grade", "--problem=copy", "--json")
    assert (ran.status, ran.json["cases"], len(ran.json["solutions"])) == (0, 6, 4)
