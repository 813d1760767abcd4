"""What holds for every format: generated inputs are legal, and reading and writing agree."""

import pickle
import random

import pytest

from darkgrid.format import parse_format
from tests.format.examples import FORMATS, parsed

SIZES = (1, 2, 3, 4, 6, 10, 30, 200)


@pytest.mark.parametrize("notation", FORMATS)
def test_what_is_generated_is_legal_and_survives_reading_and_writing(notation):
    format = parsed(notation)
    rng = random.Random(1)
    for size in SIZES * 8:
        text = format.generate(rng, size)
        assert format.write(format.read(text)) == text


@pytest.mark.parametrize("notation", FORMATS)
def test_a_format_survives_printing_and_pickling(notation):
    format = parsed(notation)
    for copy in parse_format(str(format)), pickle.loads(pickle.dumps(format)):
        assert copy == format
        assert hash(copy) == hash(format)
        assert copy.generate(random.Random(2), 9) == format.generate(random.Random(2), 9)


@pytest.mark.parametrize("notation", FORMATS)
def test_the_way_that_a_sample_was_saved_does_not_matter(notation):
    format = parsed(notation)
    for size in 3, 30:
        text = format.generate(random.Random(3), size)
        for saved in (
            text.replace("\n", "\r\n"),
            "\ufeff" + text,
            text.replace("\n", "  \n"),
            text.rstrip(),
            text + "\n\n",
        ):
            assert format.read(saved) == format.read(text)
