"""What can be wrong with a format, or with an input that should follow one."""

from darkgrid.files import InputError  # type: ignore[attr-defined, unused-ignore]


class FormatError(InputError):
    """A format cannot be used. The message gives the position and a likely mend."""


class IllegalInput(InputError):
    """An input does not follow its format. The message gives the line and the broken rule."""


class Mistake(Exception):
    """A mistake at an offset in a format's text. `parse_format` turns it into a `FormatError`."""

    def __init__(self, offset: int, message: str) -> None:
        super().__init__(offset, message)
        self.offset = offset
        self.message = message
