"""Run several solvers on one case and compare all that they say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, cast

from darkgrid.games import C, Game, R
from darkgrid.impls.errors import BudgetExceeded, is_interrupt
from darkgrid.text import printable

# Solvers that join a game's own three. Each returns a whole result, or just the answer.
Guests = Mapping[str, Callable[[C], object]]
REFUSED = object()  # Stands for the result of a solver that was past its budget.


@dataclass(frozen=True)
class Crash:
    """Stands for the result of a solver that raised. It agrees with nothing."""

    error: str


class Comparison(NamedTuple, Generic[C, R]):
    case: C
    results: Mapping[str, object]  # Of each solver that did not refuse.
    refused: tuple[str, ...]
    reference: R | None  # What the game's own solvers say, if they all say the same.
    agreed: bool


def cross_check(game: Game[C, R], case: C, guests: Guests[C] | None = None) -> Comparison[C, R]:
    """Compare the game's solvers, and any guests, on `case`."""
    results, refused = _ask(game.solvers, case)
    first, *others = results.values()
    agreed = not isinstance(first, Crash) and others.count(first) == len(others)
    reference = cast(R, first) if agreed else None
    if guests:
        theirs, also_refused = _ask(guests, case)
        right = () if reference is None else (reference, game.answer(reference))
        agreed = agreed and all(_matches(result, *right) for result in theirs.values())
        results, refused = results | theirs, refused + also_refused
    return Comparison(case, results, refused, reference, agreed)


def _ask(solvers: Guests[C], case: C) -> tuple[dict[str, object], tuple[str, ...]]:
    """The results by name, and the names of those that refused."""
    results: dict[str, object] = {}
    refused: tuple[str, ...] = ()
    for name, solver in solvers.items():
        if (result := run_guest(solver, case)) is REFUSED:
            refused += (name,)
        else:
            results[name] = result
    return results, refused


def _matches(result: object, *right: object) -> bool:
    """A guest may return anything, even an array whose `==` is no truth value."""
    return any(isinstance(result, type(value)) and result == value for value in right)


def run_guest(guest: Callable[[C], object], case: C) -> object:
    """What a solver that is not trusted returns; or its Crash; or REFUSED."""
    try:
        return guest(case)
    except BudgetExceeded:
        return REFUSED
    except (Exception, SystemExit) as error:
        if is_interrupt(error):
            raise KeyboardInterrupt from None
        return Crash(f"{type(error).__name__}: {error}")


def describe(game: Game[C, R], comparison: Comparison[C, R]) -> str:
    """The case, and under it what each solver made of it."""
    said = {}
    agreed_on = None if comparison.reference is None else game.show_result(comparison.reference)
    for name, result in comparison.results.items():
        if isinstance(result, Crash):
            said[name] = f"raised {result.error}"
        elif name in game.solvers or (
            result is not None and type(result) is type(comparison.reference)
        ):
            said[name] = game.show_result(cast(R, result))
        else:
            said[name] = result if isinstance(result, str) else repr(result)
        if result != comparison.reference and said[name] == agreed_on:
            said[name] = repr(result)  # The difference is in what the short form leaves out.
    said |= dict.fromkeys(comparison.refused, "refused: past its budget")
    width = max(map(len, said))
    lines = [printable(f"{name:<{width}}  {text}", keep="\n") for name, text in said.items()]
    return "\n".join([game.show_case(comparison.case), "", *lines])
