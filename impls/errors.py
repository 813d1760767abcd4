"""The errors that are part of the product, as opposed to bugs in it."""


class InputError(ValueError):
    """Something the user can mend. The message names the place and the cause."""


class BudgetExceeded(Exception):
    """An exhaustive solver refuses a case that would take it too long."""


def is_interrupt(error: BaseException | None) -> bool:
    """Ctrl-C during a numba call comes out as a SystemError, with the interrupt as its cause."""
    while isinstance(error, SystemError):
        error = error.__cause__
    return isinstance(error, KeyboardInterrupt)
