"""The catalogue is what it says. That each fault really fails is shown by the corpus."""

from collections import Counter

from hypothesis import given

from darkgrid import solve
from darkgrid.generators.darkness import cases
from darkgrid.impls.darkness.faults import FAULTS
from darkgrid.impls.darkness.faults.base import Solver


@given(cases())
def test_the_solver_that_the_faults_vary_is_right(case):
    assert Solver.check(case) == solve(case).verdict


def test_faults_are_named_and_described_in_one_line():
    assert len({fault.name for fault in FAULTS}) == len(FAULTS) >= 40
    assert len({fault.description for fault in FAULTS}) == len(FAULTS)
    assert all(len(fault.description.splitlines()) == 1 for fault in FAULTS)
    assert min(Counter(fault.family for fault in FAULTS).values()) >= 5
