"""However a set of cases was saved or typed, it reads the same."""

import re
import textwrap

import pytest

from darkgrid import Case
from darkgrid.problems.darkness.formats import read_cases
from tests.formats.samples import BOTH, CLEAN, FIRST, OTHER_LAYOUTS, SECOND
from tests.problems import PROBLEM, save_finding


def each_line(pattern):
    return lambda text: "".join(pattern.format(line) for line in text.splitlines())


def curled(text):
    return re.sub(r'"([^"\n]*)"', "\u201c\\1\u201d", text)


HABITS = {
    "as it is": str,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "crlf twice over": lambda text: text.replace("\n", "\r\r\n"),
    "no last newline": str.rstrip,
    "dos end mark": lambda text: text + "\x1a",
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "a mark on every line": each_line("\ufeff{}\n"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16 unmarked, curled": lambda text: curled(text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: curled(f"Caf\xe9 \u2013 tests\xa0\n{text}").encode("cp1252"),
    "curly quotes": curled,
    "half-curled quotes": lambda text: re.sub(r'"([^"\n]*)"', '"\\1\u201d', text),
    "single quotes": lambda text: text.replace('"', "'"),
    "no-break spaces": lambda text: each_line("\xa0{}\xa0\n")(text.replace(" ", "\xa0")),
    "indented": each_line("\t  {}\n"),
    "trailing spaces": each_line("{} \t\n"),
    "trailing commas": lambda text: re.sub(r'(?m)^([.#A-Z]+)$|"(?=\s*[]}])', r"\g<0>,", text),
    "double-spaced": each_line("{}\n\n"),
    "blank lines around": lambda text: f"\n\n \n{text}\n\n\n",
    "a title": lambda text: f"Alice's tests (round 2), v1.5\n{text}",
    "a title apart": lambda text: f'The "hard" set [draft]\n\n{text}',
    "a comment": lambda text: f"# made by hand, {{mostly}}\n// see A.B\n{text}",
    "lower case": str.lower,
    "upper case": str.upper,
    "spaces in the walk": lambda text: text.replace("RD", "R D"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("format", CLEAN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, format, habit):
    assert read(HABITS[habit](CLEAN[format])) == BOTH


@pytest.mark.parametrize("layout", OTHER_LAYOUTS)
def test_other_layouts(read, layout):
    assert read(OTHER_LAYOUTS[layout]) == BOTH


@pytest.mark.parametrize(
    "title", ["Lab", "Box", "Abba", "Ex 1", "10.", "T12", "Round 2", "#1", "## 1"]
)
def test_a_title_as_wide_as_the_board_or_rich_in_move_letters_is_a_title(read, title):
    board = "A.B".ljust(len(title), ".")
    assert read(f"{title}\n{board}\nR\n" * 2) == [(Case([board], ["R"]), None)] * 2


@pytest.mark.parametrize(
    "wording",
    [
        "\nCorrect answer: {}",
        "\n\nThe answer is {}.",
        "\nExpected result - {}",
        "\nShould be: {}",
        "\n({})",
        " {}",
    ],
)
def test_an_answer_in_other_words_is_kept(read, wording):
    assert read(".AB\nL" + wording.format("Bob wins")) == [(SECOND, "Bob wins")]


@pytest.mark.parametrize(
    "title", ["Test 2 - {}", "{} on AB with move R", "Outer loop: {}", "{} (a corridor)"]
)
def test_a_title_that_names_a_winner_is_no_answer(read, title):
    text = f"{title.format('Alice wins')}\n.AB\nL\n\n" * 2 + ".AB\nL\nEND"
    assert read(text) == [(SECOND, None)] * 3


def test_a_statement_may_be_wrapped_at_any_width(read):
    for width in range(20, 90):
        lines = (textwrap.fill(line, width) for line in CLEAN["statement"].splitlines())
        assert read("\n".join(lines)) == BOTH, width


def test_an_answer_below_the_next_title_goes_with_the_next_case(read):
    text = "####\nA.B.\n#.##\nRD\nUR\n\nTest 2\nExpected: Bob wins\n.AB\nL"
    assert read(text) == [(FIRST, None), (SECOND, "Bob wins")]


def test_answers_are_optional(read):
    text = "####\nA.B.\n#.##\n\nRD\nUR\n\n.AB\n\nL\n"
    assert read(text) == [(FIRST, None), (SECOND, None)]
    assert read('{"field": [".AB"], "moves": ["L"], "expected": null}') == [(SECOND, None)]


def test_a_row_of_walls_is_never_a_comment(read):
    assert read("#\nA\nB\n#\n\nD") == [(Case(["#", "A", "B", "#"], ["D"]), None)]
    assert read("#ab\n###\nr") == [(Case(["#AB", "###"], ["R"]), None)]


def test_three_dots_that_an_editor_joined_are_three_cells(read):
    for encoding in "utf-8", "cp1252", "utf-16-le", "utf-16-be":
        assert read("A\u2026B\nR".encode(encoding)) == [(Case(["A...B"], ["R"]), None)]


@pytest.mark.parametrize("layout", ["A.B\n\n{}", '["A.B"], "{}"', "1\nA.B\n120\n{}"])
def test_a_walk_in_one_string_is_cut_into_legal_chunks(read, layout):
    [(case, _)] = read(layout.format("RL" * 60))
    assert case.moves == ("RL" * 25, "RL" * 25, "RL" * 10)


@pytest.mark.parametrize("rest", ["RL\n\nAlice wins", "RL\n\nTest 2\nAB\nR", "R\nL\n\nAB\nR"])
def test_a_walk_may_go_on_after_a_blank_line_where_no_title_could_stand(read, rest):
    assert read(f"A.B\n\nRL\n\n{rest}")[0][0].walk == "RLRL"


def test_places_name_the_line_and_tell_cases_on_one_line_apart(read):
    read('title\n\n[{"field": ["AB"], "moves": "R"}, {"field": ["BA"], "moves": "L"}]')
    assert [record.place for record in read_cases("t")] == ["t:3", "t:3 (case 2)"]


def test_our_own_findings_are_read(tmp_path):
    save_finding(tmp_path, PROBLEM, FIRST, expected="Bob wins", solution="{[", got="Alice wins")
    assert [(record.value, record.answer) for record in read_cases(tmp_path)] == [
        (FIRST, "Bob wins")
    ]


def test_code_in_a_file_is_never_run(read, tmp_path):
    assert read('__import__("os").mkdir("ran")\n[".AB"], ["L"]') == [(SECOND, None)]
    assert not (tmp_path / "ran").exists()
