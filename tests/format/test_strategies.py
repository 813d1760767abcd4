"""The Hypothesis strategy gives legal inputs, and its failing examples shrink."""

import random

import pytest
from hypothesis import Phase, find, given, settings

from darkgrid import inputs
from darkgrid.format import FormatError
from tests.format.examples import ARRAY, FORMATS, GRID, QUERIES, STRINGS, TESTS, TREE, parsed


@pytest.mark.parametrize("notation", FORMATS)
def test_every_example_is_legal(notation):
    @settings(max_examples=8)
    @given(inputs(notation))
    def is_legal(text):
        assert parsed(notation).check(text) is None

    is_legal()


def has_a_vertex_of_degree_three(value):
    ends = value["u"] + value["v"]
    return max(map(ends.count, ends)) >= 3


def smallest(notation, fails, seed=0):
    format = parsed(notation)
    quick = settings(max_examples=500, phases=(Phase.generate, Phase.shrink))
    strategy = inputs(notation)
    return find(
        strategy, lambda text: fails(format.read(text)), settings=quick, random=random.Random(seed)
    )


@pytest.mark.parametrize(
    ("notation", "fails", "expected"),
    [
        (ARRAY, lambda v: max(v["a"]) >= 1000, "1\n1000\n"),
        (ARRAY, lambda v: v["a"] != sorted(v["a"]), "2\n2 1\n"),
        (TESTS, lambda v: max(v["k"]) >= 3, "1\n3 3\n1 1 1\n"),
        (QUERIES, lambda v: any(x and x >= 7 for x in v["x"]), "1 1\n1 1 7\n"),
        (STRINGS, lambda v: "ba" in v["s"], "ba\na\n"),
        (GRID, lambda v: any("#S" in row for row in v["s"]), "1 2\n#S\n"),
    ],
)
def test_a_failing_example_shrinks_to_the_smallest(notation, fails, expected):
    assert smallest(notation, fails) == expected


def test_a_tree_shrinks_to_the_vertices_that_matter():
    assert smallest(TREE, has_a_vertex_of_degree_three).startswith("4\n")


def test_a_format_with_a_large_smallest_input_still_gives_examples():
    assert smallest("a[5000] where 7 <= a <= 7", lambda value: True) == "7 " * 4999 + "7\n"


def test_a_mistake_is_reported_when_the_strategy_is_made():
    with pytest.raises(FormatError, match=":1:6: the layout has no `m`"):
        inputs("n; a[m]")
