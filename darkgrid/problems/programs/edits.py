"""Small random edits of given inputs, for a problem that has a validator and no generator."""

import re
from collections.abc import Callable, Sequence
from random import Random

EDITS_TRIED = 20
_INTEGER = re.compile(r"-?[0-9]{1,30}")


def varied(texts: Sequence[str], is_legal: Callable[[str], bool], rng: Random) -> str:
    """Return one of `texts`, more often a short one, with some tokens changed but still legal."""
    text = min(rng.choices(texts, k=2), key=len) if rng.random() < 0.9 else rng.choice(texts)
    pieces = re.split(r"(\s+)", text)  # The tokens are at the even places.
    for _ in range(1 + EDITS_TRIED * 1000 // (1000 + len(text))):
        start = rng.randrange(0, len(pieces), 2)
        stop = min(len(pieces), start + rng.choice((1, 1, 4, 16, len(pieces))))
        edit, before = _edit(pieces[rng.randrange(0, len(pieces), 2)], rng), pieces[start:stop]
        pieces[start:stop:2] = [token and edit(token) for token in before[::2]]
        if not is_legal("".join(pieces)):
            pieces[start:stop] = before
    return "".join(pieces)


def _edit(other: str, rng: Random) -> Callable[[str], str]:
    def changed(token: str) -> str:
        if _INTEGER.fullmatch(token):
            value = int(token)
            return str(rng.choice((value - 1, value + 1, -value, rng.randint(0, abs(value)))))
        at = rng.randrange(len(token))
        return token[:at] + rng.choice(token + other) + token[at + 1 :]

    landmark = str(rng.choice((0, 1, 2, 10 ** rng.randrange(19))))
    return rng.choice((changed, changed, lambda _: other, lambda _: landmark))
