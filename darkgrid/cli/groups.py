"""The groups of options that several commands share. Each group becomes one value."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from darkgrid.cli.options import Flags, positive, tool
from darkgrid.problems.load import Limits
from darkgrid.problems.programs.load import Compare, ProblemOptions

Command = Callable[..., None]

INPUTS = "Inputs (without any of these, the problem is Darkness)"
ANSWERS = "Right answers"
LIMITS = "Limits"


def with_groups(**groups: Callable[..., Any]) -> Callable[[Command], Command]:
    """Give a command the parameters of each group's function, in place of the named parameter.

    The command gets what that function returns.
    """

    def decorate(command: Command) -> Command:
        members = {name: inspect.signature(group).parameters for name, group in groups.items()}

        @functools.wraps(command)
        def call(**given: Any) -> None:
            values = {
                name: group(**{member: given.pop(member) for member in members[name]})
                for name, group in groups.items()
            }
            command(**given, **values)

        parameters = []
        for name, parameter in inspect.signature(command).parameters.items():
            for each in members[name].values() if name in groups else [parameter]:
                parameters.append(each.replace(kind=each.KEYWORD_ONLY))
        vars(call)["__signature__"] = inspect.Signature(parameters)
        call.__annotations__ = {each.name: each.annotation for each in parameters}
        return call

    return decorate


def _option(panel: str, metavar: str, help: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel=panel, **more)


def problem_options(
    samples: Annotated[
        Path | None,
        _option(INPUTS, "PATH", "The statement's samples. darkgrid infers the format from them."),
    ] = None,
    input: Annotated[
        str | None,
        _option(
            INPUTS, "FORMAT", "The format or its file, such as 'n; a[n] where 1 <= n, a <= 9'."
        ),
    ] = None,
    gen: Annotated[
        list[str] | None,
        _option(INPUTS, "COMMAND", "Prints an input. {seed} becomes a seed, and {1..99} a size."),
    ] = None,
    validator: Annotated[
        str | None, _option(INPUTS, "COMMAND", "Exits with 0 or 42 on a legal input.")
    ] = None,
    problem: Annotated[
        Path | None, _option(INPUTS, "DIR", "An ICPC package. The other options override it.")
    ] = None,
    ref: Annotated[
        str | None, _option(ANSWERS, "COMMAND", "A right solution, such as a brute force.")
    ] = None,
    compare: Annotated[
        Compare | None, _option(ANSWERS, "MODE", "tokens (the default), nocase, exact or anyorder.")
    ] = None,
    tolerance: Annotated[
        float | None, _option(ANSWERS, "EPS", "By how much numbers may differ.")
    ] = None,
    checker: Annotated[
        str | None, _option(ANSWERS, "COMMAND", "As in testlib: it gets INPUT OUTPUT ANSWER.")
    ] = None,
    interactor: Annotated[
        str | None,
        _option(
            ANSWERS, "COMMAND", "As in testlib: it gets INPUT OUTPUT, and talks to a solution."
        ),
    ] = None,
    method: Annotated[
        str | None, _option(ANSWERS, "NAME", "The method to call, if a class has several.")
    ] = None,
) -> ProblemOptions:
    return ProblemOptions(
        ref=ref,
        gen=gen or (),
        validator=validator,
        checker=checker,
        tolerance=tolerance,
        problem=problem,
        input=input,
        samples=samples,
        compare=compare,
        interactor=interactor,
        method=method,
    )


def limit_options(
    time_limit: Annotated[
        float | None,
        _option(
            LIMITS, "S", "CPU seconds a case. Default: 2, or the package's.", callback=positive
        ),
    ] = None,
    memory_limit: Annotated[
        int | None,
        _option(LIMITS, "MB", "Memory a case. Default: 256, or the package's.", callback=positive),
    ] = None,
    stack: Annotated[
        int | None,
        _option(
            LIMITS,
            "MB",
            "Default: the memory limit; in Java and Python, theirs.",
            callback=positive,
        ),
    ] = None,
    flags: Flags = "",
    cxx: Annotated[str | None, tool("Default: g++, or else clang++.")] = None,
    javac: Annotated[str | None, tool("Default: javac.")] = None,
    java: Annotated[str | None, tool("Default: the java beside javac.")] = None,
    python: Annotated[str | None, tool("Default: python3. PyPy and Python 2.7 work too.")] = None,
) -> Limits:
    limits = {"time_limit": time_limit, "memory_limit": memory_limit, "stack": stack}
    return limits | {"flags": flags, "cxx": cxx, "javac": javac, "java": java, "python": python}
