"""Solution files for the tests and the benchmark: the examples, and edits of them."""

from pathlib import Path

FILES = Path(__file__).with_name("files")
EXAMPLES = Path(__file__).parents[2] / "examples"


def edited(example, *edits):
    """An example's text after each (old, new) replacement, of which every one must apply."""
    text = (EXAMPLES / example).read_text()
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new)
    return text


def written(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name
