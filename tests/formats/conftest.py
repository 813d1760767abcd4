import pytest

from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import read_cases


@pytest.fixture
def read(tmp_path, monkeypatch):
    """The (case, expected) pairs of a file called t that holds this text, or these bytes."""
    monkeypatch.chdir(tmp_path)

    def pairs(content):
        (tmp_path / "t").write_bytes(content.encode() if isinstance(content, str) else content)
        return [(record.value, record.answer) for record in read_cases("t")]

    return pairs


@pytest.fixture
def refusal(read):
    """The message with which such a file is refused."""

    def message(content):
        with pytest.raises(InputError) as refused:
            read(content)
        assert "\n" not in str(refused.value)
        return str(refused.value)

    return message
