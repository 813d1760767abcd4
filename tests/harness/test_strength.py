"""The hard wrong solutions. `make strength` runs every one on its witness."""

from darkgrid import solve
from tests.stress.samples import running
from tools.strength import HOME, trial_witnesses, witnesses


def test_each_has_a_witness_with_the_right_answer():
    known = witnesses()
    assert set(known) == set((HOME / "solutions").glob("*.*"))
    assert len(known) >= 60
    assert all(solve(case.value, "sets").verdict == case.answer for case in known.values())


def test_each_of_the_trials_has_a_witness():
    known = trial_witnesses()
    assert len(known) == 20
    assert all(solve(case.value, "sets").verdict == case.answer for case in known.values())


def test_those_in_python_are_wrong_on_it():
    known = {path: record for path, record in witnesses().items() if path.suffix == ".py"}
    for path, case in list(known.items())[::4]:
        with running(path) as run:
            assert {run(case.value).text, case.answer} == {"Alice wins", "Bob wins"}
