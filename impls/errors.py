"""The errors that darkgrid raises on purpose. Any other exception is a bug in it."""


class InputError(ValueError):
    """An error that the user can fix. The message names the place and the cause."""


class BudgetExceeded(Exception):
    """An exhaustive solver refuses a case that would take it too long."""


def is_interrupt(error: BaseException | None) -> bool:
    """Return whether `error` comes from Ctrl-C.

    During a numba call, Ctrl-C raises a SystemError that has the KeyboardInterrupt as its cause.
    """
    while isinstance(error, SystemError):
        error = error.__cause__
    return isinstance(error, KeyboardInterrupt)
