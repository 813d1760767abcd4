"""Ctrl-C, noticed for certain.

A KeyboardInterrupt can be swallowed where it lands, or come out as another error, which would pass
for a solver's crash. `is_interrupt` knows the usual disguise, but only while the error is in hand.
So the signal is recorded as well, and work that it touched is not believed.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType, TracebackType
from typing import Self

from darkgrid.impls.errors import is_interrupt


class CtrlC:
    """A block that Ctrl-C ends quietly. Afterwards, `pressed` tells whether it did."""

    def __init__(self) -> None:
        self.pressed = False

    def check(self) -> None:
        """Leave the block now if an interrupt was swallowed."""
        if self.pressed:
            raise KeyboardInterrupt

    def __enter__(self) -> Self:
        self._listening = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )
        if self._listening:
            signal.signal(signal.SIGINT, self._press)
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool:
        if self._listening:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        self.pressed |= is_interrupt(error)
        return self.pressed

    def _press(self, *_: object) -> None:
        self.pressed = True
        raise KeyboardInterrupt


@contextmanager
def ending_like_ctrl_c() -> Iterator[None]:
    """So that `kill`, `timeout` and a closed terminal lose no result and leave no process."""

    def press(number: int, frame: FrameType | None) -> None:
        handler = signal.getsignal(signal.SIGINT)
        (handler if callable(handler) else signal.default_int_handler)(number, frame)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in heeded:
        signal.signal(number, press)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
