import pytest

from darkgrid.impls.errors import InputError
from darkgrid.problems.darkness.formats import read_cases
from tests.formats.samples import BOTH, CLEAN, FIRST, SECOND

FIRST_IN, SECOND_IN = "3\n####\nA.B.\n#.##\n2\nRD\nUR\n", "1\n.AB\n1\nL\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(files, path="set"):
        for name, content in files.items():
            (tmp_path / "set" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "set" / name).write_text(content, encoding="utf-16")
        return [(record.value, record.answer) for record in read_cases(path)]

    return read


def test_pairs_are_read_in_the_order_that_people_number_them(folder):
    files = {"10.in": SECOND_IN, "10.ans": "bob wins\n", "2.in": FIRST_IN, "2.out": '"Bob wins"'}
    assert folder(files) == BOTH


def test_an_input_may_lack_its_answer(folder):
    files = {"a.in": FIRST_IN, "b.in": SECOND_IN, "b.out": "Bob wins"}
    assert folder(files) == [(FIRST, None), (SECOND, "Bob wins")]


def test_an_input_named_alone_ignores_the_output_that_the_shell_has_just_emptied(folder):
    assert folder({"1.in": SECOND_IN, "1.out": ""}, "set/1.in") == [(SECOND, None)]


def test_several_cases_in_one_input(folder):
    files = {"input1.txt": f"2\n{FIRST_IN}{SECOND_IN}", "output1.txt": "Bob wins\nBob wins\n"}
    assert folder(files) == BOTH


def test_subfolders_and_other_formats_are_read_and_each_skipped_file_is_named(folder, caplog):
    files = {
        "more/all.jsonl": CLEAN["jsonl"],
        "README.txt": "My tests.",
        "main.cpp": "int main() {}",
        "other.json": '{"version": 1, "game": "battleship"}',
        ".hidden/x.in": "junk",
    }
    assert folder(files) == BOTH
    skipped = [message.split(":")[0] for message in caplog.messages]
    assert skipped == ["set/README.txt", "set/main.cpp", "set/other.json"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"1.in": SECOND_IN, "2.out": "Bob wins"}, "set/2.out: there is no 2.in beside it"),
        ({"1.in": SECOND_IN, "1.out": "\nBob loses"}, "set/1.out:2: the answer is 'Bob loses'"),
        (
            {"1.in": SECOND_IN, "1.out": ""},
            "set/1.out: it has 0 answers for the 1 case in set/1.in",
        ),
        ({"1.in": SECOND_IN, "1.out": "Bob wins\nBob wins"}, "set/1.out: it has 2 answers"),
        ({"1.in": SECOND_IN + "Bob wins", "1.out": "Alice wins"}, "contradicts set/1.out"),
        ({"1.in": SECOND_IN, "1.out": "Bob", "1.ans": "Alice"}, "1.ans: it contradicts set/1.out"),
        ({"1.in": SECOND_IN, "2.in": ""}, "set/2.in: there is no case in it"),
        ({"notes.md": "None yet."}, "set: there is no case in this folder"),
    ],
)
def test_what_is_wrong_in_a_folder_is_named(folder, files, message):
    with pytest.raises(InputError, match=message):
        folder(files)


@pytest.mark.parametrize(
    "names",
    [
        ("1.in.txt", "1.out.txt"),
        ("in/1.in", "out/1.out"),
        ("input/input0", "output/output0"),
        ("Input1.txt", "Output1.txt"),
        ("INPUT.TXT", "OUTPUT.TXT"),
        ("Inputs/Bob_In_input.txt", "Inputs/Bob_In_output.txt"),
        ("02.in", "02.in.out"),
        ("__edge/1.in", "__edge/1.out"),
    ],
)
def test_other_ways_to_pair_files(folder, names):
    files = {names[0]: SECOND_IN, names[1]: "# checked\nAnswer: Bob wins\n"}
    assert folder(files) == [(SECOND, "Bob wins")]


def test_a_readme_is_skipped_even_if_it_shows_a_case(folder, caplog):
    assert folder({"1.in": SECOND_IN, "README.txt": "Like this:\nAB\nR"}) == [(SECOND, None)]
    assert "README.txt: skipped" in caplog.text
