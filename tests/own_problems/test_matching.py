import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from darkgrid.impls.errors import InputError
from darkgrid.problems.programs.matching import Matching


def accepts(flags, output, answer):
    return Matching.from_flags(flags.split()).first_difference(output, answer) is None


@pytest.mark.parametrize(
    ("flags", "output", "answer", "accepted"),
    [
        ("", " 1\t2\r\n\v\f", "1 2\n", True),
        ("", "yes", "YES", True),
        ("case_sensitive", "yes", "YES", False),
        ("", "é", "É", False),
        ("", "\N{KELVIN SIGN}", "k", False),
        ("", "1\xa02", "1 2", False),
        ("", "1\x1c2", "1 2", False),
        ("", "1.0", "1", False),
        ("", "12", "1 2", False),
        ("", "\n", "", True),
        ("space_change_sensitive", "A b\n", "a B\n", True),
        ("space_change_sensitive", "a b", "a b\n", False),
        ("space_change_sensitive", "a\tb", "a b", False),
        ("space_change_sensitive", " a", "a", False),
        ("float_tolerance 0", "3.14000000e-2 +.5 5. -0", "0.0314 0.5 5 0", True),
        ("float_absolute_tolerance 0.5", "100.5", "100", True),
        ("float_absolute_tolerance 0.5", "101", "100", False),
        ("float_relative_tolerance 0.5", "-1", "-2", True),
        ("float_relative_tolerance 0.5", "2", "1", False),
        ("float_relative_tolerance 0.5", "1e-9", "0", False),
        ("float_tolerance 0.1", "0.05 105", "0 100", True),
        ("float_tolerance 9 float_tolerance 0.1", "2", "1", False),
        ("float_tolerance 0.1", "NaN INF", "nan inf", True),
        ("float_tolerance 0.1", "infinity", "inf", False),
        ("float_tolerance 0.1", "2e999", "1e999", False),
        ("float_tolerance 0.1", "-1e308", "1e308", False),
    ],
)
def test_the_default_validator(flags, output, answer, accepted):
    assert accepts(flags, output, answer) == accepted


@pytest.mark.parametrize("output", ["nan", "inf", "1_0", "0xA", "१०", "10f", "1e", ".", "1e999"])
def test_only_decimal_numbers_are_numbers(output):
    assert not accepts("float_tolerance 1e300", output, "10")


def test_huge_tokens():
    digits = "7" * 1_000_000
    assert not accepts("", f"{10**30}", f"{10**30 + 1}")
    assert accepts("float_tolerance 1e-9", f"{digits} ", digits)
    assert not accepts("float_tolerance 1e-9", f"{digits}x", "7")
    found = Matching(relative=1e-9).first_difference(f"{digits}1{digits}", f"{digits}2")
    side = "7" * 19
    assert found.description == f"line 1, token 1: expected …7{side}2, got …7{side}1{side}…"


@pytest.mark.parametrize(
    ("output", "answer", "spans", "description"),
    [
        ("1\n2\n3  7\n", "1\n2\n3 5\n", ((7, 8), (6, 7)), "line 3, token 2: expected 5, got 7"),
        ("Yes", "YES", ((0, 3), (0, 3)), "line 1, token 1: expected YES, got Yes"),
        (
            "1\n",
            "1\n2\n",
            ((2, 2), (2, 3)),
            "line 2, token 1: expected 2, got the end of the output",
        ),
        ("1 2", "1\n", ((2, 3), (2, 2)), "line 1, token 2: expected the end of the output, got 2"),
        ("\x1b[m", "1", ((0, 3), (0, 1)), "line 1, token 1: expected 1, got \\x1b[m"),
    ],
)
def test_a_difference_says_where_and_what(output, answer, spans, description):
    found = Matching().first_difference(output, answer)
    assert ((found.output, found.answer), found.description) == (spans, description)


def test_a_difference_in_spaces_is_spelled_out():
    found = Matching(space_change_sensitive=True).first_difference("1 \n", "1\n")
    assert found.description == "line 1, token 2: expected \\n, got a space"


@given(*[st.text("ab \n\x85", max_size=6)] * 3)
def test_it_agrees_with_splitting_bytes(start, one, other):
    output, answer = start + one, start + other
    found = Matching().first_difference(output, answer)
    assert (found is None) == (output.encode().split() == answer.encode().split())
    if found:
        assert output[slice(*found.output)] != answer[slice(*found.answer)]
        before = output[: found.output[0]], answer[: found.answer[0]]
        assert before[0].encode().split() == before[1].encode().split()


@pytest.mark.parametrize(
    "flags", ["exact", "float_tolerance", "float_tolerance nan", "float_tolerance -1"]
)
def test_bad_flags_are_refused(flags):
    with pytest.raises(InputError):
        Matching.from_flags(flags.split())


def test_a_tolerance_is_a_finite_number():
    with pytest.raises(InputError, match="0 or more"):
        Matching(absolute=math.nan)
