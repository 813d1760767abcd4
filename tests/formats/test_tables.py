"""Spreadsheet exports, Markdown and saved pages."""

import csv
import io
import json

import pytest

from darkgrid import Case
from darkgrid.problems.darkness.formats import read_cases
from tests.formats.samples import BOTH, FIRST, SECOND

ANSWERED = [*BOTH, (Case(["A", "B"], ["D"]), "Alice wins"), (Case(["AB"], ["R"]), None)]
JOINTS = {mark: mark.join for mark in ("/", "|", ",", ", ", " ", "\n", "\r\n", "\\n")} | {
    "list": lambda texts: str(list(texts)),
    "tuple": lambda texts: str(tuple(texts)),
    "json": json.dumps,
    "braces": lambda texts: "{" + json.dumps(texts)[1:-1] + "}",
}
# The rows above the records, and a record made of its number, field, moves and answer.
LAYOUTS = {
    "header": ([["field", "moves", "expected"]], lambda n, f, m, a: [f, m, a]),
    "no header": ([], lambda n, f, m, a: [f, m, a]),
    "index": ([["", "field", "moves", "expected"]], lambda n, f, m, a: [n, f, m, a]),
    "no header for the index": ([["field", "moves", "result"]], lambda n, f, m, a: [n, f, m, a]),
    "titles": (
        [["My tests", "", ""], ["", "", ""], ["Expected result", "Alice's moves", "Board (rows)"]],
        lambda n, f, m, a: [a, m, f],
    ),
    "extra columns": (
        [["#", "name", "grid", "size", "walk", "got", "answer", "note"]],
        lambda n, f, m, a: [n, "A.B again", f, "L", m, "Alice wins", a, 'so, "hard" (or not)'],
    ),
    "extra columns, no header": ([], lambda n, f, m, a: [n, "Dull", f, 7, m, a, "2024-01-02"]),
    "a header in other words": ([["Karte", "Weg", "Sieger"]], lambda n, f, m, a: [f, m, a]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_spreadsheet_export(read, caplog, layout, separator):
    above, record = LAYOUTS[layout]
    for name, join in JOINTS.items():
        answered = BOTH if name == " " else ANSWERED  # Letters with spaces between are one row.
        file = io.StringIO()
        rows = [record(n, join(c.field), join(c.moves), a) for n, (c, a) in enumerate(answered)]
        csv.writer(file, delimiter=separator).writerows(above + rows)
        assert read(file.getvalue()) == answered, file.getvalue()
    assert not caplog.messages


@pytest.mark.parametrize(
    "text",
    [
        "field,moves,expected\n####,A.B.,#.##,RD,UR,Bob wins\n.AB,L,Bob wins",
        "sep=;\n;####/A.B./#.##;RD/UR;Bob wins\n;;;\n; .AB; L; Bob wins\nTotal;2;;",
        "0, \" ['####', 'A.B.', '#.##'] \", \"RD, UR\", Bob wins\n1, .AB, ['L'], Bob wins",
        "####/A.B./#.##,RD/UR\nBob wins\n.AB,L\nBob wins",
        "Board: #### / A.B. / #.##\nMoves: RD\nUR\nBob wins\n.AB L Bob wins",
        "# Tests\n\n| # | Board | Moves | Winner |\n|--:|:--|---|---|\n"
        "| 1 | `####`<br>`A.B.`<br>`#.##` | `RD`, `UR` | **Bob wins** |\n| 2 | .AB | L | Bob |",
        "Board | Moves | Expected\n--- | --- | ---\n####\\|A.B.\\|#.## | RD UR | Bob wins\n"
        ".AB | L | Bob wins",
        "1. First\n\n   ~~~text\n   ####\n   A.B.\n   #.##\n   ~~~\n\n   Alice walks like this:\n\n"
        "   ```\n   RD\n   UR\n   ```\n   - **Expected:** `Bob wins`\n"
        "> * **Board**: `.AB`\n> * __Moves__: **L**\n> * *Answer*: *Bob wins*",
        '## One\n```json\n{"field": ["####", "A.B.", "#.##"], "moves": ["RD", "UR"],\n'
        '"expected": "Bob wins"}\n```\n## Two\n`{".AB"}`, `{"L"}`\n### Result\n`"Bob wins"`',
        "<!DOCTYPE html><title>A test</title><script>x = ['A.B']</script><!-- AB R -->"
        "<h2>Test 1</h2><p>####<br>A.<b>B</b>.<br/>#.##</p><pre>RD\nUR</pre><p>Bob&nbsp;wins</p>"
        "<table><tr><th>field<th>moves<th>expected<tr><td>.AB<td>L<td>Bob wins</table>",
        "<div>SRM 1\n<b>2</b>\nExamples<ul><li>field\n{&quot;####&quot;,<br>&quot;A.B.&quot;,"
        "&quot;#.##&quot;}<li>moves\n{ &quot;RD&quot;, &quot;UR&quot; }</ul><div>Returns\n\n"
        '&quot;Bob wins&quot;</div><pre>{".AB"}</pre><pre>{"L"}</pre>Returns: "Bob wins"',
        "{&quot;####&quot;, &quot;A.B.&quot;,\n&quot;#.##&quot;}\n{&quot;RD&quot;,&quot;UR&quot;}\n"
        'Returns: &quot;Bob wins&quot;\n{".AB"}, {"L"}, "Bob wins"',
    ],
    ids=range(12),
)
def test_tables_and_markup_as_people_write_them(read, caplog, text):
    assert read(text) == BOTH
    assert not caplog.messages


@pytest.mark.parametrize(
    "start",
    [
        "<tr><td>",
        '<span class="title">Examples</span>',
        "<section\nid=a>",
        "</b>",
        "Examples <br>",
        "Problem Statement\n\nIt is dark.",
    ],
)
def test_a_fragment_of_a_page_may_begin_anywhere(read, start):
    fragment = (
        '<table><tr><td>0)</td><td><pre>{"####",<br>"A.B.",<br>"#.##"}</pre></td></tr>\n'
        '<tr><td>{"RD", "UR"}</td></tr><tr><td>Returns: "<b>Bob wins</b>"</td></tr></table>\n'
        'for (i=0; i<n; i++) check({".AB"}, {"L"}, "Bob wins");<br>'
    )
    assert read(f"{start}\n{fragment}") == BOTH


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("field,moves\nAB,R\nA.x/..B,R", 3, "holds 'x'"),
        ("field,moves\nAB,R\nA.B,", 3, "has no walk"),
        ("field,moves,expected\nxox,NE,Bob wins", 2, "holds 'x'"),
        ("field,moves,expected\nAB,R,Draw", 2, "the answer is 'Draw'"),
        ("field,moves,who\nAB,R,Alice wins", 2, "is not used"),
        ('field,moves,note\nAB,R,"open\nA.B,R,x\n', 2, "is not used"),
        ("AB,R\nA../..B,RX,Bob wins", 2, "move 2 is 'X'"),
        ("AB,R\nA../..B,north,Bob wins", 2, "among other words"),
        ("AB,R\nA.x,R,Bob wins", 2, "among other words"),
        ("A.B,R,note,L", 1, "two cells here could be the moves"),
        ("A.B,R,Alice wins,Bob wins", 1, "contradicts"),
        ("field,moves,,field,moves\nAB,R,,BA,L", 2, "two cells here could be the field"),
        ("\n<html>\n<p\nid=x>A.B<br>\n..x</p><p>R", 5, "holds 'x'"),
        ("Examples\n\n<p>A.B<br>\n..x</p><p>R", 4, "holds 'x'"),
    ],
)
def test_a_record_that_is_not_one_case_is_refused(refusal, text, line, cause):
    message = refusal(text)
    assert message.startswith(f"t:{line}: ")
    assert cause in message


def test_a_record_of_several_lines_is_placed_at_its_first(read):
    assert read('"####\nA.B.\n#.##","RD\nUR"\n.AB,L') == [(FIRST, None), (SECOND, None)]
    assert [record.place for record in read_cases("t")] == ["t:1", "t:5"]
