"""A user's own programs, written as a package that works by itself."""

import shutil
from pathlib import Path

import pytest
import yaml

from darkgrid.problems.icpc.package import read_package
from tests.own_problems.test_package_judging import BUSY, GUESSING, HALVING, SMALLEST, TWICE, write

FILES = {"t/1.in": "3\n", "ref.py": TWICE, "valid.py": "assert 0 < int(input()) < 100\n"}
CPP = '#include <cstdio>\n{}\nint main() {{ int n; scanf("%d", &n); printf("%d", {}); }}\n'


@pytest.fixture
def export(cli):
    def run(files, *options):
        write(".", FILES | files)
        parts = "--ref=ref.py", "--validator=valid.py", "--time-limit=9", "--seconds=0.01"
        return cli("grade", "t", *parts, "--write=out", "--format=icpc", "--json", *options)

    return run


def names_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in Path(folder).rglob("*") if p.is_file())


def test_names_order_and_samples_are_kept(export):
    files = {"t/big one.in": "99\n", "t/group/2.in": "1\n", "t/sample2.in": "7\n", "s/a.in": "8\n"}
    ran = export(files, "--samples=s")
    tests = [test.name for test in read_package("out").tests]
    assert tests[:5] == [
        "sample/a",
        "sample/sample2",
        "secret/1",
        "secret/big_one",
        "secret/group/2",
    ]
    assert "t/sample2.in: by its name, it is a public sample" in ran.json["warnings"]


def test_no_secret_test_becomes_a_sample(export):
    ran = export({"t/2.in": "1\n"})
    assert (ran.status, names_in("out/data/sample")) == (0, [])
    assert "has no sample" in "".join(ran.json["warnings"])


def test_a_plain_folder_keeps_the_names_and_puts_new_tests_last(cli):
    write(
        ".",
        FILES | {"t/max.in": "4\n", "gen.py": "print(9)", "a.py": "print(min(8, 2*int(input())))"},
    )
    cli("grade", "t", "--ref=ref.py", "--gen=gen.py", "--against=a.py", "--write=out")
    assert names_in("out")[1::2] == ["1.in", "max.in", "zextra-01.in"]


def test_python_takes_along_its_imports_arguments_and_data(export, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    files = {
        "ref.py": "import sys, os\nsys.path.append(os.path.dirname(__file__) + '/lib')\n"
        "import algo\nprint(algo.twice(int(input())))\n",
        "lib/algo.py": "from numbers_of.mine import TWO\ntwice = lambda n: TWO * n\n",
        "site/numbers_of/mine.py": "TWO = 2\n",
        "valid.py": "import sys\n"
        "assert open('least.txt').read() < input() < open(sys.argv[1]).read()",
        "least.txt": "0",
        "limits/most.txt": "9",
        "check.py": "import sys\nassert sys.argv[1] == 'kind'\n",
    }
    ran = export(files, "--validator=valid.py limits/most.txt", "--checker=check.py kind")
    assert ran.status == 0, ran.err
    assert names_in("out/submissions/accepted/1-ref") == [
        *("__main__.py", "algo.py", "main.py", "numbers_of/mine.py")
    ]


@pytest.mark.needs("g++")
def test_cpp_takes_along_its_headers_and_macros(export):
    top = "#include <lib/twice.hpp>\n#ifndef ONLINE_JUDGE\n#error\n#endif"
    files = {
        "sol.cpp": CPP.format(top, "twice(n)"),
        "inc/lib/twice.hpp": '#include "../../times.cpp"\n#define twice(n) times(n, FACTOR)',
        "times.cpp": "int times(int a, int b) { return a * b; }",
        "repaired.cpp": CPP.format("", "2 * std::max(n, 0)"),
    }
    ran = export(files, "--flags=-I inc -DFACTOR=2", "--against", "sol.cpp", "repaired.cpp")
    assert ran.status == 0, ran.err
    assert names_in("out/submissions/accepted/2-sol") == ["sol.cpp", "times.h", "twice.h"]
    assert "repaired.cpp: a judge would not compile it" in "".join(ran.json["warnings"])


@pytest.mark.needs("javac")
def test_java_is_named_after_its_class(export):
    read = "new java.util.Scanner(System.in).nextInt()"
    main = f"public static void main(String[] a) {{ System.out.println(Two.N * {read}); }}"
    files = {"sol.java": f"class A {{}}\npublic class Main {{ {main} }}"}
    files["Two.java"] = "class Two { static int N = 2; }"
    assert export(files, "--against=sol.java").status == 0
    assert names_in("out/submissions/accepted/2-sol") == ["Main.java", "Two.java"]


@pytest.mark.slow
def test_the_limits_grow_to_what_the_tests_need(export):
    heavy = f"a = bytearray(b'x') * 10**8\nprint('x' * 9 * 2**20)\n{BUSY.format(0.3)}"
    ran = export({"ref.py": heavy}, "--time-limit=0.25", "--memory-limit=64")
    package = read_package("out")
    assert (ran.status, package.time_limit >= 1, package.memory_limit) == (0, True, 256)
    assert package.output_limit == 19


@pytest.mark.slow
def test_a_slow_reference_is_filed_as_slow_beside_a_quick_solution(export):
    files = {"ref.py": BUSY.format(1), "quick.py": TWICE}
    assert export(files, "--time-limit=0.5", "--against=quick.py").status == 0
    assert names_in("out/submissions") == ["accepted/2-quick.py", "time_limit_exceeded/1-ref.py"]


@pytest.mark.parametrize(
    ("option", "flags"),
    [
        ("--compare=nocase", None),
        ("--compare=exact", "case_sensitive space_change_sensitive"),
        ("--tolerance=0", "case_sensitive"),
    ],
)
def test_outputs_are_compared_as_they_were(export, option, flags):
    export({}, option)
    assert yaml.safe_load(Path("out/problem.yaml").read_text()).get("validator_flags") == flags


def test_a_package_that_does_not_work_by_itself_is_an_error(export):
    ran = export({"ref.py": "__import__('al' + 'go')\n", "algo.py": TWICE})
    assert ran.status == 2
    assert "out/submissions/accepted/1-ref.py: crash on secret/1" in ran.err


def test_what_an_earlier_export_left_is_named_and_checked(export):
    write("out", {"data/secret/old.in": "100\n", "data/secret/old.ans": "200\n"})
    ran = export({})
    assert (ran.status, "secret/old: " in ran.err, "it was there before" in ran.err) == (2, 1, 1)


def test_an_interactor_becomes_the_output_validator(export):
    judge = GUESSING.replace("exit(42)", "exit(0)").partition("open(sys.argv[3]")[0] + "exit(1)"
    files = {"judge.py": judge, "ref.py": HALVING.format(99), "short.py": HALVING.format(1)}
    assert export(files, "--interactor=judge.py", "--against=short.py").status == 0
    assert names_in("out/submissions") == ["accepted/1-ref.py", "wrong_answer/2-short.py"]
    assert read_package("out").interactive


def test_a_copy_of_a_package_holds_what_its_links_lead_to(cli, tmp_path):
    write("p", SMALLEST | {"submissions/wrong_answer/uncaught.py": TWICE})
    write("shared", {"9.in": "9\n", "9.ans": "18\n"})
    Path("p/data/secret/big").symlink_to(tmp_path / "shared")
    ran = cli("grade", "--problem=p", "--write=out", "--format=icpc", "--seconds=0.01")
    shutil.rmtree("shared")
    assert ran.status == 1  # The flag was there before, so it is not a fault of the copy.
    assert [test.name for test in read_package("out").tests] == ["secret/1", "secret/big/9"]
