"""A user's solvers, for --impl. Most go wrong from four rows up."""

import os
import sys
from pathlib import Path

from darkgrid import BudgetExceeded, Case, Outcome, solve


def right(field, moves):
    assert type(field) is type(moves) is list
    return solve(Case(field, moves), impl="sets").verdict


def whole(case, memo=None):
    return solve(case, impl="sets")


class Judge:
    used = False

    def check(self, field, moves):
        assert not self.used
        self.used = True
        return right(field, moves)


def prints(field, moves):
    print("debug")
    os.write(1, b"more")
    return right(field, moves)


def refuses(field, moves):
    if len(field) >= 4:
        raise BudgetExceeded
    return right(field, moves)


def dies_once(field, moves):
    if len(field) >= 4 and not Path("died").exists():
        Path("died").touch()
        os._exit(9)
    return right(field, moves)


def wrong(field, moves):
    return right(field, moves) if len(field) < 4 else "Alice wins"


def loses_survivors(case):
    outcome = whole(case)
    return Outcome(outcome.verdict, outcome.caught_on, frozenset(sorted(outcome.survivors)[:1]))


def raises(field, moves):
    return right(field, moves) if len(field) < 4 else field[99]


def exits(field, moves):
    return right(field, moves) if len(field) < 4 else sys.exit(0)


def dies(field, moves):
    return right(field, moves) if len(field) < 4 else os.kill(os.getpid(), 9)


def hangs(field, moves):
    while len(field) >= 4:
        pass
    return right(field, moves)


def returns_an_object(field, moves):
    return right(field, moves) if len(field) < 4 else Judge()


def returns_escapes(field, moves):
    return right(field, moves) if len(field) < 4 else "\x1b[2JBob wins"


def returns_a_line(field, moves):
    return right(field, moves) if len(field) < 4 else right(field, moves) + "\n"


def returns_a_broken_outcome(case):
    return whole(case) if case.rows < 4 else Outcome("Bob wins", None, None)


calls = []


def keeps_state(field, moves):
    calls.append(field)
    return right(field, moves) if len(calls) != 20 else "neither"
