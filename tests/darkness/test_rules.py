"""Case owns validity and every message; the compiled check in check() only accepts or defers."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from darkgrid import Case, InvalidCase, check, solve
from darkgrid.generators.darkness import cases
from darkgrid.impls.darkness import grid
from darkgrid.impls.darkness.grid import INVALID, caught_on_if_valid
from tests.darkness.differential import examples

BAD = [
    ("AB", ["R"], "field must be a list of strings, not str"),
    (None, ["R"], "field must be a list of strings, not NoneType"),
    ({"AB"}, ["R"], "field must be a list of strings, not set"),
    (["AB", 5], ["R"], "field[1] must be a string, not int"),
    (["AB"], 7, "moves must be a list of strings, not int"),
    (["AB"], [b"R"], "moves[0] must be a string, not bytes"),
    ([], ["R"], "the field has 0 rows; it needs 1 to 50"),
    (["AB"] + [".."] * 50, ["R"], "the field has 51 rows; it needs 1 to 50"),
    ([""], ["R"], "row 0 has 0 cells; it needs 1 to 50"),
    (["AB" + "." * 49], ["R"], "row 0 has 51 cells; it needs 1 to 50"),
    (["AB", "."], ["R"], "row 1 has 1 cell, but row 0 has 2"),
    (["AB", "...", "."], ["R"], "row 1 has 3 cells, but row 0 has 2"),
    (["AB", ".x"], ["R"], "row 1, column 1 holds 'x'; a cell is one of . # A B"),
    (["AB", "X."], ["R"], "row 1, column 0 holds 'X'; a cell is one of . # A B"),
    (["AB\n.."], ["R"], "row 0, column 2 holds '\\n'; a cell is one of . # A B"),
    (["AB\ud800"], ["R"], "row 0, column 2 holds '\\ud800'; a cell is one of . # A B"),
    (["1B"], ["R"], "row 0, column 0 holds '1'; a cell is one of . # A B"),
    (["AC"], ["R"], "row 0, column 1 holds 'C'; a cell is one of . # A B"),
    (["A1"], ["R"], "row 0, column 1 holds '1'; a cell is one of . # A B"),
    ([".B"], ["R"], "the field has no A; mark where Alice starts"),
    (["A."], ["R"], "the field has no B; mark where Bob starts"),
    (["AB.", "..A"], ["R"], "row 1, column 2 holds another A; keep only one"),
    (["ABB"], ["R"], "row 0, column 2 holds another B; keep only one"),
    (["A#B."], ["R"], "Alice at row 0, column 0 has no open cell to step to"),
    (["A.#", ".#B"], ["R"], "Bob at row 1, column 2 has no open cell to step to"),
    (["B#A", "#.."], ["D"], "Bob at row 0, column 0 has no open cell to step to"),
    (["AB"], [], "the walk has 0 moves; it needs 1 to 2,500"),
    (["AB"], ["RL" * 1250 + "R"], "the walk has 2,501 moves; it needs 1 to 2,500"),
    (["AB"], ["R", "Lr"], "move 3 is 'r'; a move is one of U D L R"),
    (["AB"], ["RxLR"], "move 2 is 'x'; a move is one of U D L R"),
    (["B", "A"], ["D"], "move 1 (D) takes Alice off the board from row 1, column 0"),
    (["AB"], ["X"], "move 1 is 'X'; a move is one of U D L R"),
    (["AB"], ["RR"], "move 2 (R) takes Alice off the board from row 0, column 1"),
    (["AB"], ["U"], "move 1 (U) takes Alice off the board from row 0, column 0"),
    (["AB"], ["D"], "move 1 (D) takes Alice off the board from row 0, column 0"),
    (["B.", "A."], ["L"], "move 1 (L) takes Alice off the board from row 1, column 0"),
    (
        ["B" + "." * 48 + "A", "." * 50],
        ["R"],
        "move 1 (R) takes Alice off the board from row 0, column 49",
    ),
    (["AB#"], ["RR"], "move 2 (R) takes Alice into the wall at row 0, column 2"),
]


@pytest.mark.parametrize("make", [Case, check])
@pytest.mark.parametrize(("field", "moves", "message"), BAD, ids=[bad[2] for bad in BAD])
def test_an_invalid_case_gets_its_place_and_cause(make, field, moves, message):
    with pytest.raises(InvalidCase) as error:
        make(field, moves)
    assert str(error.value) == message
    assert isinstance(error.value, ValueError)


@pytest.mark.parametrize(
    ("field", "walk", "row", "move"),
    [
        (["AB", ".x"], "R", 1, None),
        (["AB", ""], "R", 1, None),
        (["AB", "."], "R", 1, None),
        (["AB", "B."], "R", 1, None),
        (["A.#", ".#B"], "R", 1, None),
        (["AB"], "Rx", None, 2),
        (["AB"], "RLL", None, 3),
        (["AB"], "", None, 1),
    ],
)
def test_the_error_carries_the_row_or_move_to_blame(field, walk, row, move):
    with pytest.raises(InvalidCase) as error:
        Case(field, walk)
    assert (error.value.row, error.value.move) == (row, move)


def test_a_case_is_a_value():
    case = Case(["A.B"], ["R", "LR"])
    assert (case.field, case.moves, case.walk) == (("A.B",), ("R", "LR"), "RLR")
    assert (case.rows, case.cols) == (1, 3)
    assert {case} == {Case(("A.B",), ("R", "LR")), pickle.loads(pickle.dumps(case))}
    with pytest.raises(AttributeError):
        case.field = ("AB",)


@pytest.mark.parametrize(
    ("moves", "lengths"),
    [
        ("RL" * 60, [50, 50, 20]),
        (["RL" * 25 + "R"], [50, 1]),
        (["R", "L"] * 25 + ["R"], [50, 1]),
        (["R", "", "L"], [2]),
        (["R", "L"] * 25, [1] * 50),
        (["R", "LR" * 25], [1, 50]),
    ],
)
def test_legal_chunks_are_kept_and_others_cut_anew(moves, lengths):
    case = Case(["A.#B."], moves)
    assert (list(map(len, case.moves)), case.walk) == (lengths, "".join(moves))
    assert check(["A.#B."], moves) == "Bob wins"


def test_an_outcome_is_a_value():
    assert len({solve(Case([".AB"], "L"), impl) for impl in ("sets", "grid")}) == 1


def test_check_needs_no_case_for_valid_input(monkeypatch):
    monkeypatch.setattr(grid, "Case", None)
    assert (check(["AB"], ["R"]), check((".AB",), "L")) == ("Alice wins", "Bob wins")


def test_the_kernel_refuses_a_case_that_was_tampered_with():
    case = Case(["AB"], "R")
    object.__setattr__(case, "moves", ("RR",))
    with pytest.raises(AssertionError, match="refused"):
        solve(case)


def test_check_takes_any_sequence_that_case_takes():
    class Rows(list):
        pass

    assert check(Rows(["A.B"]), Rows("R")) == "Alice wins"


def test_solve_names_what_is_wrong_with_its_arguments():
    with pytest.raises(ValueError, match="no solver 'fast'; choose from sets, grid, search"):
        solve(Case(["AB"], "R"), "fast")
    with pytest.raises(TypeError, match="takes a Case"):
        solve((["AB"], "R"))


@st.composite
def nearly_valid(draw):
    """A valid case with a character or two inserted, dropped or replaced, or a string repeated."""
    case = draw(cases(4, 4, 6) | cases())
    field, moves = list(case.field), list(case.moves)
    for _ in range(draw(st.integers(1, 2))):
        strings = draw(st.sampled_from([field, field, moves]))
        index = draw(st.integers(0, len(strings) - 1))
        text, at = strings[index], draw(st.integers(0, len(strings[index])))
        new = draw(st.sampled_from(["", *".#AB", *"UDLR", "\n", "\0", "é"]))
        edited = text[:at] + new + text[at + draw(st.integers(0, 1)) :]
        strings[index : index + 1] = draw(st.sampled_from([[edited]] * 3 + [[text, edited]]))
    return field, moves


@settings(max_examples=examples(6))
@given(nearly_valid())
def test_the_compiled_check_accepts_exactly_what_case_accepts(inputs):
    try:
        expected = solve(Case(*inputs)).caught_on or 0
    except InvalidCase:
        expected = INVALID
    assert caught_on_if_valid(*inputs) == expected
