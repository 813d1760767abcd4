"""The `darkgrid` command: it gathers the subcommands, and turns errors into exit statuses."""

import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from darkgrid.cli import commands
from darkgrid.engine.interrupts import ending_like_ctrl_c
from darkgrid.impls.errors import InputError, is_interrupt
from darkgrid.report.terminal import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, note


class _PlainFlags:
    """Some versions of Typer show "<bool>" after an option that takes no value."""

    def get_params(self, context: Any) -> list[Any]:
        params: list[Any] = super().get_params(context)  # type: ignore[misc]
        for flag in (param for param in params if getattr(param, "is_flag", False)):
            flag.metavar = ""
        return params


class _Command(_PlainFlags, TyperCommand):
    pass


class _Group(_PlainFlags, TyperGroup):
    pass


def make_app(words: Sequence[str]) -> typer.Typer:
    """Return the command. If `words` name a subcommand it has only that, and so starts sooner."""
    app = typer.Typer(
        cls=_Group,
        help="Finds the smallest input that breaks a contest solution.",
        epilog="Exit status: 0 nothing found; 1 a failure found; 2 bad input; 130 interrupted.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [name for name in names if name in words[:1]] or names:
        group = import_module(f"{commands.__name__}.{name}").app
        for command in group.registered_commands:
            command.cls = _Command
        app.add_typer(group, cls=_Group)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"darkgrid {version('darkgrid')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    pass


def main() -> None:
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")  # A terminal without UTF-8 is no reason to fail.
    try:
        try:
            with ending_like_ctrl_c():
                make_app(sys.argv[1:])(prog_name="darkgrid")
        finally:
            sys.stdout.flush()
    except InputError as error:
        note(str(error))
        sys.exit(BAD_INPUT)
    except (SystemExit, SystemError, OSError) as error:
        sys.exit(_status_after(error))


def _status_after(error: BaseException) -> int:
    """Status 1 means a finding, so nothing else may end that way."""
    if is_interrupt(error):
        return INTERRUPTED
    if any(isinstance(cause, BrokenPipeError) for cause in (error, error.__context__)):
        status = PIPE_CLOSED
    elif isinstance(error, OSError):
        note(f"{error.filename or 'darkgrid'}: {error.strerror or error}")
        status = BAD_INPUT
    else:
        raise error
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python tries to flush it again as it ends.
    return status
