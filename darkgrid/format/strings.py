"""Draw strings in the patterns that a problem setter would try."""

import random
from itertools import accumulate, pairwise


def draw_strings(rng: random.Random, lengths: list[int], alphabet: str) -> list[str]:
    """Return strings of the given lengths, such as the rows of a grid or a list of words."""
    letters = _draw_letters(rng, alphabet)
    roll = rng.random()
    if len(lengths) == 1 or roll < 0.15:
        return [draw_string(rng, length, letters) for length in lengths]
    if roll < 0.25:  # Equal strings, and prefixes of each other.
        longest = max(lengths, default=0)
        models = [draw_string(rng, longest, letters) for _ in range(rng.randint(1, 3))]
        return [rng.choice(models)[:length] for length in lengths]
    draw = draw_string if roll < 0.5 else _draw_noise
    text = draw(rng, sum(lengths), letters)
    return [text[start:stop] for start, stop in pairwise(accumulate(lengths, initial=0))]


def _draw_letters(rng: random.Random, alphabet: str) -> str:
    """Return the letters to use: all, the first few, the two ends, or any few."""
    roll = rng.random()
    if roll < 0.3 or (len(alphabet) <= 4 and roll < 0.75):
        return alphabet
    if roll < 0.8:
        return alphabet[: rng.choice((2, 2, 3, 3, 4))]
    if roll < 0.87:
        return alphabet[0] + alphabet[-1]
    return "".join(rng.sample(alphabet, min(len(alphabet), rng.randint(2, 3))))


def _draw_noise(rng: random.Random, length: int, letters: str) -> str:
    """Return random letters, of which one may be far more common than the others."""
    if rng.random() < 0.4:
        common = letters[0] if rng.random() < 0.6 else rng.choice(letters)
        letters += common * (len(letters) * rng.choice((1, 2, 8)))
    return "".join(rng.choices(letters, k=length))


def draw_string(rng: random.Random, length: int, letters: str) -> str:
    """Return a string that is random, periodic, a palindrome, in runs, sorted or self-similar."""
    roll = rng.random()
    if roll < 0.5 or length < 2:
        return _draw_noise(rng, length, letters)
    if roll < 0.72:
        period = "".join(rng.choices(letters, k=rng.choice((1, 2, 2, 3, 3, 4, 7))))
        text = (period * (length // len(period) + 1))[:length]
        if rng.random() < 0.4:
            at = rng.choice((0, length - 1, rng.randrange(length)))
            return text[:at] + rng.choice(letters) + text[at + 1 :]
        return text
    if roll < 0.8:
        half = _draw_noise(rng, (length + 1) // 2, letters)
        return half + half[: length // 2][::-1]
    if roll < 0.89:
        cuts = sorted(rng.choices(range(length), k=rng.randint(1, int(length**0.5) + 1)))
        return "".join(rng.choice(letters) * (b - a) for a, b in pairwise([0, *cuts, length]))
    if roll < 0.95:
        return "".join(sorted(_draw_noise(rng, length, letters), reverse=rng.random() < 0.5))
    shorter, text = letters[-1], letters[0]  # A Fibonacci word, which is full of borders.
    while len(text) < length:
        shorter, text = text, text + shorter
    return text[:length]


def draw_piece(rng: random.Random, text: str, length: int) -> str:
    """Return a substring of `text`, which is repeated if it is too short. It must not be empty."""
    text *= -(-length // len(text))
    start = rng.randint(0, len(text) - length)
    return text[start : start + length]


def balance(word: str, brackets: str) -> str:
    """Return a correct bracket sequence that is like `word`, whose length must be even."""
    opening, closing = brackets[0], brackets[1]
    letters, depth = [], 0
    for index, letter in enumerate(word):
        is_opening = depth == 0 or (letter == opening and depth < len(word) - index)
        letters.append(opening if is_opening else closing)
        depth += 1 if is_opening else -1
    return "".join(letters)
