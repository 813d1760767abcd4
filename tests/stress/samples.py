"""Solution files for the tests and the benchmark: the examples, and edits of them."""

from contextlib import contextmanager
from pathlib import Path

from darkgrid.case import Input
from darkgrid.engine.solutions import open_solution
from darkgrid.problems.darkness.problem import METHOD
from darkgrid.run import Program, Settings
from tests.problems import PROBLEM

FILES = Path(__file__).with_name("files")
EXAMPLES = Path(__file__).parents[2] / "examples"


def edited(example, *edits):
    """An example's text after each (old, new) replacement, of which every one must apply."""
    text = (EXAMPLES / example).read_text()
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new)
    return text


def written(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def built(path, **settings):
    return Program(open_solution(path, METHOD, Settings(**settings))).build


@contextmanager
def running(solution, **settings):
    """A function from a Darkness case, and perhaps a time limit, to a Result."""
    with Program(open_solution(solution, METHOD, Settings(**settings))) as program:
        yield lambda case, limit=None: PROBLEM.judge._run(program, Input(case), None, limit, False)
