import pytest

from darkgrid.impls.errors import InputError
from darkgrid.problems.icpc.package import read_package
from darkgrid.problems.icpc.testdata import Settings

CURRENT = "problem_format_version: 2025-09\n"
SMALLEST = {
    "problem.yaml": "",
    "data/secret/1.in": "",
    "input_validators/valid.py": "",
    "submissions/accepted/a.py": "",
}
STATUS = {"A": "passed", "W": "wrong-answer", "T": "time-limit", "C": "crash", "M": "memory-limit"}


@pytest.fixture
def read(tmp_path):
    """The smallest package with these files added; None removes one. An .in gets its .ans."""

    def write_and_read(files):
        files = SMALLEST | files
        answers = {name[:-2] + "ans": text for name, text in files.items() if name.endswith(".in")}
        for name, text in (answers | files).items():
            if text is not None:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_text(text)
        return read_package(tmp_path)

    return write_and_read


def test_the_smallest_package(read, tmp_path):
    package = read({})
    assert (package.name, package.legacy, package.notes) == (tmp_path.name, True, ())
    assert (package.time_limit, package.memory_limit, package.output_validator) == (None,) * 3
    assert package.input_validators == (tmp_path / "input_validators/valid.py",)
    assert package.tests[0].answer == tmp_path / "data/secret/1.ans"
    assert (package.new_group, package.new_settings) == ("secret", Settings(((),), ()))
    assert [package.derived_time_limit(t) for t in (0, 0.2, 0.21)] == [1, 1, 2]
    assert hash(package) == hash(read_package(str(tmp_path)))


def test_the_current_metadata(read):
    limits = "limits: {memory: 256, time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 3}}"
    package = read({"problem.yaml": f"{CURRENT}name: {{sv: Summa, en: Sum}}\n{limits}"})
    assert (package.name, package.memory_limit, package.legacy) == ("Sum", 256, False)
    assert package.derived_time_limit(0.4) == 1.5
    assert read({"problem.yaml": CURRENT}).time_multiplier == 2


def test_the_time_limit_has_three_sources(read):
    assert read({"domjudge-problem.ini": "name = Sum\ntimelimit='1.5'\n"}).time_limit == 1.5
    assert read({".timelimit": "3\n"}).time_limit == 3
    assert read({"problem.yaml": "limits: {time_limit: 4}"}).time_limit == 4


def test_tests_come_in_order_of_their_base_names(read):
    names = ["sample/z", "secret/1", "secret/10", "secret/2/a", "secret/a", "secret/a-b"]
    package = read({f"data/{name}.in": "" for name in [*names, "secret/.x", "invalid_input/1"]})
    assert [test.name for test in package.tests] == names


def test_legacy_flags_are_inherited_key_by_key(read):
    package = read(
        {
            "problem.yaml": "validator_flags: float_tolerance 1e-6",
            "input_validators/another/main.cpp": "",
            "data/testdata.yaml": "input_validator_flags: n=9 m=9",
            "data/sample/1.in": "",
            "data/sample/1.yaml": "args: [unread]",
            "data/secret/testdata.yaml": "output_validator_flags: case_sensitive",
            "data/secret/small/testdata.yaml": "input_validator_flags: {name: valid, flags: n=1}",
            "data/secret/small/1.in": "",
        }
    )
    both, flags = (("n=9", "m=9"),) * 2, ("float_tolerance", "1e-6")
    assert [test.settings for test in package.tests] == [
        Settings(both, flags),
        Settings(both, (*flags, "case_sensitive")),
        Settings(((), ("n=1",)), (*flags, "case_sensitive")),
    ]
    assert package.new_settings == package.tests[1].settings


@pytest.mark.parametrize("group_file", ["test_group.yaml", "testdata.yaml"])
def test_current_arguments_with_a_test_of_its_own_mind(read, group_file):
    package = read(
        {
            "problem.yaml": CURRENT,
            "data/secret/1.in": None,
            f"data/secret/{group_file}": "output_validator_args: [float_tolerance, 0.5]",
            f"data/secret/g1/{group_file}": "input_validator_args: {valid: [--n, 5]}",
            "data/secret/g1/1.in": "",
            f"data/secret/g2/{group_file}": "input_validator_args: [a b]",
            "data/secret/g2/1.in": "",
            "data/secret/g2/1.yaml": "output_validator_args: []",
        }
    )
    flags = ("float_tolerance", "0.5")
    assert [test.settings for test in package.tests] == [
        Settings((("--n", "5"),), flags),
        Settings((("a b",),), ()),
    ]
    assert (package.new_group, package.new_settings) == ("secret/g2", Settings((("a b",),), flags))


@pytest.mark.parametrize(
    ("problem", "files", "found"),
    [
        ("validation: custom", "output_validators/v/a.cpp", "output_validators/v"),
        (
            "validation: custom",
            "output_validators/a.cc output_validators/a.h",
            "output_validators/a.cc",
        ),
        ("", "output_validators/a.py", None),
        (CURRENT, "output_validator/a.cpp output_validator/a.h", "output_validator"),
        (CURRENT, "output_validator/run", "output_validator"),
        (CURRENT, "output_validator/v/a.cpp", "output_validator/v"),
        (CURRENT, "output_validator/.gitkeep", None),
    ],
)
def test_the_output_validator(read, tmp_path, problem, files, found):
    package = read({"problem.yaml": problem} | dict.fromkeys(files.split(), ""))
    assert package.output_validator == (found and tmp_path / found)


@pytest.mark.parametrize(
    ("problem", "folder", "fine", "misfiled"),
    [
        ("", "accepted", "AA", "AW AT AM"),
        ("", "wrong_answer", "AW", "AA WT WC"),
        ("", "time_limit_exceeded", "AT WT", "AA AW TC"),
        ("", "run_time_error", "AC WM TC", "AA WT"),
        ("type: scoring", "partially_accepted", "AW AT", "AA"),
        (CURRENT, "time_limit_exceeded", "AT", "AA WT"),
        (CURRENT, "run_time_error", "AC MA", "AA WC TC"),
        (CURRENT, "rejected", "AW TC", "AA"),
        (CURRENT, "brute_force", "AT CT", "AA WT"),
        (CURRENT, "other", "AA WC", ""),
    ],
)
def test_each_folder_has_its_verdicts(read, problem, folder, fine, misfiled):
    package = read({"problem.yaml": problem, f"submissions/{folder}/x/main.cpp": ""})
    [submission] = [s for s in package.submissions if s.name == f"{folder}/x"]
    for run in f"{fine} {misfiled}".split():
        complaint = submission.complaint({"sample/1": STATUS[run[0]], "secret/1": STATUS[run[1]]})
        assert (complaint is None) == (run in fine), run
    assert submission.is_right == (folder == "accepted")
    assert submission.is_wrong == ("AA" in misfiled)
    timed = folder == "accepted" or (problem == CURRENT and folder == "run_time_error")
    assert submission.is_timed("secret/1") == timed


def test_submissions_yaml_overrides_a_folder_and_adds_to_a_glob(read):
    filings = """
        accepted: {use_for_time_limit: false, authors: Someone}
        time_limit_exceeded: {permitted: [AC, WA, TLE]}
        time_limit_exceeded/{b,z}.*:
            entrypoint: b.py
            sample: {permitted: [AC]}
            secret/*-hard: {required: [TLE]}
    """
    files = ["data/sample/1.in", "data/secret/2-hard.in"]
    files += [f"submissions/time_limit_exceeded/{name}.py" for name in "bc"]
    texts = {"problem.yaml": CURRENT, "submissions/submissions.yaml": filings}
    a, b, c = read(texts | dict.fromkeys(files, "")).submissions
    run = {"sample/1": "wrong-answer", "secret/1": "time-limit", "secret/2-hard": "passed"}
    assert c.complaint(run) is None
    assert b.complaint(run) == "wrong-answer on sample/1, where its filing permits passed"
    assert b.complaint(run | {"sample/1": "passed"}) == (
        "no test of secret/*-hard gives time-limit, as its filing requires"
    )
    assert (b.code.entrypoint, c.code.entrypoint) == ("b.py", "")
    assert (a.is_right, a.is_timed("secret/1"), b.is_timed("sample/1")) == (True, False, True)


def filed(text):
    return {"problem.yaml": CURRENT, "submissions/submissions.yaml": text}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "output_validators: there is no"),
        ({"problem.yaml": CURRENT + "type: [scoring, multi-pass]"}, "multi-pass problems are not"),
        ({"problem.yaml": CURRENT + "type: interactive"}, "needs an output validator"),
        ({"problem.yaml": CURRENT + "type: submit-answer"}, "submit-answer problems are not"),
        ({"include/cpp/a.h": ""}, "include: .* not supported"),
        ({"static_validator/a.py": ""}, "static_validator: .* not supported"),
        ({"domjudge-problem.ini": "special_run=x"}, "ini: .* not supported"),
        ({"problem.yaml": CURRENT, "data/secret/1.yaml": "args: [a]"}, "1.yaml: .* not supported"),
        ({"problem.yaml": CURRENT, "data/secret/1.files/a": ""}, "1.files: .* not supported"),
        (
            {"problem.yaml": "validation: custom"}
            | {"output_validators/a.py": "", "output_validators/b.py": ""},
            "several output validators",
        ),
        ({"problem.yaml": None}, "no problem.yaml"),
        ({"problem.yaml": "name: a\n b: ["}, "problem.yaml:2: it is not YAML"),
        ({"problem.yaml": "name: 2020-13-45"}, "problem.yaml: it is not YAML"),
        ({"problem.yaml": "- " * 5000}, "problem.yaml: it is not YAML"),
        ({"problem.yaml": "name: !!python/name:os.system"}, "it is not YAML"),
        ({"problem.yaml": "- a"}, "problem.yaml: it must hold"),
        ({"problem.yaml": "problem_format_version: 2031-01"}, "not '2031-01'"),
        ({"problem.yaml": "type: quiz"}, "type: the format has no 'quiz'"),
        ({"problem.yaml": "limits: {memory: .nan}"}, "limits: memory: it must be a number"),
        ({"problem.yaml": "validation: custom"}, "output_validators: there is no program"),
        ({"problem.yaml": "validator_flags: exact"}, "problem.yaml: the default .* not 'exact'"),
        ({".timelimit": "soon"}, ".timelimit: it must be a number"),
        ({"data/secret/1.ans": None}, "1.in: there is no 1.ans"),
        ({"data/secret/2.ans": ""}, "2.ans: there is no 2.in"),
        ({"problem.yaml": None, "problem.xml": ""}, "a Polygon package.*--tests"),
        ({"problem.yaml": CURRENT, "data/valid_output/1.in": ""}, "1.in: there is no 1.out"),
        ({"data/testdata.yaml": "input_validator_flags: {nobody: a}"}, "no validator named"),
        ({"data/testdata.yaml": "input_validator_flags: [yes]"}, "not a YAML bool"),
        (
            {"problem.yaml": CURRENT}
            | {"data/secret/1.yaml": "output_validator_args: float_tolerance 1 float_tolerance 2"},
            "1.yaml: .* give it once",
        ),
        (filed("accepted: {permitted: [OK]}"), "accepted: permitted: it must list"),
        (filed("accepted/*: {permitted: [WA]}"), "permitted no verdict on secret/1"),
        (filed("'accepted/{a': {}"), "a pattern may have"),
        (filed("'**': {}"), "a pattern may have"),
    ],
)
def test_what_is_broken_or_would_be_misjudged_is_refused(read, files, message):
    with pytest.raises(InputError, match=message):
        read(files)


@pytest.mark.parametrize(("target", "message"), [("..", "holds it"), ("gone", "leads nowhere")])
def test_bad_links_are_refused(read, tmp_path, target, message):
    read({})
    (tmp_path / "data/secret/link").symlink_to(target)
    with pytest.raises(InputError, match=message):
        read({})


@pytest.mark.parametrize(
    ("files", "note"),
    [
        ({"problem.yaml": "type: scoring"}, "scores and graders are ignored"),
        ({"problem.yaml": "validaton: custom"}, "validaton is ignored"),
        ({"problem.yaml": "limits: {compilation_time: 5}"}, "not enforce limits.compilation_time"),
        ({"problem.yaml": CURRENT + "allow_file_writing: false"}, "not enforce allow_file_writing"),
        ({"problem.yaml": CURRENT + "languages: [cpp]"}, "submissions are held to languages"),
        ({"problem.yaml": CURRENT + "limits: {time_limit: 1.5}"}, "a multiple of time_resolution"),
        ({"data/testdata.yaml": "grader_flags: ignore_sample"}, "scores and graders are ignored"),
        ({"submissions/accepted/b.cpp": "#ifndef ONLINE_JUDGE"}, "problemtools does not"),
        ({f"data/make{n}.py": "" for n in range(5)}, "make2.py and 2 more: ignored"),
        ({"output_validators/a.py": ""}, "does not say 'validation: custom'"),
        ({"submissions/accepted/a copy.py": ""}, "a copy.py: ignored"),
        ({"input_validators/README.md": ""}, "README.md: ignored"),
        ({"input_validators/valid.py": None}, "no input validator"),
        ({"submissions/accepted/a.py": None}, "no accepted submission"),
        ({"submissions/slow/a.py": ""}, "filed under no verdict"),
        ({"data/secret/test_group.yaml": ""}, "calls it testdata.yaml"),
        (filed("accepted: {score: 100}"), "score is not checked"),
        (filed("a.py: {permitted: [WA]}"), "matches no submission"),
        (filed("accepted: {permited: [WA]}"), "permited is ignored"),
    ],
)
def test_what_is_ignored_is_noted(read, files, note):
    [only] = read(files).notes
    assert note in only
