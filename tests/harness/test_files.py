import shlex

import pytest

from darkgrid.files import replacing, write_atomically
from darkgrid.impls.errors import InputError
from darkgrid.text import counted, printable, quoted


def test_an_interrupted_write_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "corpus.json"
    write_atomically(path, "old")

    def write_half():
        with replacing(path) as file:
            file.write(b"ne")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(path.name, "old")]


def test_a_write_goes_through_a_symlink(tmp_path):
    (tmp_path / "link").symlink_to("new/real")
    write_atomically(tmp_path / "link", "text")
    assert (tmp_path / "new" / "real").read_text() == "text"


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "cannot write it"), ("file/far/below", "a folder is needed here")]
)
def test_a_path_that_cannot_be_written_is_named(tmp_path, name, cause):
    (tmp_path / "file").write_text("kept")
    with pytest.raises(InputError, match=f"^{tmp_path}.*: {cause}"):
        write_atomically(tmp_path / name, "text")
    assert (tmp_path / "file").read_text() == "kept"


@pytest.mark.parametrize(
    "command", ["solve - --html", "fuzz --checkpoint", "fuzz --out", "corpus regenerate --out"]
)
def test_no_file_is_named_after_stdin(cli, tmp_path, command):
    ran = cli(*command.split(), "-", stdin="AB\nR")
    assert (ran.status, "stands for stdin" in ran.err, [*tmp_path.iterdir()]) == (2, True, [])


def test_a_name_with_a_slash_is_a_new_folder(cli, tmp_path):
    cli("generate", "--count", 1, "--out", "new/")
    assert sorted(file.suffix for file in (tmp_path / "new").iterdir()) == [".in", ".out"]


def test_control_characters_are_spelled_out():
    assert printable("é\x1b[2J\u202e\r\n", keep="\n") == "é\\x1b[2J\\u202e\\r\n"


def test_a_path_stays_one_word_and_no_option():
    assert shlex.split(quoted("-rf $(x) 'y'")) == ["./-rf $(x) 'y'"]


def test_plurals():
    assert (counted(1, "move"), counted(2500, "move")) == ("1 move", "2,500 moves")
    assert counted(0, "discrepancy") == "0 discrepancies"
