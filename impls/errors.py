"""The errors that are part of the product, as opposed to bugs in it."""


class InputError(ValueError):
    """Something the user can mend. The message names the place and the cause."""


class BudgetExceeded(Exception):
    """An exhaustive solver refuses a case that would take it too long."""
