"""Words that should not score, to measure how many do."""

import random
from collections.abc import Set
from itertools import product

_CONSONANTS, _VOWELS = "bcdfglmnprstvz", "aeiou"
_MADE_UP = 2000


def made_up_words(real: Set[str], seed: int) -> list[str]:
    """Non-words of two plain syllables, the likeliest four letters to be a name somewhere."""
    words = map("".join, product(_CONSONANTS, _VOWELS, repeat=2))
    return random.Random(seed).sample([each for each in words if each not in real], _MADE_UP)
