"""A user's own solver in a cross-check: any solution, or FILE.py:FUNCTION."""

import functools
import inspect
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from darkgrid.engine.game import Game
from darkgrid.engine.solutions import accepts, on_a_new_object, signature_of
from darkgrid.engine.solvers import Crash
from darkgrid.impls.errors import BudgetExceeded, InputError
from darkgrid.run import Program, Settings, Spec
from darkgrid.run.drivers.driver import describe
from darkgrid.run.functions import load_module
from darkgrid.run.languages import open_program
from darkgrid.run.source import Source, read_source

IMPL_SECONDS = 10
IMPL_MEGABYTES = 2**20  # It has no limit to speak of.
LONGEST_TEXT = 300


@dataclass(frozen=True)
class ImplOptions:
    name: str  # A file as for `stress`, or FILE.py:FUNCTION.
    time_limit: float | None = None  # Without one, a big case gets more time.
    flags: str = ""


def open_impl(game: Game[Any], options: ImplOptions, echo_stderr: bool = False) -> Program:
    method, (file, _, name) = game.problem.method, options.name.rpartition(":")
    misspelt = InputError(f"--impl {options.name}: write FILE.py:FUNCTION, such as mine.py:check")
    settings = Settings(options.time_limit or IMPL_SECONDS, flags=options.flags)
    how: dict[str, Any] = {"elastic": options.time_limit is None, "echo_stderr": echo_stderr}
    if not file or Path(options.name).exists():
        spec = open_program(options.name, settings, method, **how)
        is_python = spec.source and spec.source.path.suffix == ".py"
        if spec.method and spec.source and is_python and spec.method.owner not in spec.source.text:
            raise misspelt
        return Program(spec)
    if not all(word.isidentifier() for word in name.split(".")):
        raise misspelt
    source = read_source(Path(file))
    spec = Spec(
        f"{source.path}:{name}",
        Settings(settings.time_limit, IMPL_MEGABYTES),
        source=source,
        load=functools.partial(_load_impl, game, source, name),
        called=True,
        pickled=True,
        one_process=True,
        **how,
    )
    return Program(spec)


@dataclass(frozen=True)
class Strange:
    """Stands for a value of the user's own, which the other side could not import."""

    text: str

    def __repr__(self) -> str:
        return self.text


def _load_impl(game: Game[Any], source: Source, name: str) -> Callable[[bytes], bytes]:
    assert game.problem.method
    function = _find(load_module(source), name)
    takes_parts = _takes_parts(function, name, game.problem.method.parameters)

    def call(data: bytes) -> bytes:
        case = pickle.loads(data)
        try:
            result = (
                function(*game.problem.codec.encode(case).values())
                if takes_parts
                else function(case)
            )
            if isinstance(result, str):
                result = str.__str__(result)[:LONGEST_TEXT]
            elif not isinstance(result, game.solvers.outcome_type):
                result = Strange(repr(result)[:LONGEST_TEXT])
            return pickle.dumps(result)
        except BudgetExceeded:
            return pickle.dumps(BudgetExceeded())
        except BaseException:
            return pickle.dumps(Crash(describe(str(source.path.absolute()))))

    return call


def _find(module: ModuleType, name: str) -> Callable[..., Any]:
    owner: Any = None
    found: Any = module
    for word in name.split("."):
        if not hasattr(found, word):
            raise InputError(f"it has no {name}; it defines {_offers(module) or 'no function'}")
        owner, found = found, getattr(found, word)
    if not callable(found) or inspect.isclass(found):
        raise InputError(f"{name} is not a function; it defines {_offers(module) or 'none'}")
    if inspect.isclass(owner):
        return functools.wraps(getattr(owner(), word))(on_a_new_object(owner, word))
    return found  # type: ignore[no-any-return]


def _offers(module: ModuleType) -> str:
    names = []
    for name, value in vars(module).items():
        if getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isclass(value):
            methods = inspect.getmembers(value, inspect.isfunction)
            names += [f"{name}.{method}" for method, _ in methods if not method.startswith("_")]
        elif callable(value):
            names.append(name)
    return ", ".join(names)


def _takes_parts(function: Callable[..., Any], name: str, parts: tuple[str, ...]) -> bool:
    """Whether it is called with the parts of a case, such as (field, moves), or with the case."""
    one, each = accepts(function, 1), accepts(function, len(parts))
    if not one and not each:
        wanted = f"({', '.join(parts)}) or one case"
        raise InputError(f"{name}{inspect.signature(function)} must take {wanted}")
    if one and each:  # solve(case, memo=None), or check(*args).
        first = next(iter(signature_of(function).parameters.values()))
        return first.kind is first.VAR_POSITIONAL or first.name == parts[0]
    return each
