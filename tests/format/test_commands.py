"""`--input` and `--samples` from the command line, and `darkgrid.inputs` from Python."""

import shlex
from pathlib import Path

import pytest
from hypothesis import find, settings

import darkgrid
from tests.format.examples import parsed

FORMAT = "n; a[n] where 2 <= n <= 50; 1 <= a_i <= 100"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
FILES = {
    "right.py": READ + "print(sum(a[i] > a[j] for j in range(n) for i in range(j)))",
    "ties.py": READ + "print(sum(a[i] + (i + 1 == j) > a[j] for j in range(n) for i in range(j)))",
    # It has a random source of its own, so that its draws cannot be replayed and shrunk.
    "gen.py": "import hashlib, sys\n"
    "bytes = hashlib.sha512(sys.argv[1].encode()).digest()\n"
    "n = 12 + bytes[0] % 20\nprint(n)\nprint(*(1 + each % 40 for each in bytes[1 : n + 1]))",
    "samples/1.in": "3\n5 1 4\n",
    "samples/1.ans": "2\n",
    "samples/2.in": "6\n2 7 1 8 3 8\n",
    "samples/2.out": "4\n",
}


@pytest.fixture
def stress(cli):
    Path("samples").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text)
    return lambda solution, *options: cli(
        "stress", solution, "--ref=right.py", "--seed=1", *options
    )


def test_a_declared_format_finds_the_smallest_legal_input(stress):
    ran = stress("ties.py", "--input", FORMAT, "--json")
    assert ran.status == 1
    assert ran.json["counterexample"] == {"input": "2\n1 1\n", "expected": "0\n"}
    assert (ran.json["legal"], ran.json["input_format"]) == ("validated", FORMAT)


def test_a_right_solution_passes_with_a_format_in_a_file(stress):
    Path("format.txt").write_text("n\na[n]  # The values.\nwhere 2 ≤ n ≤ 50\n1 ≤ aᵢ ≤ 10²\n")
    ran = stress("right.py", "--input=format.txt", "--samples=samples", "--cases=30", "--json")
    assert (ran.status, ran.json["status"], ran.json["cases"]) == (0, "passed", 30)


def test_samples_give_a_counterexample_that_is_labelled_as_a_guess(stress):
    report = stress("ties.py", "--samples=samples", "--json").json
    assert report["counterexample"]["input"] == "2\n1 1\n"
    assert report["legal"] == "assumed"
    assert report["input_format"] == "n; a[n] where 1 <= n, a_i <= 10"


def test_the_inferred_format_is_printed_as_an_option_to_paste(stress):
    ran = stress("ties.py", "--samples=samples")
    assert "n = 2, and no sample has n below 3" in ran.out
    line = next(line for line in ran.out.splitlines() if "--input '" in line)
    option = shlex.split(line[line.index("--input") :])
    report = stress("ties.py", *option, "--out=other", "--json").json
    assert (report["counterexample"]["input"], report["legal"]) == ("2\n1 1\n", "validated")


def test_a_sample_that_fails_is_labelled_as_given(stress):
    Path("samples/1.in").write_text("2\n1 1\n")
    Path("samples/1.ans").write_text("0\n")
    report = stress("ties.py", "--samples=samples", "--json").json
    assert (report["counterexample"]["input"], report["legal"]) == ("2\n1 1\n", "given")


def test_a_sample_that_breaks_the_declared_format_is_an_error(stress):
    ran = stress("right.py", "--samples=samples", "--input=n; a[n] where 1 <= a_i <= 7")
    assert ran.status == 2
    assert all(part in ran.err for part in ("2.in", "line 2", "a_i <= 7"))


def test_a_generator_without_a_validator_also_gets_a_smaller_input(stress):
    report = stress("ties.py", "--gen=gen.py {seed}", "--json").json
    assert report["legal"] == "generated"
    assert int(report["counterexample"]["input"].split()[0]) >= 12
    assert report["smaller"] == {"input": "2\n1 1\n", "expected": "0\n"}


def test_generate_writes_legal_inputs_and_repeats_them_for_a_seed(cli):
    texts = []
    for folder in "one", "other":
        ran = cli("generate", "--input", FORMAT, "--count=6", "--seed=1", "--out", folder)
        assert ran.status == 0
        texts.append([path.read_text() for path in sorted(Path(folder).glob("*.in"))])
    assert texts[0] == texts[1]
    assert [parsed(FORMAT).check(text) for text in texts[0]] == [None] * 6


def test_generate_prints_an_input(cli):
    ran = cli("generate", "--input", "n; a[n] where n = 3; a_i = 7", "--count=1")
    assert (ran.status, ran.out) == (0, "3\n7 7 7\n")


def test_the_strategy_takes_a_file(tmp_path):
    (tmp_path / "format.txt").write_text(FORMAT)
    strategy = darkgrid.inputs(tmp_path / "format.txt")
    quick = settings(database=None, derandomize=True)
    assert find(strategy, lambda text: len(text.split()) > 3, settings=quick) == "3\n1 1 1\n"


@pytest.mark.parametrize(
    ("notation", "complaint"),
    [
        ("n; a[m]", "--input:1:6: the layout has no `m`"),
        ("t; repeat t { n } where sum of n <= 9", "write `sum(n)`"),
        ("n where 5 <= n <= 3", "no input can satisfy `5 <= n <= 3`"),
        ("repeat 1 { " * 6 + "a" + " }" * 6, "at most 5 deep"),
        ("n; a[n] where n >= 1e9", "too large"),
        ("n where n <= __import__('os').getpid()", "--input:1:"),
        ("missing.txt", "there is no such file"),
    ],
)
def test_a_bad_format_is_refused(stress, notation, complaint):
    ran = stress("right.py", "--input", notation)
    assert (ran.status, ran.out) == (2, "")
    assert complaint in ran.err


@pytest.mark.needs("g++")
def test_an_input_that_takes_a_cpp_reference_out_of_bounds_is_not_reported(cli):
    """Both programs are right while n is at most 4, as it is in the samples."""
    Path("samples").mkdir()
    for n, answer in (2, 4), (3, 9), (4, 16):
        Path(f"samples/{n}.in").write_text(f"{n}\n")
        Path(f"samples/{n}.ans").write_text(f"{answer}\n")
    Path("square.py").write_text("print(int(input()) ** 2)")
    Path("table.cpp").write_text(
        "#include <cstdio>\nint table[] = {0, 1, 4, 9, 16};\n"
        'int main() { int n; scanf("%d", &n); printf("%d", table[n]); }'
    )
    options = "--ref=table.cpp", "--samples=samples", "--seed=1", "--cases=400", "--json"
    report = cli("stress", "square.py", *options).json
    assert report["status"] == "passed"
    assert "a sanitizer stops the reference on it" in str(report["covered"]["unjudged"])


@pytest.mark.slow
def test_a_brute_force_that_loops_up_to_n_is_still_compared_on_small_numbers(cli):
    read = "n, k = map(int, input().split())\n"
    Path("loop.py").write_text(read + "print(sum(i % k == 0 for i in range(1, n + 1)))")
    Path("wrong.py").write_text(read + "print((n - 1) // k)")
    Path("right.py").write_text(read + "print(n // k)")
    options = "--ref=loop.py", "--input=n k where 1 <= k <= n <= 1e18", "--seed=1", "--json"
    report = cli("stress", "right.py", *options, "--cases=100").json
    assert report["status"] == "passed"
    assert 0 < report["covered"]["uncompared"] < 90
    assert cli("stress", "wrong.py", *options).json["counterexample"]["input"] == "1 1\n"
