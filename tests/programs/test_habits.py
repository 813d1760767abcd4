"""The drivers against plain runs, and plain runs against each language's ordinary command.

Each program in habits/ is written the way contestants write. It reads `n` and then n integers, and
prints their sum, unless its first comment says that it fails.
"""

import signal
import subprocess
from pathlib import Path

import pytest

from darkgrid.run import Program, Settings, open_spec

HABITS = Path(__file__).with_name("habits")
PROGRAMS = sorted([*HABITS.glob("*.*"), *HABITS.glob("*/Main.java")])
TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3", ".rs": "rustc"}
INPUTS = [b"4\n5 -20 7 1\n", b"3\n1000000000 1000000000 1000000000\n", b"1\n7\n"]
SUMS = [b"-7\n", b"3000000000\n", b"7\n"]
LIMIT = 10

# These run plainly, as does Rust, which has no driver. Every other program must keep its driver.
DECLINED = {"runtime_halt/Main.java", "shutdown_hook/Main.java"}
# These do not always print the sum and exit with status 0.
FAULTY = {
    "assert_probe.cpp",
    "exception_handler/Main.java",
    "exit_or_panic.rs",
    "exit_status_in_thread/Main.java",
    "exit_with_message.py",
    "exit_without_flush.cpp",
    "freopen_output_left_in.cpp",
    "never_flushed/Main.java",
    "reads_past_end.py",
    "recursion_past_limit.py",
    "returns_printf.cpp",
    "stack_overflow/Main.java",
    "stdout_without_flush.py",
    "uncaught_exception.cpp",
    "uncaught_exception/Main.java",
    "unsynced_mixed_output.cpp",
}


def name_of(path):
    return path.relative_to(HABITS).as_posix()


def each(paths):
    return [pytest.param(p, marks=pytest.mark.needs(TOOLS[p.suffix]), id=name_of(p)) for p in paths]


@pytest.fixture(scope="module", autouse=True)
def _ordinary_python():
    """Keep Python's output buffered."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONUNBUFFERED", raising=False)
        yield


@pytest.fixture(scope="module")
def java_classes(tmp_path_factory):
    """Compile each Java program into a folder of its own. One JVM does all, to save time."""
    folder = tmp_path_factory.mktemp("classes")
    compiler = Path(__file__).with_name("CompileEach.java")
    sources = HABITS.glob("*/Main.java")
    subprocess.run(["java", "-XX:TieredStopAtLevel=1", compiler, folder, *sources], check=True)
    return folder


def ordinary_command(path, folder, request):
    """Build the program as its author would, and return the command that starts it."""
    if path.suffix == ".py":
        return ["python3", path]
    if path.suffix == ".java":
        return ["java", "-cp", request.getfixturevalue("java_classes") / path.parent.name, "Main"]
    flags = ["-O", "--edition=2021"] if path.suffix == ".rs" else ["-O2", "-pthread"]
    subprocess.run([TOOLS[path.suffix], *flags, path, "-o", folder / "a.out"], check=True)
    return [folder / "a.out"]


def ordinary_outcome(command, data, folder):
    (folder / "input").write_bytes(data)
    (empty := folder / "empty").mkdir()
    with (folder / "input").open("rb") as stdin:
        ran = subprocess.run(command, stdin=stdin, capture_output=True, cwd=empty, timeout=60)
    return ran.stdout, ran.returncode


def outcome(result):
    """Return the output and the exit status, as `subprocess` gives them."""
    assert not result.stopped, result.detail
    if result.status is not None:
        return result.stdout, result.status
    if result.cause.startswith("SIG"):
        return result.stdout, -signal.Signals[result.cause]
    return result.stdout, 1  # An uncaught exception.


def summary(result):
    return result.verdict, result.cause, result.status, result.stdout, result.files


def warm_runs(program):
    """Ask the driver itself, since `Program.run` would hide its faults behind plain runs."""
    assert program.uses_driver
    return [program.runner(plain=False).run(data, LIMIT, (), "") for data in INPUTS]


def test_the_lists_name_real_programs():
    assert {name_of(path) for path in PROGRAMS} >= DECLINED | FAULTY


@pytest.mark.parametrize("path", each(PROGRAMS))
def test_warm_plain_and_ordinary_runs_agree(path, tmp_path, request):
    ordinary = ordinary_outcome(ordinary_command(path, tmp_path, request), INPUTS[0], tmp_path)
    with Program(open_spec(path, Settings())) as program:
        plain = [program.run(data, LIMIT, plain=True) for data in INPUTS]
        assert outcome(plain[0]) == ordinary
        is_right = list(map(outcome, plain)) == [(total, 0) for total in SUMS]
        assert is_right == (name_of(path) not in FAULTY), plain
        assert program.build.notes == ()
        if name_of(path) in DECLINED or path.suffix == ".rs":
            assert not program.uses_driver
            return
        assert list(map(summary, warm_runs(program))) == list(map(summary, plain))

    if path.suffix == ".py":  # As a generator, a validator or a checker is run.
        with program.variant(one_process=True) as helper:
            assert list(map(summary, warm_runs(helper))) == list(map(summary, plain))


# Each prints how many entries its folder has, and then leaves a file and a folder there.
LITTERERS = {
    "a.c": "#include <dirent.h>\n#include <stdio.h>\n#include <sys/stat.h>\nint main() {\n"
    'int n = -2; for (DIR* d = opendir("."); readdir(d);) n++; printf("%d\\n", n);\n'
    'fopen(".file", "w"); mkdir("folder", 0777); fopen("folder/file", "w"); }',
    "A.java": "import java.io.File;\n"
    "class A { public static void main(String[] a) throws Exception {"
    'System.out.println(new File(".").list().length); new File(".file").createNewFile();\n'
    'new File("folder/inner").mkdirs(); } }',
    "a.py": "import os\nprint(len(os.listdir('.')))\n"
    "open('.file', 'w')\nos.makedirs('folder/inner')\nos.chdir('folder')",
}


@pytest.mark.parametrize(
    ("name", "how"),
    [
        pytest.param("a.c", {}, marks=pytest.mark.needs("gcc")),
        pytest.param("A.java", {}, marks=pytest.mark.needs("javac")),
        ("a.py", {}),
        ("a.py", {"one_process": True}),
    ],
)
def test_every_case_starts_in_an_empty_folder(tmp_path, name, how):
    (tmp_path / name).write_text(LITTERERS[name])
    with Program(open_spec(tmp_path / name, Settings(), **how)) as program:
        results = warm_runs(program) + [program.run(data, LIMIT, plain=True) for data in INPUTS]
    for result in results:
        assert (outcome(result), sorted(result.files)) == ((b"0\n", 0), [".file", "folder"])
