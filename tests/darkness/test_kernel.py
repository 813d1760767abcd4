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
from darkgrid.impls.darkness.wide import WORDS, from_word, word_of

REPLAY = """
import sys
from darkgrid import InvalidCase, check, solve
from darkgrid.corpus import load_corpus
from darkgrid.games.darkness import GAME
from darkgrid.impls.darkness.routes import Whereabouts
from tests.darkness.test_rules import BAD

for entry in load_corpus(GAME)[:: int(sys.argv[1])]:
    case = entry.case
    assert check(case.field, case.moves) == entry.expected
    assert solve(case).survivors == set(Whereabouts(case).cells(len(case.walk)))
for field, moves, _ in BAD:
    try:
        sys.exit(f"{check(field, moves)} on an invalid case")
    except InvalidCase:
        print("refused")
"""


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


def operations(words, places):
    first, second = from_word(0, 0), from_word(0, 0)
    for place in range(WORDS):
        first |= from_word(words[place], place)
        second |= from_word(words[WORDS + place], place)
    results = first << places, first >> places, first & ~second, first | second
    return [word_of(result, place) for result in results for place in range(WORDS)], bool(
        first & second
    )


compiled_operations = numba.njit(operations)
word = st.just(0) | st.integers(-(2**63), 2**63 - 1)


@given(st.lists(word, min_size=2 * WORDS, max_size=2 * WORDS), st.integers(1, 63))
def test_compiled_wide_integers_act_like_pythons(words, places):
    assert compiled_operations(np.array(words), places) == operations(words, places)
