"""The page that `stress` writes for a user's own problem."""

from pathlib import Path

import pytest

from tests.replay.browser import PHONE

pytestmark = pytest.mark.needs("chromium")
LONG_LINE = " ".join(map(str, range(100, 120)))
CLIPBOARD = ["clipboardReadWrite", "clipboardSanitizedWrite"]


@pytest.fixture
def show(cli, tab):
    """Opens the page of a solution that prints `got` for `data`. Returns the saved input."""

    def show(data, expected="1", got="2", options=()):
        Path("gen.py").write_text(f"import sys\nsys.stdout.buffer.write({data!r})")
        Path("right.py").write_text(f"print({expected!r})")
        Path("wrong.py").write_text(f"print({got!r})")
        command = "stress wrong.py --ref right.py --gen gen.py --html page.html --json"
        ran = cli(*command.split(), *options)
        tab.open(Path("page.html"), screen=PHONE)
        return Path(ran.json["saved"]).with_suffix(".in")

    return show


def test_copy_gives_the_exact_input_or_says_that_it_cannot(tab, show):
    text = '2\r\n\'<a> \\r "&amp;"\t\x1b é\r\n'
    saved = show(text.encode())
    tab.call("Browser.grantPermissions", permissions=CLIPBOARD)
    tab.click(".copy")
    assert tab.get("await navigator.clipboard.readText()") == text
    tab.run("delete Navigator.prototype.clipboard;")
    tab.click(".copy")
    assert tab.get("textOf('.copy')[0]") == f"Cannot copy; use {saved}"


@pytest.mark.parametrize("data", [b"7\n" * 50_001, b"caf\xe9\n", b"a\0b\n"], ids=range(3))
def test_an_input_that_cannot_be_copied_has_its_file_named(tab, show, data):
    saved = show(data)
    assert saved.read_bytes() == data
    assert "The failing input" in tab.get("textOf('dt')")  # With no button.
    assert f"The exact input is in {saved}." in tab.get("textOf('.prose')[0]")
    assert Path("page.html").stat().st_size < 20_000


@pytest.mark.parametrize("options", [(), ("--checker", "refuse.py")])
def test_on_a_phone_a_difference_far_along_a_line_is_in_view(tab, show, options):
    Path("refuse.py").write_text(
        "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())"
    )
    show(b"1\n", f"{LONG_LINE} X 1 2", f"{LONG_LINE} Y 1 2", options)
    places = tab.run("""
        return all(".output").map((output) => {
            const letter = new Range(), at = output.textContent.search(/[XY]/);
            letter.setStart(output.firstChild, at);
            letter.setEnd(output.firstChild, at + 1);
            return letter.getBoundingClientRect().left;
        });""")
    assert len(places) == 2
    assert all(20 < left < PHONE[0] - 30 for left in places)
