"""Darkness by brute force: play out every route of Bob's, one step at a time.

Routes that meet are never merged, and even the board is read afresh here, so this solver has no
idea and no helper in common with those it checks. The price is exponential time, hence a budget.
"""

from itertools import accumulate
from typing import Final

from darkgrid.impls.darkness.rules import Case, Outcome
from darkgrid.impls.errors import BudgetExceeded

DEFAULT_BUDGET: Final = 1_250_000  # A refusal takes about 0.3 s.
QUICK_BUDGET: Final = 30_000  # Enough for nearly every case up to 5x5 with 8 moves.


def solve(case: Case, budget: int = DEFAULT_BUDGET) -> Outcome:
    """Search the game tree depth first, or raise `BudgetExceeded` if it has over `budget` nodes.

    A node is a route on which Bob is still free, from the empty route to those that win.
    """
    # A cell is an index into one string, with a wall after each row and a row of wall either end.
    width = len(case.field[0]) + 1
    board = "#" * width + "#".join(case.field) + "#" * (width + 1)
    step_of = {"U": -width, "D": width, "L": -1, "R": 1}
    steps = tuple(step_of.values())
    trail = list(accumulate(map(step_of.__getitem__, case.walk), initial=board.index("A")))
    rounds = len(trail) - 1

    longest = 0
    ends: set[int] = set()
    stack = [(0, board.index("B"))]  # The rounds that Bob has survived, and where he stands.
    for _ in range(budget):
        survived, bob = stack.pop()
        if survived > longest:
            longest = survived
        if survived == rounds:
            ends.add(bob)
        elif (alice := trail[survived + 1]) != bob:
            for step in steps:
                cell = bob + step
                if cell != alice and board[cell] != "#":
                    stack.append((survived + 1, cell))
        if not stack:
            break
    else:
        raise BudgetExceeded(f"the game tree has more than {budget:,} nodes; use another solver")

    if ends:
        return Outcome("Bob wins", None, frozenset(divmod(end - width, width) for end in ends))
    return Outcome("Alice wins", longest + 1, frozenset())
