"""Run several solvers on one case and compare all that they say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from darkgrid.games import C, Game, R
from darkgrid.impls.errors import BudgetExceeded
from darkgrid.text import printable

# Solvers that join a game's own three. Each returns a whole result, or just the answer.
Guests = Mapping[str, Callable[[C], object]]


@dataclass(frozen=True)
class Crash:
    """Stands for the result of a solver that raised. It agrees with nothing."""

    error: str


@dataclass(frozen=True)
class Comparison(Generic[C, R]):
    case: C
    results: Mapping[str, object]  # Of each solver that did not refuse.
    refused: tuple[str, ...]
    reference: R | None  # What the game's own solvers say, if they all say the same.
    agreed: bool


def cross_check(game: Game[C, R], case: C, guests: Guests[C] | None = None) -> Comparison[C, R]:
    """Compare the game's solvers, and any guests, on `case`."""
    results: dict[str, object] = {}
    refused = []
    for name, solver in game.solvers.items():
        try:
            results[name] = solver(case)
        except BudgetExceeded:
            refused.append(name)
        except Exception as error:
            results[name] = _crash(error)

    first, *others = results.values()
    unanimous = not isinstance(first, Crash) and all(other == first for other in others)
    reference: R | None = first if unanimous else None  # type: ignore[assignment]
    agreed = unanimous
    for name, guest in (guests or {}).items():
        results[name] = result = run_guest(guest, case)
        agreed = agreed and reference is not None and result in (reference, game.answer(reference))
    return Comparison(case, results, tuple(refused), reference, agreed)


def run_guest(guest: Callable[[C], object], case: C) -> object:
    """What a solver that is not trusted returns, or its Crash."""
    try:
        return guest(case)
    except (Exception, SystemExit) as error:
        return _crash(error)


def describe(game: Game[C, R], comparison: Comparison[C, R]) -> str:
    """The case, and under it what each solver made of it."""
    whole = type(game.solve(comparison.case)) if comparison.reference is not None else None
    said = {}
    for name, result in comparison.results.items():
        if isinstance(result, Crash):
            said[name] = f"raised {result.error}"
        elif name in game.solvers or type(result) is whole:
            said[name] = game.show_result(result)  # type: ignore[arg-type]
        else:
            said[name] = result if isinstance(result, str) else repr(result)
    said |= dict.fromkeys(comparison.refused, "refused: past its budget")
    width = max(map(len, said))
    lines = [printable(f"{name:<{width}}  {text}", keep="\n") for name, text in said.items()]
    return "\n".join([game.show_case(comparison.case), "", *lines])


def _crash(error: BaseException) -> Crash:
    return Crash(f"{type(error).__name__}: {error}")
