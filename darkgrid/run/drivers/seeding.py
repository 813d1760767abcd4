"""Makes a Python generator follow its seed, and records or replays what it draws from `random`.

The seeding of a run is "SEED OVERRIDE RECORD". If OVERRIDE is 1 and the generator calls
random.seed(42), SEED replaces the 42. If RECORD is 1, the input holds *choices* to make in place
of the first draws, and the run gives back all that were made. A choice of 0 is the simplest.
"""

# ruff: noqa: UP035

import os
import random
import sys
import time

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

ZEROS = 100  # After the given choices. Then chance takes over, or a rejection loop would not end.
FLOAT = 2**53
NAMES = "seed", "_randbelow", "random", "getrandbits", "shuffle", "randrange"
REAL = {name: getattr(random.Random, name) for name in NAMES}


def begin(words, given):
    # type: (str, int) -> list[int] | None
    seed, override, record = map(int, words.split())
    install(REAL)
    source = random.Random(seed)

    def bits(count):
        # type: (int) -> int
        return REAL["getrandbits"](source, count)  # type: ignore[no-any-return]

    def seeded(self, a=None, *more, **named):
        # type: (Any, Any, Any, Any) -> None
        REAL["seed"](self, bits(64) if a is None or override else a, *more, **named)

    now = [10**18 + bits(59)]

    def time_ns():
        # type: () -> int
        now[0] += 10**6
        return now[0]

    def urandom(count):
        # type: (int) -> bytes
        return bytes(bytearray(bits(8) for _ in range(count)))

    pid = 1 + bits(22)
    vars(time).update(time=lambda: time_ns() / 1e9, time_ns=time_ns)
    vars(os).update(urandom=urandom, getpid=lambda: pid)
    vars(random).update(_urandom=urandom)
    made = []  # type: list[int]
    tape = os.read(given, os.fstat(given).st_size).split() if record else []
    install(dict(recorders(list(map(int, tape)), made) if record else {}, seed=seeded))
    random.seed()
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(bits(32))
    return made if record else None


def recorders(tape, made):
    # type: (list[int], list[int]) -> dict[str, Any]
    # Only the outermost draw is a choice: _randbelow calls getrandbits.
    drawing = []  # type: list[bool]

    def choose(bound, draw):
        # type: (int, Callable[[], int]) -> int
        if drawing:
            return draw()
        at = len(made)
        if tape and at < len(tape) + ZEROS:
            made.append(min(tape[at], bound - 1) if at < len(tape) else 0)
        else:
            drawing.append(True)
            made.append(draw())
            drawing.pop()
        return made[-1]

    def below(self, bound):
        # type: (Any, int) -> int
        return choose(bound, lambda: REAL["_randbelow"](self, bound))

    def fraction(self):
        # type: (Any) -> float
        return choose(FLOAT, lambda: int(REAL["random"](self) * FLOAT)) / float(FLOAT)

    def bits(self, count):
        # type: (Any, int) -> int
        return choose(1 << count, lambda: REAL["getrandbits"](self, count))

    def shuffle(self, items):
        # type: (Any, Any) -> None
        for i in reversed(range(1, len(items))):  # As the library does; but zeros keep the order.
            j = i - choose(i + 1, lambda: i - REAL["_randbelow"](self, i + 1))  # noqa: B023
            items[i], items[j] = items[j], items[i]

    def randrange(self, *ends, **named):
        # type: (Any, int, int) -> int
        if len(ends) != 2 or named or not ends[0] < 0 < ends[1]:
            return REAL["randrange"](self, *ends, **named)  # type: ignore[no-any-return]
        drawing.append(True)  # Two choices take its place, so that it shrinks towards 0.
        value = REAL["randrange"](self, *ends)
        drawing.pop()
        negative = choose(2, lambda: int(value < 0))
        bound = -ends[0] if negative else ends[1]
        size = choose(bound, lambda: min(max(value, ~value), bound - 1))
        return ~size if negative else size

    return {
        "_randbelow": below,
        "random": fraction,
        "getrandbits": bits,
        "shuffle": shuffle,
        "randrange": randrange,
    }


def install(methods):
    # type: (dict[str, Any]) -> None
    """On the class, and on the module, whose functions are bound to one instance of it."""
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random, name, getattr(vars(random)["_inst"], name))
