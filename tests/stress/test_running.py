"""Whatever a solution does, in any language, the run goes on and leaves nothing behind."""

import pytest

from darkgrid import Case
from tests.stress.files.unruly import GameInDarknessDiv2
from tests.stress.samples import FILES, running

WAYS = "behave loop sleep flood exit stdin stray throw hog overflow recurse print".split()  # noqa: SIM905
LIMITS = {"time_limit": 0.15, "memory_limit": 64}
ROOMY = LIMITS | {"time_limit": 5}


def case_to(way):
    return Case(["A.#B."], ("RL" * 9)[: WAYS.index(way) + 1])


@pytest.fixture(
    params=[
        pytest.param(FILES / "unruly.cpp", marks=pytest.mark.needs("g++"), id="C++"),
        pytest.param(FILES / "Unruly.java", marks=pytest.mark.needs("javac"), id="Java"),
        pytest.param(FILES / "unruly.py", id="Python"),
        pytest.param(GameInDarknessDiv2().check, id="callable"),
    ]
)
def unruly(request):
    return request.param


def test_a_solution_that_never_answers_is_stopped(unruly, leftovers):
    with running(unruly, **LIMITS) as run:
        loop, sleep, flood = (run(case_to(way)) for way in ("loop", "sleep", "flood"))
        assert run(case_to("behave"), 5).text == "Bob wins"
    assert [loop.verdict, sleep.verdict, flood.verdict] == ["time-limit"] * 3
    assert f"{loop.seconds:.2f} s of CPU time; the limit is 0.15 s" in loop.detail
    assert "wall clock" in sleep.detail
    assert "flood" in flood.stderr
    assert len(flood.stderr) < 20_000
    assert leftovers() == []


@pytest.mark.needs("setsid")
def test_prints_stdin_and_stray_processes_are_harmless(unruly, leftovers):
    with running(unruly, **ROOMY) as run:
        results = [run(case_to(way)) for way in ("print", "stdin", "stray", "print")]
    assert [result.text for result in results] == ["Bob wins"] * 4
    for result in results[0], results[3]:
        assert sorted(result.stderr.splitlines()) == ["Alice wins", "thinking"]
    assert results[1].stderr == ""
    assert leftovers() == []


def test_each_way_to_die_is_named(unruly, leftovers):
    with running(unruly, **ROOMY) as run:
        ways = "exit", "throw", "hog", "overflow", "behave"
        exited, threw, hogged, overflowed, after = (run(case_to(way)) for way in ways)
    assert [exited.verdict, threw.verdict, overflowed.verdict] == ["crash"] * 3
    assert "exited" in exited.detail
    assert any(name in threw.detail for name in ("out_of_range", "IndexOutOf", "IndexError"))
    assert hogged.verdict == "memory-limit"
    assert "--stack" in overflowed.detail
    assert after.text == "Bob wins"
    assert after.megabytes < 32
    assert leftovers() == []


def test_the_stack_is_the_memory_limit_in_cpp_and_can_be_set_everywhere(unruly):
    is_cpp = str(unruly).endswith(".cpp")
    with running(unruly, **ROOMY) as run:
        assert run(case_to("recurse")).verdict == ("passed" if is_cpp else "crash")
    with running(unruly, **ROOMY, stack=4 if is_cpp else 64) as run:
        assert run(case_to("recurse")).verdict == ("crash" if is_cpp else "passed")
