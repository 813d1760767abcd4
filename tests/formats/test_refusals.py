"""What is wrong or ambiguous is refused with its line and its cause, never skipped or guessed."""

import pytest

from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import limits, read_cases

GOOD = '{"field": [".AB"], "moves": ["L"]}'

# The file, the line to blame, and words of the cause.
REFUSED = [
    # Against the rules.
    ("A.B\n.#.\n\nD\nR", 5, "move 2 (R) takes Alice into the wall at row 1, column 1"),
    ("A.B\n..\n...\nR", 2, "row 1 has 2 cells, but row 0 has 3"),
    ("A.B\n..A\nR", 2, "another A"),
    ("title\nA..\nR", 2, "no B"),
    ('{"field": ["A.B",\n"..x"],\n"moves": ["R"]}', 2, "row 1, column 2 holds 'x'"),
    ('{"A.B"}\n{"R",\n"Q"}', 3, "move 2 is 'Q'"),
    ('{"field": [], "moves": ["R"]}', 1, "0 rows"),
    ('{"field": ["AB"], "moves": []}', 1, "0 moves"),
    ("A.B\n" + "RL" * 1251, 2, "2,502 moves"),
    (f'[{GOOD}, {{"field": ["AB"], "moves": "L"}}]', 1, "(case 2): move 1 (L)"),
    # Mistyped rows and walks.
    ("..x..\nA.B..\nR", 1, "holds 'x'"),
    ("title\n..x.\nA.B..\nR", 2, "holds 'x'"),
    ("A.B..\n..o..\n.....\nR", 2, "holds 'o'"),
    ("A.B..\n.....\n#1234\n\nR", 3, "holds '1'"),
    ("XXXXX\nA.B..\nR", 1, "holds 'X'"),
    ("00000\nA.B..\nR", 1, "row"),
    ("A.B..\n00000\nR", 2, "row"),
    ("A.B..\n#   #\nR", 2, "row 1 has 2 cells"),
    ("A.B..\n.. ..\nR", 2, "holds ' '"),
    ("A.B..\n-----\n.....\nR", 2, "holds '-'"),
    ("A.B\n### a wall\n...\nR", 2, "holds ' '"),
    ("...\nwall\nA.B\nR", 2, "holds 'w'"),
    ("A.B..\n--...\nR", 2, "holds '-'"),
    ("A.B..\n..,..\nR", 2, "cells"),
    ('A.B..\n.."..\nR', 2, "holds '\"'"),
    ("A.B..\n\nRRXL", 3, "holds 'X', but a walk"),
    ("A.B..\n\nRR\nLXRL\n\nAB\nR", 4, "holds 'X', but a walk"),
    ("A.B..\n\nRR\nX", 4, "holds 'X', but a walk"),
    ("A.B..\n\nRR\nL2R", 4, "holds '2', but a walk"),
    ("A.B..\n\nRR\nEW\nLL", 4, "walk"),
    ("A.B..\n\nRr\nLlr", 4, "if it is a remark"),
    ("A.B..\n\nR L X", 3, "holds 'X', but a walk"),
    ("A.B..\n\nRR\nDOWN", 4, "holds 'O', but a walk"),
    ("A.B..\n\nRR\nLL <- she turns back here", 4, "holds '<', but a walk"),
    ("A.B..\n\nRR\nand then DUR", 4, "holds 'a', but a walk"),
    ("A.B..\n\nRR\n← ←", 4, "holds '←', but a walk"),
    ("Maze: ...\nA.B\n\nR", 1, "holds 'M'"),
    ("... top row\nA.B\n\nR", 1, "holds ' '"),
    ("... (open)\nA.B\n\nR", 1, "holds ' '"),
    ("A.B\n### wall\n\nR", 2, "holds ' '"),
    ("A.B\n\nR\n\nCase 2: A..B R Bob wins", 5, "a case among other words"),
    ("A.B\n\nR\n\nfield = A.B, moves = R", 5, "a case among other words"),
    ("A.B..\n\nEast", 3, "holds 'E'"),
    ("AB\nR\n\nXOX\nOXO\nRR", 6, "has no board"),
    ('{"xox"}\n{"R"}', 2, "has no board"),
    # Could be a title, or part of a case.
    ("URL\nA.B\nR", 1, "if it is a title, put // before it"),
    ("A..B\n\nR\n\nLR\n\nA.B\n\nR", 5, "more of the walk above, or a title"),
    ("AB\n\nA.B\n\nR", 3, "row 1 has 3 cells"),
    ("########\n# mine\n########\nA.B\nR", 4, "the # on line 1 is a wall, not a comment"),
    ("A.B\nR\nCase #1: Alice wins", 3, "could be the answer, or a title"),
    ("Correct answer: Alice wins\nA.B\nR", 1, "no case above it"),
    ("Alice wins\nA.B\nR", 1, "no case above it"),
    # Parts that are missing.
    ("A.B\nR\n\nAB.\n", 4, "this board has no walk"),
    ("A.B\nR\n\n###\n", 4, "this board has no walk"),
    ('{"A.B"}\n{"AB."}\n{"R"}', 1, "this board has no walk"),
    ('{"A.B"}\n{}\nReturns: "Bob wins"', 1, "this board has no walk"),
    ('{"A.B"}, {"R"}, {"R"}', 1, "has no board"),
    ('{"A.B"}, {"R"}\n"AB."\n"R"', 2, "in brackets"),
    ("3\nA.B\n...\n1\nR", 1, "says 3 rows, not the 2 here"),
    ("1\nA.B\n2\nR", 3, "says 2 chunks of moves, not the 1 here"),
    ("1\nA.B\n2\nRL", 3, "says 2 chunks"),
    ("1\nA.B\n1\nR\nL", 3, "says 1 chunk of"),
    ("1\nA.B\n1\nR\n3\n", 5, "cut short"),
    # Answers.
    ("A.B\nR\nAlice win", 3, "the answer is 'Alice win'"),
    ("A.B\nR\nCarol wins", 3, "the answer is 'Carol wins'"),
    ('{"A.B"}\n{"R"}\nReturns: "Draw"', 3, "it must be 'Alice wins' or 'Bob wins'"),
    ('(["A.B"], ["R"], "Alcie wins")', 1, "the answer is 'Alcie wins'"),
    ("A.B\nR\nAlice wins\nBob wins", 4, "contradicts the one on line 3"),
    ('{"field": ["AB"], "moves": "R",\n"expected": true}', 2, "the answer is 'true'"),
    ('{"field": ["AB"], "moves": "R", "expected": ["Bob wins"]}', 1, "must be a string"),
    ('{"field": ["AB"], "moves": "R", "expcted": "Bob wins"}', 1, 'should be "expected"'),
    ('assert check(["AB"], ["R"]) != "Bob wins"', 1, "what the answer is not"),
    ('assertNotEquals("Bob wins", check({"AB"}, {"R"}))', 1, "what the answer is not"),
    (
        'a, b = ["AB"], ["R"]\nc, d = ["A..B"], ["R"]\n'
        'assert check(a, b) == "Alice wins"\nassert check(c, d) == "Bob wins"',
        4,
        "contradicts the one on line 3",
    ),
    # Broken JSON and literals.
    (f'{GOOD}\n{{"feild": ["AB"], "moves": ["R"]}}', 2, 'the case has no "field"'),
    (f'{GOOD}\n{{"title": "none"}}', 2, "expected a case here"),
    (f"{GOOD}\n{{}}\n{GOOD}", 2, "expected a case here"),
    (f'{{"a": {GOOD},\n"b": {{"feild": ["A.B"], "move": ["R"]}}}}', 2, "expected a case here"),
    (f"{GOOD}\nnull", 2, "expected a case here"),
    (f"{GOOD}\n[1, 2]", 2, "expected a case here"),
    (f"[{GOOD},\n7]", 2, "expected a case here"),
    (f"[\n{GOOD},\n", 1, "this [ is never closed"),
    (f'{GOOD}\n{{"field": ["AB"], "mo', 2, "a string is not closed"),
    (f'{GOOD}\n{{"fie', 2, "a string is not closed"),
    (f'{GOOD}\n{{"field"', 2, "never closed"),
    (f"{GOOD}\n{{", 2, "never closed"),
    (f'{GOOD}\n"field": ["AB"] "moves": ["L"]}}', 2, "off the board"),
    ('{"field": ["AB"], "Field": ["BA"], "moves": "R"}', 1, "comes twice"),
    ('{"field": "AB", "moves": "R"}', 1, "must be a list of strings"),
    ('{"field": ["AB", 3], "moves": "R"}', 1, "field[1] must be a string"),
    ('{"A.B"\n"..."}\n{"R"}', 2, "a comma"),
    ('{"A.B", ...}\n{"R"}', 1, "not '...'"),
    ('{"A.B"}\n{"RL" * 20}', 2, "not '*'"),
    ('["A.B"], "RL" * 20', 1, "expression"),
    ('["A.B"], "RL" + "R"', 1, "expression"),
    ('["A.B"] + ["..."] * 3, ["R"]', 1, "expression"),
    ('["A.B"], ["RL"] * 3', 1, "expression"),
    ('["A.B"], [20 * "RL"]', 1, "expression"),
    ('["A.B"], 2 * ["RL"]', 1, "expression"),
    ('top + ["A.B"], ["R"]', 1, "expression"),
    ('["A.B"], [first, "R"]', 1, "expression"),
    ("""{"A..B"}, {string(2, 'R')}""", 1, "expression"),
    ('check({"A..B"}, "R"\n+ "R");', 1, "expression"),
    ('check(["A..B"], "R"\n"R")', 1, "need brackets"),
    ('{"A..B"}, "RL", "RL"', 1, "need brackets"),
    ('field = ["A..B"]\nmoves = "R"\nmoves += "R"', 3, "expression"),
    ('f.push_back("A.B");\nf.push_back("...");\nm.push_back("R");', 1, "a call is not evaluated"),
    ('field = ["A.B"]\nfield.append("...")\nmoves = ["R"]', 2, "a call is not evaluated"),
    ('{"AB"}, {"R"}\n{..., A.B}, {R}', 2, "rows without quotes"),
    ('["AB"], ["R"]\ncheck("""A.B\n...""".split(), "R")', 2, "rows without quotes"),
    ('[\n[["A.B"], ["R"]],', 1, "never closed"),
    ("/* one\nA.B\nR", 1, "never closed"),
    # Not ours to read.
    ('{"version": 2, "game": "darkness", "cases": []}', 1, "version 2 is not the known version 1"),
    ('{"version": 1, "game": "battleship", "rows": 3}', 1, "for the game 'battleship'"),
    (b"PK\x03\x04\x14\0\0\0", 1, "not text"),
]


@pytest.mark.parametrize(("content", "line", "cause"), REFUSED, ids=lambda value: str(value)[:40])
def test_the_message_gives_file_line_and_cause(refusal, content, line, cause):
    message = refusal(content)
    assert message.startswith((f"t:{line}: ", f"t:{line} (case"))
    assert cause in message


@pytest.mark.parametrize(
    "content",
    ["", "\n\n", "Only prose.", "[]", "{}", '{"version": 1, "cases": []}', "// A.B\n// R"],
)
def test_a_file_with_no_case_is_an_error(refusal, content):
    assert refusal(content).startswith("t: there is no case in it")


def test_the_cases_above_an_error_come_out_before_it(tmp_path):
    (tmp_path / "t").write_text("AB\nR\nBA\nL\nAB")
    records = read_cases(tmp_path / "t")
    assert [next(records).value.walk for _ in range(2)] == ["R", "L"]
    with pytest.raises(InputError, match="t:5: this board has no walk"):
        next(records)


def test_a_missing_file_is_named_without_its_control_codes():
    with pytest.raises(InputError, match=r"^no\\x1b\[2J: cannot read it: No such file"):
        list(read_cases("no\x1b[2J"))


@pytest.mark.parametrize(
    "content", ["[" * 100_000, "{" * 100_000, '{"field":' * 100_000, '{"a": ' + "([" * 50_000]
)
def test_deep_nesting_is_refused(refusal, content):
    assert refusal(content) == "t:1: this is over the limit of 64 nested brackets"


def test_a_quote_that_is_never_closed_is_scanned_once(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_IDLE", 3)
    assert "no case" in refusal('"' + '\\"' * 100)


def test_a_huge_file_is_refused_before_it_is_read(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="huge: this is over the limit of 1,073,741,824 bytes"):
        next(read_cases(tmp_path / "huge"))


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_LINE_CHARACTERS", "x" * 200),
        ("MAX_PAGE_CHARACTERS", "<p>\n" * 200),
        ("MAX_VALUES", '{"field": [' + "1," * 200),
        ("MAX_ITEMS", "...\n" * 200),
        ("MAX_ITEMS", "AB\n" + "R\n" * 200),
        ("MAX_ITEMS", "[" + '"...",' * 200),
        ("MAX_IDLE", "prose\n" * 200),
        ("MAX_IDLE", "7\n" * 200),
        ("MAX_IDLE", "[]" * 200),
        ("MAX_IDLE", '{"field":' + "/**/" * 200),
        ("MAX_PROSE", "1 " * 200),
        ("MAX_IDLE", '{"field":' + "\n" * 200),
        ("MAX_IDLE", "/*" + "\n" * 200),
    ],
    ids=lambda value: value[:20],
)
def test_each_limit_stops_an_endless_input(refusal, monkeypatch, limit, content):
    monkeypatch.setattr(limits, limit, 100)
    assert "over the limit of 100 " in refusal(content)
