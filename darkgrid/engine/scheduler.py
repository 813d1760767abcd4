"""The scheduler, which decides what a search spends its time on.

It shares the time between the solutions, so that a slow one takes no cases from the others. It
shares it between the sizes, so that big cases do not crowd out small ones. And after a timeout it
gives a solution only smaller cases, in which it may still find a wrong answer.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from darkgrid.engine.job import Plan

DEFAULT_SECONDS = 10.0
# Unless the user has said when to stop, generated cases get this long after a timeout, and at
# least this long after a slow corpus.
LEAST_SECONDS = 3.0

MOST_TIMEOUTS = 12  # After its first timeout, so many more may happen to a solution.
LEAST_COST = 200  # A case within this cost is never too big for it,
HASTE = 10  # and each case gets this fraction of its time limit.

# What a cautious scheduler takes a slow case to cost, until one costs more.
SLOW_CASE_SECONDS = 0.3
CREDIT_SECONDS = 0.2  # What any other lets each slow size spend from the start.


@dataclass
class Account:
    """The time of one solution."""

    deadline: float
    spent: float = 0.0
    timeouts: int = 0
    ceiling: float = math.inf  # It meets only cases that cost no more than this.


class Scheduler:
    """The search keeps the accounts. Each worker shares its own time between the sizes."""

    def __init__(
        self,
        names: Sequence[str],
        plan: Plan,
        *,
        endless: bool,
        slow_sizes: frozenset[str],
        known: int = 0,
        cautious: bool = False,
    ) -> None:
        """The clock never cuts the first `known` units short.

        In an `endless` search, the slow sizes get about half of the time. A `cautious` scheduler
        never lets them have more.
        """
        self.is_default = plan.seconds is None and endless
        self.rations_sizes = endless
        self._duration = DEFAULT_SECONDS if self.is_default else plan.seconds or math.inf
        self.accounts = {name: Account(self._duration) for name in names}
        self._known, self._cores = known, min(plan.jobs, len(names))
        self.slow_sizes, self._cautious = slow_sizes, cautious
        self._allowance = 0.0  # What each slow size may spend.
        self._spent: defaultdict[str, float] = defaultdict(float)
        self._dearest = dict.fromkeys(slow_sizes, SLOW_CASE_SECONDS if cautious else 0.0)

    # Between the solutions.

    def has_time(self, name: str, units_done: int) -> bool:
        account = self.accounts[name]
        if account.timeouts > MOST_TIMEOUTS:
            return False
        return units_done < self._known or account.spent <= account.deadline

    def charge(self, own: Mapping[str, float], work: float, seconds: float, first: int) -> None:
        """Share out the `seconds` on the clock of a batch that began at the unit `first`.

        The batch took its worker `work` seconds, and `own` of those went to each solution. A
        solution pays for its own work and for the common work.
        """
        common = max(work - sum(own.values()), 1e-9)
        for name in own:
            account = self.accounts[name]
            share = (own[name] + common) / (sum(own.values()) + common)
            account.spent += seconds * share * self._cores
            if self.is_default and first < self._known and not account.timeouts:
                account.deadline = max(self._duration, account.spent + LEAST_SECONDS)

    def share_spent(self, names: Sequence[str]) -> float:
        return min(self.accounts[name].spent / self.accounts[name].deadline for name in names)

    # After a timeout.

    def note_timeout(self, name: str, cost: int) -> None:
        account = self.accounts[name]
        if not account.timeouts:
            soon = account.spent + min(LEAST_SECONDS, self._duration)
            account.deadline = soon if self.is_default else max(soon, account.deadline)
        account.timeouts += 1
        account.ceiling = min(account.ceiling, max(cost // 2, LEAST_COST))

    def meets(self, name: str, cost: int) -> bool:
        return cost <= self.accounts[name].ceiling

    def time_limit(self, name: str, usual: float) -> float | None:
        """Return the limit for the solution's next case, or None if that is its usual one."""
        return usual / HASTE if self.accounts[name].timeouts else None

    # Between the sizes.

    def admits(self, size: str) -> bool:
        """Whether a case of this size may run now."""
        if not self.rations_sizes or size not in self.slow_sizes:
            return True
        if self._cautious:  # There must be room for one more like the dearest so far.
            return self._spent[size] + self._dearest[size] <= self._allowance
        return self._spent[size] - self._dearest[size] <= self._allowance + CREDIT_SECONDS

    def book(self, size: str, seconds: float) -> None:
        """Record what a generated case took. Time on the quick sizes earns time for the slow."""
        if size in self.slow_sizes:
            self._spent[size] += seconds
            self._dearest[size] = max(self._dearest[size], seconds)
        else:
            self._allowance += seconds / 2 if len(self.slow_sizes) > 1 else seconds
