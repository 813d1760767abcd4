"""The bounds and shapes of a format, the inputs that reach them, and the choice among those."""

from random import Random

import pytest

from darkgrid.case import Input
from darkgrid.format import parse_format
from darkgrid.format.coverage import reached
from darkgrid.format.extremes import extremes
from darkgrid.testsets.finishing import Candidate, new_tests

TESTS = "t; repeat t { n k; a[n] } where 1<=t<=20; 1<=k<n<=60; -9<=a_i<=9; sum(n)<=60"
TREE = "n; repeat n-1 { u v } where 2 <= n <= 50; tree(n, u, v)"
GRAPH = "n m; repeat m { u v } where 1 <= n <= 50; 0 <= m <= 90; graph(n, u, v)"
QUERIES = "n q; repeat q { 1 p or 2 l r } where 1 <= n, q <= 40; 1 <= p <= n; 1 <= l <= r <= n"
WORDS = "s; t where s, t in [a-z]; 1 <= |t| <= |s| <= 50"


def reaches(notation, text):
    declared = parse_format(notation)
    return set(reached(declared, declared.read_columns(text)))


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        (TESTS, "2\n4 2\n1 3 2 4\n4 2\n5 1 5 1\n", set()),
        (TESTS, "1\n2 1\n0 9\n", {"t is never 1", "k is never 1", "k is never n - 1",
                                  "a is never 0", "a is never 9"}),
        (TREE, "5\n1 2\n3 2\n3 4\n5 4\n", {"no tree is a path"}),
        (TREE, "4\n1 2\n3 2\n4 2\n", {"no tree is a star"}),
        (TREE, "5\n1 2\n3 2\n4 2\n4 5\n", set()),
        (GRAPH, "4 1\n1 2\n", {"no graph is disconnected"}),
        (QUERIES, "5 2\n2 2 3\n2 3 4\n", {"no line is `2 l r`"}),
        (WORDS, "abab\nzzz\n", {"s is never two letters in turn",
                                "t is never one letter repeated"}),
        ("x where 0.5 <= x <= 2.25", "2.25\n", {"x is never 2.25"}),
        ("x y where 0 < x < 10; 1 <= y; x * y <= 18", "9 2\n", {"x is never 9",
                                                                "x * y is never 18"}),
    ],
)  # fmt: skip
def test_what_an_input_reaches(notation, text, expected):
    assert reaches(notation, text) == expected


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        (TESTS, {"t is never 20", "n is never 60", "no large test has the values of a all equal"}),
        (TREE, {"n is never 2", "no large tree is a path", "no large tree is a star"}),
        (GRAPH, {"m is never 0", "m is never 90", "no large graph is a path"}),
        (QUERIES, {"n is never 1", "q is never 40", "l is never r"}),
        (WORDS, {"|t| is never 1", "|t| is never |s|", "|s| is never 50"}),
        ("h w; repeat h { a[w] } where 1 <= h, w <= 99; h * w <= 99", {"h is never 99"}),
        ("h w; repeat h { a[w] } where 1 <= h, w <= 99; h * w <= 99", {"w is never 99"}),
        ("n; p[n] where 1 <= n <= 30; permutation(p)", {"n is never 30"}),
        ("n; a[n] where 0 <= n <= 30; 1 <= a_i <= 40; increasing(a)", {"n is never 0"}),
        ("n; a[2^n] where 1 <= n <= 6", {"n is never 6"}),
    ],
)
def test_the_extremes_are_legal_and_reach_the_limits(notation, expected):
    declared, found = parse_format(notation), set()
    for seed, extreme in enumerate(extremes(declared)):
        if columns := extreme.make(declared, Random(seed)):
            found |= reaches(notation, declared.encode(columns))
    assert expected <= found


def candidate(text, *gaps, answer="NO"):
    return Candidate(Input(text, answer), gaps)


def test_mutants_and_gaps_share_the_room():
    for_mutants = [candidate(f"mutant {at}") for at in range(9)]
    others = [candidate("one", "a"), candidate("both", "a", "b"), candidate("last", "c")]
    chosen = new_tests([], for_mutants, others, ["a", "b", "c"], most=4)
    assert [each.case.value for each in chosen] == ["mutant 0", "mutant 1", "both", "last"]


def test_a_set_is_filled_to_forty_and_a_rare_answer_comes_first():
    given = [Input(f"given {at}", "NO") for at in range(38)]
    others = [candidate(str(at), answer="YES" if at == 77 else "NO") for at in range(100)]
    assert [each.case.answer for each in new_tests(given, [], others, [], 37)] == ["YES", "NO"]
    assert new_tests([*given, *given], [], others, [], 37) == []
