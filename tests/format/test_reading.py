"""The values that inputs are read into, and the messages for illegal inputs."""

from decimal import Decimal

import pytest

from darkgrid.format import IllegalInput
from tests.format.examples import ARRAY, GRAPH, GRID, PARENTS, QUERIES, TESTS, TREE, parsed


@pytest.mark.parametrize(
    ("notation", "text", "value"),
    [
        (TESTS, "2\n2 1\n1 2\n1 1\n1\n", {"t": 2, "n": [2, 1], "k": [1, 1], "a": [[1, 2], [1]]}),
        (GRID, "2 1\nS\n#\n", {"h": 2, "w": 1, "s": ["S", "#"]}),
        (
            "q; repeat q { 1 x or 2 x y }",
            "2\n2 5 6\n1 7\n",
            {"q": 2, "or": [1, 0], "x": [5, 7], "y": [6, None]},
        ),
        ("x where real(x, 2); x >= -1", "-0.05\n", {"x": Decimal("-0.05")}),
        ("n; a[n]; k where n >= 0", "0\n\n4\n", {"n": 0, "a": [], "k": 4}),
        ("repeat until 0 { n; a[n] }", "1\n0\n0\n", {"n": [1], "a": [[0]]}),
        ("a[] -1", "3 4 -1\n", {"a": [3, 4]}),
        ('n; repeat n { "x" }', "2\nx\nx\n", {"n": 2}),
    ],
)
def test_an_input_is_a_tree_of_values(notation, text, value):
    assert parsed(notation).read(text) == value
    assert parsed(notation).write(value) == text


def path(n):
    return "".join(f"{v} {v + 1}\n" for v in range(1, n))


DAG = "n m; repeat m { u v } where dag(n, u, v)"


@pytest.mark.parametrize(
    ("notation", "text", "line", "message"),
    [
        (ARRAY, "", 1, "expected `n`, but the input has ended"),
        (ARRAY, "3\n1 2\n", 2, "expected 3 values of a, but found 2"),
        (ARRAY, "1\n1 2\n", 2, "expected 1 value for `a[n]`, but found 2"),
        (ARRAY, "1\n\n1\n", 2, "expected 1 value of a, but the line is empty"),
        (ARRAY, "1\n1\n\n5\n", 4, 'expected the end, but found "5"'),
        (ARRAY, "1\n\x1b[0m\n", 2, r'a must be an integer, not "\x1b[0m"'),
        (ARRAY, "2\n1 0\n", 2, "the rule `1 <= a_i <= 1e9` is broken: a = 0"),
        (ARRAY, "-1\n\n", 2, "a count is negative"),
        (TESTS, "2\n1 1\n1\n2 3\n1 9\n", 4, "`1 <= k <= n <= 2e5` is broken: k = 3, n = 2"),
        (TESTS, "2\n1 1\n1\n2 2\n1 3\n", 5, "`1 <= a_i <= n` is broken: a = 3, n = 2"),
        (TESTS, f"{10**18}\n1 1\n1\n", 4, "expected `n k`, but the input has ended"),
        ("t; repeat t { n } where sum(n) <= 5", "2\n3\n3\n", 3, "is broken: the sum = 6"),
        (PARENTS, "3\n1 3\n", 2, "`1 <= p_i <= i` is broken: p = 3, i = 2"),
        (QUERIES, "5 1\n3 1 1\n", 2, 'expected `1 p x` or `2 l r`, but found "3 1 1"'),
        (QUERIES, "5 2\n1 1 1\n2 3 2\n", 3, "`1 <= l <= r <= n` is broken: l = 3, r = 2"),
        (GRID, "2 2\nS.\n.x\n", 3, '`s in [.#S]` is broken: s has the letter "x"'),
        (GRID, "2 2\nS\n..\n", 2, "`|s| = w` is broken: |s| = 1, w = 2"),
        (GRID, "2 1\nS\nS\n", 3, '`count(s, "S") = 1` is broken: the count = 2'),
        (TREE, "3\n1 2\n2 4\n", 3, "`tree(n, u, v)` is broken: there is no vertex 4"),
        (TREE, "12\n" + path(11) + "11 1\n", 12, "the edge 11 1 closes a cycle"),
        (TREE, "12\n" + path(11) + "11\n", 12, 'expected `u v`, but found "11"'),
        (GRAPH, "2 2\n1 2 1\n2 1 1\n", 3, "`graph(n, u, v)` is broken: the edge 2 1 is repeated"),
        (GRAPH, "2 2\n1 2 1\n2 2 1\n", 3, "the edge 2 2 is a loop"),
        (GRAPH, "4 3\n1 2 1\n2 3 1\n1 3 1\n", 2, "the graph is not connected"),
        (DAG, "3 3\n1 2\n2 3\n3 1\n", 2, "the graph has a cycle"),
        ("n; repeat n { a } where sorted(a)", "3\n1\n3\n2\n", 4, "`sorted(a)` is broken: a = 2"),
        ("n; p[n] where permutation(p)", "2\n1 3\n", 2, "`permutation(p)` is broken: p = 3"),
        ("a[2]; b[2] where distinct(a, b)", "1 1\n2 2\n", 2, "is broken: a = 1, b = 2"),
        ("s where s in [()]; balanced(s)", ")(\n", 1, '`balanced(s)` is broken: s = ")("'),
        ("op where op in {L, R}", "U\n", 1, '`op in {L, R}` is broken: op = "U"'),
        ("x where real(x, 2); x <= 1", "1.5\n", 1, "`x <= 1` is broken: x = 1.50"),
        ("x where real(x, 2)", "1.505\n", 1, 'at most 2 decimals, not "1.505"'),
        ("repeat until 0 { n }", "1\n", 2, 'the input ends without the line "0"'),
        ("n; repeat n { a[0] }", f"{10**18}\n", 2, "the input ends too early"),
    ],
)
def test_an_illegal_input_gets_its_line_and_the_rule(notation, text, line, message):
    with pytest.raises(IllegalInput) as raised:
        parsed(notation).read(text)
    assert str(raised.value).startswith(f"line {line}: ")
    assert str(raised.value).endswith(message)
    assert parsed(notation).check(text) == str(raised.value)


@pytest.mark.parametrize(
    "word", ["007", "+7", "-0", "1_0", "1.0", "1e3", "1,2", "٣", "-", "9" * 5000]
)
@pytest.mark.parametrize("others", [0, 10, 100])
def test_an_integer_has_one_spelling_in_short_lines_and_long(word, others):
    message = parsed("a[]").check("1 " * others + word)
    assert message.startswith("line 1: a must be an integer")


def test_a_default_bound_is_not_a_rule():
    assert parsed("n; a[n]").check(f"2\n-5 {10**30}\n") is None
