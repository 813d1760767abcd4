import io
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from darkgrid.generators.darkness import cases
from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import as_literals, read_cases, write_cases
from tests.formats.samples import BOTH, CLEAN, OTHER_LAYOUTS, PLAIN_FORMATS

SAMPLES = list((CLEAN | OTHER_LAYOUTS).values())
ANSWERED = st.tuples(cases(), st.sampled_from(["Alice wins", "Bob wins"]))


def read(data):
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))):
        return [(record.value, record.answer) for record in read_cases("-")]


def read_or_refuse(data):
    """The cases; or None, after an error that is one clean line and names the file."""
    try:
        return read(data)
    except InputError as error:
        message = str(error)
    assert message.startswith("stdin")
    assert message.isprintable()
    return None


@pytest.mark.parametrize("format", PLAIN_FORMATS)
@settings(max_examples=settings().max_examples // 3)
@given(st.lists(ANSWERED, min_size=1, max_size=4))
def test_what_is_written_reads_back_the_same(format, answered):
    with tempfile.TemporaryDirectory() as folder:
        write_cases(answered, format, Path(folder, "out"))
        assert [
            (record.value, record.answer) for record in read_cases(Path(folder, "out"))
        ] == answered


@given(cases(), st.sampled_from(["{}", "[]"]))
def test_literals_to_paste_read_back_the_same(case, brackets):
    assert read(as_literals(case, brackets).encode()) == [(case, None)]


@given(st.binary() | st.text('AB.#UDLR\n\n ,"[]{}():/*12').map(str.encode))
def test_arbitrary_bytes_give_cases_or_a_clear_error(data):
    assert read_or_refuse(data) != []


@given(st.sampled_from(SAMPLES), st.integers(0, 600), st.integers(0, 20), st.binary(max_size=4))
def test_a_damaged_file_gives_cases_or_a_clear_error(text, at, lost, junk):
    data = text.encode()
    at %= len(data)
    assert read_or_refuse(data[:at] + junk + data[at + lost :]) != []


@pytest.mark.parametrize("format", CLEAN)
@pytest.mark.parametrize("slip", "x0?-")
def test_no_slip_in_a_row_or_a_walk_is_read_as_another_case(format, slip):
    text = CLEAN[format]
    for word in "####", "A.B.", "#.##", "RD", "UR", ".AB":
        start = text.index(word, max(0, text.find("Examples")))
        for at in range(start, start + len(word)):
            assert read_or_refuse(f"{text[:at]}{slip}{text[at + 1 :]}".encode()) is None, text[:at]


@pytest.mark.parametrize("format", ["json", "jsonl"])
def test_json_that_is_cut_short_is_refused(format):
    text = CLEAN[format].rstrip()
    for length in range(len(text)):
        whole_line = format == "jsonl" and text[:length].rstrip().endswith("}")
        assert read_or_refuse(text[:length].encode()) == (BOTH[:1] if whole_line else None)
