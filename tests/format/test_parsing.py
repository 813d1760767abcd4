"""The spellings that the notation accepts, and the messages for mistakes in it."""

import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from darkgrid.files import InputError
from darkgrid.format import FormatError, parse_format
from tests.format.examples import FORMATS, TESTS


def accepted(notation, texts):
    format = parse_format(notation)
    return [text for text in texts if format.check(text) is None]


@pytest.mark.parametrize(
    "rule",
    [
        "1 <= n <= 200000",
        "1 ≤ n ≤ 2e5",
        r"$1 \le n \le 2 \cdot 10^5$",
        r"$$$1 \leq n \leq 2 \times 10^{5}$$$",
        r"1\le n\le2\cdot10^5",
        "1 <= n <= 2*10^5",
        "1 ≤ n ≤ 2·10^5",
        "1≤n≤2⋅10⁵",
        "(1 ≤ n ≤ 2 × 10⁵)",
        "1 <= n <= 2 * 10**5.",
        "1 <= n <= 200,000",
        r"1 \leqslant n \leqslant 200\,000",
        "0 < n < 200001",
        "0.2e6 >= n >= 1",
        "n >= 1 and n <= min(2e5, 1e9)",
        "1 <= n, n <= 2e5",
        r"1 <= n <= \frac{4e5}{2}",
        "1 <= n <= floor(400001 / 2)",
        "2 <= 2n <= 4e5",
    ],
)
def test_bounds_are_read_as_statements_spell_them(rule):
    assert accepted(f"n where {rule}", ["0", "1", "200000", "200001"]) == ["1", "200000"]


@pytest.mark.parametrize("element", ["a", "a_i", "a[i]", "aᵢ", "a_{i}", "ai", "Node.val"])
def test_subscripts_are_optional(element):
    texts = ["2\n-5 5", "2\n5 6", "2\n-6 0"]
    assert accepted(f"n; a[n] where \N{MINUS SIGN}5 <= {element} <= 5", texts) == texts[:1]


@pytest.mark.parametrize(
    ("notation", "legal", "illegal"),
    [
        ("n m where 1 <= n <= 5, 7 <= m <= 9", "5 7", "5 6"),
        ("n l r where 1 <= l <= n, l <= r <= 9", "3 2 7", "3 2 1"),
        ("n m where m <= n(n-1)/2", "4 6", "4 7"),
        ("x where |x| <= 3", "-3", "-4"),
        ("n; a[n] where 1 <= |a_i| <= 3", "2\n-3 1", "2\n0 1"),
        ("n; a[n] where a_i != a_j", "2\n1 2", "2\n2 2"),
        ("n; a[n] where a_i <= i", "2\n1 2", "2\n2 2"),
        ("i; a[2] where a <= i", "7\n7 7", "7\n7 8"),
        ("x_1 x_2 where x_1 < x_2", "1 2", "2 1"),
        ("nums[] where nums.length == 2", "5 6", "5"),
        ("w[] where w in [a-z]; w.length <= 2; w[i].length <= 3", "abc d", "a b c"),
        ("w[] where w in [a-z]; w.length <= 2; w[i].length <= 3", "abc d", "abcd"),
        ("s where s in [a-z]; len(s) <= 2", "ab", "abc"),
        (r"s where s in [+\]-]", "]-+", "a"),
        (r"t; repeat t { n } where \sum n \le 5", "2\n2\n3", "2\n3\n3"),
        ("t; repeat t { a[2] } where sum(a) <= 5", "2\n1 1\n1 2", "2\n1 2\n1 2"),
        ("t; repeat t { a[2] } where row_sum(a) <= 5", "2\n2 3\n2 3", "2\n1 1\n3 3"),
        ("t; repeat t { n; a[2] } where sum(a) = n", "2\n2\n1 1\n3\n1 2", "1\n3\n1 1"),
        ("n; x[n] where real(x, 2); sum(x) = 1; x >= 0", "2\n0.25 0.75", "2\n0.25 0.74"),
        ("p where 0.5 <= p <= 1", "0.500001", "0.499999"),
    ],
)
def test_a_rule_means_what_it_says(notation, legal, illegal):
    assert accepted(notation, [legal, illegal]) == [legal]


def test_a_file_may_use_line_breaks_and_comments():
    text = """\ufeff# One of many.\r
        t
        repeat t {
            n k   # Two numbers.
            a[n]
        }

        where
        1 <= t <= 1e4
        1 <= k <= n <= 2e5; 1 <= a_i <= n;
        sum(n) <= 2e5
    """
    assert str(parse_format(text)) == TESTS


def test_a_message_has_the_position_the_line_and_a_caret():
    with pytest.raises(InputError) as raised:
        parse_format("n; nums[n]\nwhere 1 <= num <= 9", "format.txt")
    assert str(raised.value) == (
        "format.txt:2:12: the layout has no `num` before this; did you mean `nums`?\n"
        "    where 1 <= num <= 9\n"
        "               ^"
    )


@pytest.mark.parametrize(
    ("notation", "column", "words"),
    [
        ("", 1, "starts with its layout"),
        ("n; a[n", 7, "is a `]` missing?"),
        ("t; repeat t { n", 16, "is a `}` missing?"),
        ("n; 1 <= n <= 5", 6, "put `where` between"),
        ("n, m", 2, "separate names with spaces"),
        ("n m; a[n][m]", 10, "repeat n { a[m] }"),
        ("n; a_1 ... a_n", 8, "write a list as `a[n]`"),
        ("a[n]; n", 3, "no `n` before this"),
        ("n; a[n]; b[a]", 12, "a single value here"),
        ("n; n", 4, "has `n` twice"),
        ("repeat { a }; b", 1, "must come last"),
        ("q; repeat q { a b or c d }", 15, "look alike"),
        ("n where N <= 5", 9, "did you mean `n`?"),
        ("n where 1 <= n <=", 18, "ends too early"),
        ("n k where 1 <= n <= 5 k <= n", 23, "is a `;` or a `*` missing"),
        ("n where n", 9, "a rule is a comparison"),
        ("n; a[n] where distinkt(a)", 15, "did you mean `distinct`?"),
        ("n; a[n] where a_i < a_{i+1}", 21, "increasing(a)"),
        ("n; a[n] where a_1 = 0", 15, "every element"),
        ("n m; a[n]; b[m] where a < b", 23, "different counts"),
        ("n where sum(n) <= 5", 9, "needs a name in a repeat"),
        ("n where distinct(n)", 9, "needs an array"),
        ("n; repeat n { u v } where tree(u, v)", 27, "tree(n, u, v)"),
        ("s where 1 <= |s| <= 9", 14, "s in [a-z]"),
        ("s where s in [a-z]; s <= 9", 21, "`|s|`"),
        ("s where s in [z-a]", 14, "is not a range"),
        ("x where x in [1, 100]", 14, "1 <= x <= 9"),
        ("n where n <= 1/0", 15, "divides by zero"),
        ("n where n <= eval(1)", 14, "is not a function"),
        ("n where n <= __import__('os')", 14, "is not expected here"),
        # Rules that nothing satisfies.
        ("n where 5 <= n <= 3", 9, "no input can satisfy `5 <= n <= 3`"),
        ("a b c where a < b; b < c; c < a", 27, "`a < b` together with `b < c` together with"),
        ("n; a[n] where n >= 9; 1 <= a <= 8; distinct(a)", 23, "no input can satisfy"),
        ("t; repeat t { n } where t, n >= 4; sum(n) <= 15", 36, "no input can satisfy"),
        ("n; p[n-1] where 1 <= p_i < i", 17, "`i` starts at 1"),
        ("n; repeat n { u v } where tree(n, u, v)", 27, "no input can satisfy"),
        ("n where n % 2 = 0; n % 4 = 1", 9, "no input was found"),
        ('s where s in [ab]; count(s, "a") = 3; |s| = 2', 20, "no input was found"),
        # Formats past the limits.
        ("n where n <= 10^(10^10)", 14, "at most 1,000 digits"),
        ("n where n <= 1e999999999", 14, "at most 1,000 digits"),
        ("n; a[n] where n >= 1e12", 1, "too large"),
        ("repeat 1000 { repeat 1000 { a[1000] } }", 1, "too large"),
        ("repeat 1 { " * 6 + "a" + " }" * 6, 56, "at most 5 deep"),
        (" ".join(f"x{n:03}" for n in range(201)), 1001, "at most 200 names"),
        pytest.param("n " * 6000, 1, "at most 10,000 characters", id="long"),
        pytest.param("n where n <= " + "-" * 3000 + "1", 2954, "nested too deeply", id="deep"),
    ],
)
def test_a_mistake_gets_its_position_and_a_mend(notation, column, words):
    with pytest.raises(FormatError, match=re.escape(words)) as raised:
        parse_format(notation)
    assert str(raised.value).startswith(f"--input:1:{column}: ")


def test_a_damaged_format_is_refused_or_still_works():
    rng = random.Random(0)
    pieces = [re.findall(r"\w+|<=|\S", notation) for notation in FORMATS]
    worked = 0
    for _ in range(400):
        words = list(rng.choice(pieces))
        words[rng.randrange(len(words))] = rng.choice([*words, ""])
        try:
            format = parse_format(" ".join(words))
        except FormatError:
            continue
        assert format.check(format.generate(rng, 5)) is None, format
        worked += 1
    assert worked > 20


def test_the_examples_in_the_manual_parse():
    page = Path(__file__).parents[2] / "docs" / "input-formats.md"
    blocks = re.findall(r"```format\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    examples = [example for block in blocks for example in block.split("\n\n")]
    assert len(examples) > 10
    for format in map(parse_format, examples):
        assert format.check(format.generate(random.Random(0), 5)) is None


def test_importing_the_package_loads_neither_lark_nor_hypothesis():
    code = "import sys, darkgrid.format; print({'lark', 'hypothesis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
