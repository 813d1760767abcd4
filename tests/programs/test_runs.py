"""Runs of programs that read stdin, warm and plain: the limits, and when a driver is dropped."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from darkgrid.impls.errors import InputError
from darkgrid.run import Program, Settings, open_spec
from darkgrid.run.spec import MOST_BYTES
from tests.stress.samples import written

FILES = Path(__file__).with_name("files")
TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "sh", ".rs": "rustc", ".js": "node"}
TOOLS |= {".go": "go", ".kt": "kotlinc"}
BOTH_WAYS = pytest.mark.parametrize("plain", [False, True], ids=["warm", "plain"])


def each(names):
    return [
        pytest.param(n, marks=pytest.mark.needs(TOOLS[Path(n).suffix]), id=Path(n).name)
        for n in names
    ]


@contextmanager
def running(path, settings, plain, **how):
    """Yield a function that runs it in just one way, so that neither way covers for the other."""
    with Program(open_spec(path, settings, **how)) as program:
        yield lambda data, limit=None: program.runner(plain).run(data, limit, (), "")


@BOTH_WAYS
@pytest.mark.parametrize("path", each(sorted(FILES.glob("*.*"))))
def test_the_same_limits_and_clean_up_hold_in_each(path, plain, leftovers):
    with running(path, Settings(time_limit=20, memory_limit=128), plain) as run:
        first, second = run(b"sum 1 2\n"), run(b"sum 4 5\n")
        assert (first.text, first.stderr, second.text) == ("3\n", "thinking\n", "9\n")
        assert run(b"loop\n", 0.3).verdict == "time-limit"
        crashed, exited, hogged = (run(word) for word in (b"crash\n", b"exit\n", b"hog\n"))
        assert (crashed.verdict, exited.verdict) == ("crash", "crash")
        assert hogged.verdict == "memory-limit"
        assert "status 3" in exited.detail
        assert run(b"sum" + b" 7" * 500_000).text == "3500000\n"
    assert leftovers() == []


THREADED = {
    "t.py": "import threading\ndef main():\n    while True: print(1 // int(input()))\n"
    "threading.Thread(target=main).start()",
    "T.java": "class T { public static void main(String[] args) { new Thread(() -> {\n"
    'if (System.getProperty("ONLINE_JUDGE") == null) return;\n'
    "java.util.Scanner in = new java.util.Scanner(System.in);\n"
    "while (true) System.out.println(1 / in.nextInt()); }).start(); } }",
}


@BOTH_WAYS
@pytest.mark.parametrize("name", each(THREADED))
def test_a_threads_exception_is_a_crash_unless_a_solution_has_answered(tmp_path, name, plain):
    path = written(tmp_path, name, THREADED[name])
    with running(path, Settings(20), plain) as run:
        assert run(b"0\n").cause in ("ZeroDivisionError", "ArithmeticException")
        assert ((answered := run(b"1\n")).verdict, answered.text) == ("passed", "1\n")
    with running(path, Settings(20), plain, strict=True) as run:
        assert run(b"1\n").verdict == "crash"


@BOTH_WAYS
def test_megabytes_pass_through_and_the_limit_is_refused(tmp_path, plain):
    text = "import sys\ndata = sys.stdin.buffer.read()\nfor _ in range(int(data[:3])):\n"
    path = written(tmp_path, "a.py", text + "    sys.stdout.buffer.write(data)")
    with running(path, Settings(time_limit=20), plain) as run:
        assert run(data := b"1  " + b"x" * 30 * 2**20).stdout == data
        assert "over 128 MB" in run(b"200" + b"x" * 2**20).detail
        with pytest.raises(InputError, match="over the limit"):
            run(bytes(MOST_BYTES + 1))


@BOTH_WAYS
def test_python_reads_line_endings_as_they_are(tmp_path, plain):
    with running(written(tmp_path, "a.py", "print(ascii(input()))"), Settings(), plain) as run:
        assert run(b"1\r\n").text == "'1\\r'\n"


DEEPEST = """
import sys
def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
print(sys.getrecursionlimit(), deepest(1))
sys.setrecursionlimit(2010)
print(sys.getrecursionlimit(), deepest(1))
"""


@pytest.mark.parametrize("one_process", [False, True])
@pytest.mark.parametrize("stack", [None, 16])
def test_python_recurses_exactly_as_deep_warm_as_plain(tmp_path, one_process, stack):
    path, answers = written(tmp_path, "a.py", DEEPEST), []
    for plain in False, True:
        with running(path, Settings(20, stack=stack), plain, one_process=one_process) as run:
            answers += [run(b"").text, run(b"").text]
    assert len(set(answers)) == 1
    assert "2010" in answers[0]


def test_a_neighbour_that_hides_a_library_is_the_one_imported(tmp_path):
    written(tmp_path, "heapq.py", "MINE = 7")
    path = written(tmp_path, "a.py", "import heapq\nprint(heapq.MINE)")
    with Program(open_spec(path, Settings())) as program:
        assert (program.run(b"").text, program.uses_driver) == ("7\n", False)


def test_a_driver_is_kept_only_while_it_agrees_with_plain_runs(tmp_path):
    text = "import os\nprint(input() == 'tell' and 'DARKGRID_PIPES' in os.environ)"
    with Program(open_spec(written(tmp_path, "a.py", text), Settings())) as program:
        assert (program.run(b"agree").plain, program.uses_driver) == (False, True)
        assert (program.run(b"tell").text, program.uses_driver) == ("False\n", False)
        assert program.run(b"agree").plain
