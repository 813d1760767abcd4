"""The kernel in numba's other modes, and the wide integers that it runs on."""

import os
import subprocess
import sys

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from darkgrid import Case, solve
from darkgrid.impls.darkness.grid import BLOCK_ROUNDS
from darkgrid.impls.darkness.wide import BITS, WORD_BITS, WORDS, bit, from_word, word_of

REPLAY = """
import sys
from darkgrid import InvalidCase, check, solve
from darkgrid.testsets import load_corpus
from tests.problems import GAME, PROBLEM, shrunk
from darkgrid.impls.darkness.routes import ReachableCells
from tests.darkness.test_rules import BAD

for entry in load_corpus(PROBLEM)[:: int(sys.argv[1])]:
    case = entry.case
    assert check(case.field, case.moves) == entry.expected
    assert solve(case).survivors == set(ReachableCells(case).cells(len(case.walk)))
for field, moves, _ in BAD:
    try:
        sys.exit(f"{check(field, moves)} on an invalid case")
    except InvalidCase:
        print("refused")
"""


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "every"), [("NUMBA_BOUNDSCHECK", 1), ("NUMBA_DISABLE_JIT", 3)])
def test_the_kernel_with_every_index_checked(mode, every, tmp_path, pytestconfig):
    environment = os.environ | {mode: "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", REPLAY, str(every)]
    assert "refused" in subprocess.check_output(
        command, env=environment, cwd=pytestconfig.rootpath, text=True
    )


@pytest.mark.parametrize(("rows", "cols"), [(50, 50), (49, 33), (7, 50), (50, 2)])
@pytest.mark.parametrize("moves", [1, 2, 100, 101])
def test_whole_outcomes_at_the_edges_of_the_words(rows, cols, moves):
    """Bob spreads from the last cell until he could be on any cell of his colour."""
    field = ["A".ljust(cols, "."), *["." * cols] * (rows - 2), "B".rjust(cols, ".")]
    case = Case(field, ("DU" * moves)[:moves])
    assert solve(case) == solve(case, "sets")


@pytest.mark.parametrize(
    "caught_on", [n * BLOCK_ROUNDS + more for n in (1, 2) for more in (-1, 0, 1, 2)]
)
@pytest.mark.parametrize("afterwards", [0, 1, 2 * BLOCK_ROUNDS])
def test_a_capture_at_the_edge_of_a_leap(caught_on, afterwards):
    """Alice idles while Bob shuttles in a dead end. Then she walks in."""
    field, hunt = (["..A.B"], "R") if caught_on % 2 else (["..A..B"], "RR")
    idling = "LR" * ((caught_on - len(hunt)) // 2)
    case = Case(field, idling + hunt + ("LR" * BLOCK_ROUNDS)[:afterwards])
    assert solve(case) == solve(case, "sets")
    assert solve(case).caught_on == caught_on


def operations(words, number):
    first, second = from_word(0, 0), from_word(0, 0)
    for index in range(WORDS):
        first |= from_word(words[index], index)
        second |= from_word(words[WORDS + index], index)
    shifted = first << 28, first << 29, first >> 28, first >> 29
    results = (*shifted, first & ~second, first | second, bit(number), first & ~bit(number))
    return [word_of(wide, n) for wide in results for n in range(WORDS)], bool(first & second)


compiled_operations = numba.njit(operations)
word = st.just(0) | st.integers(0, 2 ** (WORD_BITS - 4) - 1).map(lambda bits: bits << 2)


@given(st.lists(word, min_size=2 * WORDS, max_size=2 * WORDS), st.integers(0, BITS - 1))
def test_compiled_wide_integers_act_like_pythons(words, number):
    assert compiled_operations(np.array(words), number) == operations(words, number)


def test_every_bit_lands_in_its_word():
    word_of_bit = numba.njit(lambda number, index: word_of(bit(number), index))
    for number in range(BITS):
        place, index = divmod(number, WORDS)
        expected = [1 << place if n == index else 0 for n in range(WORDS)]
        assert [word_of_bit(number, n) for n in range(WORDS)] == expected
