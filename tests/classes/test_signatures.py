"""Reading examples and declarations, and a signature as a format. Nothing is run here."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from darkgrid.format import FormatError
from darkgrid.format.signature import Signature, trees
from darkgrid.format.signature.inferring import infer_rules
from darkgrid.impls.errors import InputError
from darkgrid.method import Kind, Method, Site, Type, as_lines
from darkgrid.problems.classes.examples import Statement, read_statement
from darkgrid.problems.classes.matching import JsonMatching
from darkgrid.problems.classes.methods import Wanted, find_method
from darkgrid.run.source import Source

LEETCODE = 'Example 1:\n\nInput: nums = [1,-2], s = "a, b"\nOutput: [[1.5],[]]\nExplanation: k = 2.'
TOPCODER = 'Examples\n0)\n\t\n{1, -2}\n"a, b"\nReturns: {{1.5}, {} }\nSteps:\n1) Go.\n'


def statement_of(tmp_path, text, encoding="utf-8"):
    (tmp_path / "examples.txt").write_bytes(text.encode(encoding))
    return read_statement(tmp_path / "examples.txt")


def method_of(name, text, statement=None, method=""):
    return find_method(Source(Path(name), b"", text), Wanted(statement or Statement(), method))


def signature_of(examples, statement="", **types):
    method = Method("Solution", "f", tuple(types), tuple(types.values()), None, Site.LEETCODE)
    return Signature.of(method, examples, statement)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LEETCODE, "utf-8"),
        (LEETCODE.replace("\n", "\r\n"), "utf-16"),
        (LEETCODE.replace("Input:", "**Input:**").replace("Output:", "**Output:**"), "utf-8-sig"),
        (LEETCODE.replace(", s =", ",\ns\xa0=").replace("[1,", "[\n  1,"), "utf-8"),
        (LEETCODE.replace("Input: ", "Input\n").replace("Output: ", "Output\n"), "utf-8"),
        (TOPCODER, "utf-8"),
        (TOPCODER.replace("\t", "\xa0\xa0"), "utf-8"),
    ],
)
def test_examples_are_read_as_the_sites_show_them(tmp_path, text, encoding):
    [example] = statement_of(tmp_path, text, encoding).examples
    assert (example.arguments, example.result) == (([1, -2], "a, b"), [[1.5], []])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Input: a = [1,2\nOutput: 1", "examples.txt:2: expected a value, or the end of the list"),
        ("Input: a = 1\n", "found the end of the file"),
        ("Input: a = 1\nOutput: 1\nInput: a = 1, b = 2\nOutput: 1", ":3: this example has 2"),
        ("Input: a = " + "[" * 9999, "examples.txt:1: expected"),
    ],
    ids=range(4),
)
def test_a_broken_example_is_named_by_its_line(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        statement_of(tmp_path, text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.cpp",
            "typedef long long ll;\n#define VI vector<int>\nclass Solution { int memo[9];\n"
            "int go(int a, int b) { return 1; }\npublic:\n Solution() {}\n"
            "vector<ll> f(const vector<VI> &grid, TreeNode *root) { return {go(1, 2)}; } };",
        ),
        (
            "a.java",
            "class Solution { Map<Integer, int[]> m = new HashMap<>();\n"
            "public int go(int a, int b) { return go(b, a); }\n"
            "public List<Long> f(int grid[][], final TreeNode root) { go(1, 2); } }",
        ),
        (
            "a.py",
            "class Solution:\n  def go(self, a, b): return 1\n"
            "  def f(self, grid: List[List[int]],\n    root: Optional['TreeNode']) -> List[int]:\n"
            "    def inner(a, b): pass\n    return [self.go(1, 2)]\n",
        ),
        (
            "a.py",
            'class Solution(object):\n  def f(self, grid, root):\n    """\n'
            "    :type grid: List[List[int]]\n    :type root: TreeNode\n"
            '    :rtype: List[int]\n    """\n',
        ),
    ],
)
def test_the_method_and_its_types_are_found_beside_helpers(name, text):
    method = method_of(name, text)
    assert (method.name, method.parameters, method.returns.depth) == ("f", ("grid", "root"), 1)
    assert list(map(str, method.types)) == ["int[][]", "TreeNode"]


def test_python_without_annotations_takes_its_types_from_the_examples(tmp_path):
    statement = statement_of(tmp_path, 'Input: head = [1], b = [["x"]], c = 2.5\nOutput: [1]')
    text = "class Solution:\n  def f(self, head, b, c):\n    def g(): return 1\n    head.next = 0\n"
    method = method_of("a.py", text, statement)
    assert list(map(str, method.types)) == ["ListNode", "char[][]", "double"]
    assert (method.returns, method.changed) == (None, 0)


def test_an_ambiguous_method_and_an_unsupported_type_get_a_message():
    text = "class Solution { public: int f(int a) {} int g(Node* a) {} };"
    with pytest.raises(InputError, match=r"Solution.f\(a\) or Solution.g\(a\); name it with"):
        method_of("a.cpp", text)
    assert method_of("a.cpp", text, method="f").name == "f"
    with pytest.raises(InputError, match=r"a has the type Node\*; darkgrid knows integers"):
        method_of("a.cpp", text, method="g")


@given(st.lists(st.integers(0, 3)))
def test_any_shape_is_a_tree_that_reads_back(shape):
    levels = trees.to_levels(values := list(range(len(shape))), shape)
    read_values, read_shape = trees.from_levels(levels)
    assert (read_values, trees.to_levels(read_values, read_shape)) == (values, levels)


EVERY_TYPE = {
    "count": (Type(Kind.LONG), 2**40),
    "s": (Type(Kind.STRING), '0 "\\'),
    "c": (Type(Kind.CHAR), "x"),
    "flags": (Type(Kind.BOOL, 1), [True, False]),
    "x": (Type(Kind.DOUBLE), 0.25),
    "board": (Type(Kind.CHAR, 2), [["#", "."], [".", "."]]),
    "words": (Type(Kind.STRING, 2), [["a", "bc"], ["d"]]),
    "graph": (Type(Kind.INT, 2), [[0, 1], [1, 2]]),
    "grid": (Type(Kind.INT, 2), [[0, 1, 5], [1, 2, 7]]),
    "lists": (Type(Kind.LINKED_LIST, 1), [[1, 2], []]),
    "root": (Type(Kind.TREE), [2, None, 3]),
}


@pytest.mark.parametrize("name", EVERY_TYPE)
def test_inferred_arguments_fit_their_format_and_the_format_can_be_pasted(name):
    type, value = EVERY_TYPE[name]
    signature, example = signature_of([[value]], **{name: type}), as_lines([value])
    guess = infer_rules(signature, [example])
    pasted, _ = signature.declare(str(guess.format), [example])
    assert pasted.encode(pasted.read_columns(example)) == example
    for seed in range(10):
        assert pasted.check(pasted.generate(Random(seed), 4)) is None
        for stage in guess.stages:
            assert signature.check(stage.generate(Random(seed), 4)) is None


def test_rules_are_written_as_the_statement_has_them():
    types = {"n": Type(Kind.INT), "edges": Type(Kind.INT, 2), "root": Type(Kind.TREE)}
    signature = signature_of([[3, [[0, 1]], [1]]], "edges[i] = [ui, vi]", **types)
    rules = (
        "where m == edges.length; 1 <= m < n <= 10^2; edges[i].length == 2; 0 <= ui < vi < n;"
        "1 <= root.length <= 9; -5 <= Node.val <= 5; increasing(root)"
    )
    format, added = signature.declare(rules, [])
    assert (format.check("3\n[[0,2]]\n[2,1,3]\n"), added) == (None, [])
    assert "edges[i][1] = 3, n = 3" in format.check("3\n[[0,3]]\n[1]\n")
    assert "increasing(root)" in format.check("3\n[[0,2]]\n[1,2,3]\n")
    with pytest.raises(FormatError, match=r"in `k < 5`: the method has no parameter `k`"):
        signature.declare("where 1 <= n <= 9; k < 5", [])


def test_the_constraints_beside_the_examples_bound_the_guess():
    statement = "- a will contain between 2 and 3 elements, inclusive.\n-3 <= a[i] <= 104\n1 < 2 x"
    signature = signature_of([[[1, 2]]], statement, a=Type(Kind.INT, 1))
    for stage in infer_rules(signature, ["[1,2]\n"]).stages:
        for seed in range(20):
            [items] = signature.arguments(stage.generate(Random(seed), 50))
            assert 2 <= len(items) <= 3
            assert all(-3 <= item <= 104 for item in items)


@pytest.mark.parametrize(
    ("got", "due", "any_order", "is_right"),
    [
        ("[1.000001]", "[1]", False, True),
        ("[1.001]", "[1.0]", False, False),
        ("1000000000000001", "1000000000000000", False, False),
        ('"a  b"', '"a b"', False, False),
        ("[[2,1],[0]]", "[[0], [1, 2]]", False, False),
        ("[[2,1],[0]]", "[[0], [1, 2]]", True, True),
        ("nan", "1.5", False, False),
    ],
)
def test_results_are_compared_as_on_the_sites(got, due, any_order, is_right):
    matching = JsonMatching(absolute=1e-5, relative=1e-5, any_order=any_order)
    assert (matching.first_difference(got, due) is None) == is_right


def test_the_guess_reaches_the_stated_bounds_and_shows_only_those():
    types = {"a": Type(Kind.INT, 1), "k": Type(Kind.INT)}
    signature = signature_of([[[5, 2, 3], 7], [[4, 1], 9]], "0 <= a.length <= 500", **types)
    guess = infer_rules(signature, ["[5,2,3]\n7\n", "[4,1]\n9\n"])
    assert str(guess.format) == "where 0 <= a.length <= 500; 1 <= a[i], k <= 10"
    inputs = [guess.stages[-1].generate(Random(n), size) for n in range(30) for size in (1, 500)]
    assert {0, 500} <= {len(signature.arguments(text)[0]) for text in inputs}
