"""Samples give the format that a reader would see in them, and inputs that keep its promises."""

from random import Random

import pytest

from darkgrid.format import parse_format
from darkgrid.format.infer import infer_formats
from tests.format.examples import ARRAY, GRAPH, GRID, MATRIX, PARENTS, TESTS, TREE, parsed


def guess(*samples):
    """Return the best guess for samples that are written with `/` between their lines."""
    return infer_formats([sample.replace("/", "\n") + "\n" for sample in samples])[0]


def inputs(stage, count=40):
    return [stage.generate(Random(seed), 1 + seed) for seed in range(count)]


@pytest.mark.parametrize(
    ("samples", "layout"),
    [
        (["3/5 1 4", "5/2 7 1 8 2"], "n; a[n]"),
        (["3 9/5 1 4", "2 7/8 2"], "n k; a[n]"),
        (["2/3/5 1 4/4/2 7 1 8"], "t; repeat t { n; a[n] }"),
        (["4/1 2/2 3/2 4", "2/2 1"], "n; repeat n-1 { u v }"),
        (["4 3/1 2 7/2 3 9/4 2 5", "3 1/1 3 8"], "n m; repeat m { u v w }"),
        (["2 3/..#/#..", "3 2/.#/../##"], "n m; repeat n { s }"),
        (["2 4/5 1 4 7/2 7 1 8", "1 5/3 9 4 1 6"], "n m; repeat n { a[m] }"),
        (["3/5 1 4/2/7 9/0"], "repeat until 0 { n; a[n] }"),
        (["abcab/ab", "zz/z"], "s; t"),
        (["1/4 2"], "n; repeat n { x y }"),
    ],
)
def test_the_layout_is_the_usual_one(samples, layout):
    assert str(guess(*samples).format).partition(" where ")[0] == layout


@pytest.mark.parametrize(
    ("samples", "promise"),
    [
        (["5/3 1 5 2 4", "3/2 3 1"], "n; p[n] where permutation(p)"),
        (["5/1 2/2 3/2 4/5 1", "2/2 1"], "n; repeat n-1 { u v } where tree(n, u, v)"),
        (["6/1 1 2 3 3", "4/1 2 2"], "n; p[n-1] where 1 <= p_i <= i"),
        (["5/1 4 6 9 12", "4/2 3 8 11", "3/5 7 20"], "n; a[n] where sorted(a)"),
        (["4/abba", "6/bbabab"], "n; s where s in [a-z]; |s| = n"),
        (["abcab/ab", "bbac/bac"], "s; t where s, t in [a-z]; |t| <= |s|"),
        (["(()())", "()", "(())()"], "s where s in [()]; balanced(s)"),
        (
            ["2 3/.S#/#..", "3 3/.#./..S/##."],
            'n m; repeat n { s } where s in [.#S]; |s| = m; count(s, "S") = 1',
        ),
        (
            ["5 4/17 40 9 23 8/1 5/2 2/3 4/2 5", "3 2/6 31 12/1 3/2 3"],
            "n q; a[n]; repeat q { l r } where 1 <= l <= r <= n",
        ),
    ],
)
def test_a_promise_that_the_samples_show_is_kept(samples, promise):
    found = guess(*samples)
    texts = [found.format.generate(Random(seed), 1 + seed) for seed in range(40)]
    assert len(set(texts)) > 10
    assert [parsed(promise).check(text) for text in texts] == [None] * len(texts)


@pytest.mark.parametrize(
    ("samples", "promise"),
    [
        (
            ["1/2 2", "6/1 1/1 3/3 1/2 3/3 3/1 2"],
            "n; repeat n { x y } where distinct(x, y)",
        ),
        (
            ["3 2/3 1 3 2/1 2", "6 3/2 5 1/5 1 4 6 2 3/1 6"],
            "n m; repeat m { k a[k] } where k <= n",
        ),
        (["2/0 1", "6/1 0 0 0 0 1"], "n; a[n] where a_i >= 0; sum(a) >= 1"),
    ],
)
def test_a_promise_that_may_be_chance_is_kept_in_the_careful_stage(samples, promise):
    assert {parsed(promise).check(text) for text in inputs(guess(*samples).stages[1])} == {None}


@pytest.mark.parametrize("notation", [ARRAY, TESTS, TREE, GRAPH, GRID, MATRIX, PARENTS])
def test_a_generators_outputs_give_a_format_whose_careful_inputs_are_legal(notation):
    real = parsed(notation)
    samples = [real.generate(Random(seed), 1 + seed // 2) for seed in range(60)]
    found = infer_formats(samples)[0]
    assert [found.format.check(text) for text in samples] == [None] * len(samples)
    assert {real.check(text) for text in inputs(found.stages[1])} == {None}


def test_each_stage_makes_inputs_of_its_own_format_which_can_be_pasted():
    for stage in guess("2/3 2/5 1 4/4 1/2 7 1 8").stages:
        pasted = parse_format(str(stage.format))
        assert {pasted.check(text) for text in inputs(stage)} == {None}


def test_the_first_stages_stay_near_the_samples_and_the_last_goes_far_beyond():
    stages = guess("3/50 21 40", "5/22 70 31 80 25").stages

    def values(stage):
        return [int(word) for text in inputs(stage, 200) for word in text.split()[1:]]

    for stage in stages[:2]:
        assert 21 <= min(values(stage)) < max(values(stage)) <= 80
    assert (min(values(stages[-1])), max(values(stages[-1]))) == (1, 10**9)


def test_the_assumptions_say_how_an_input_goes_beyond_the_samples():
    found = guess("3/50 21 40", "5/22 70 31 80 25")
    assert found.assumptions("3\n30 21 60\n") == []
    assert found.assumptions("4\n30 21 60 22\n") == [
        "`n % 2 = 1` does not hold, and it does in every sample"
    ]
    assert found.assumptions("1\n99\n") == [
        "n = 1, and no sample has n below 3",
        "a = 99, and no sample has a above 80",
    ]
    assert found.assumptions("2\n30\n") == ["the input does not have the layout of the samples"]


def test_line_ends_and_a_byte_order_mark_change_nothing():
    [untidy, *_] = infer_formats(["\ufeff3\r\n5 1 4 \r\n\r\n", "5\r\n2 7 1 8 2"])
    assert untidy.format == guess("3/5 1 4", "5/2 7 1 8 2").format


@pytest.mark.parametrize("samples", [[], [""], ["\n \n"]])
def test_empty_samples_give_no_format(samples):
    assert infer_formats(samples) == []


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_no_format_or_one_that_fits(seed):
    words = ["()", "-1", "1.50", "007", "ab", "é²", '"', "]", "{", "\\", "9" * 30, *"0011222334"]
    rng, guesses = Random(seed), 0
    for _ in range(8):
        lines = [
            " ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 4))
        ]
        text = "\n".join(lines) + "\n"
        for found in infer_formats([text])[:1]:
            guesses += 1
            assert found.format.check(text) is None
            for stage in found.stages:
                assert {stage.format.check(each) for each in inputs(stage, 5)} == {None}
    assert guesses
