"""Turns a disagreement between solvers into a test failure that is small and can be replayed."""

import pytest
from hypothesis import Phase, given, settings

from darkgrid.case import Input
from darkgrid.commands.fuzz import fuzz
from darkgrid.engine.job import Plan
from darkgrid.engine.store.findings import DEFAULT_FOLDER
from darkgrid.engine.streams import Listed
from tests.problems import GAME

# Examples at each size, as a multiple of the Hypothesis profile's.
SHARES = {"tiny": 5, "small": 5, "medium": 2, "large": 0.3, "max": 0.15}


def examples(share):
    return max(1, round(share * settings().max_examples))


class Disagreement(Exception):
    pass


def assert_no_discrepancy(stream, game=GAME, out=DEFAULT_FOLDER):
    """Returns the totals. A discrepancy is shrunk and saved, as by `darkgrid fuzz`."""
    summary = fuzz(game, stream, Plan(out=out))
    for found in summary.findings:
        pytest.fail(f"The solvers disagree on\n\n{found.report}\n\nReplay: {found.replay}", False)
    if summary.state.interrupted:
        raise KeyboardInterrupt
    return summary.totals


def assert_agreement(strategy, share, game=GAME, out=DEFAULT_FOLDER):
    """Hypothesis finds the case, and keeps it in the long profile's database."""

    @settings(max_examples=examples(share), phases=[Phase.reuse, Phase.generate])
    @given(strategy)
    def solvers_agree(case):
        if not game.solvers.cross_check(case).agreed:
            raise Disagreement(case)

    try:
        return solvers_agree()
    except Disagreement as found:
        [case] = found.args
    assert_no_discrepancy(Listed(game.problem.codec, [Input(case)]), game, out)
    pytest.fail(f"The solvers disagreed on {case}, but not when it was run again")
