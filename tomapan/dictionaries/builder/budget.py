"""Keeps a round's download small, by dropping the least famous of what may be dropped."""

from collections.abc import Iterable
from dataclasses import replace

from tomapan.dictionaries.builder.shelves import Shelf
from tomapan.dictionaries.categories import CLASSIC, LETTERS
from tomapan.dictionaries.files import RANKED

AVERAGE_BYTES = 49_000
MOST_BYTES = 95_000
_SMALLEST_CUT = 0.03

Shelves = dict[tuple[str, str], Shelf]


def sizes(shelves: Shelves) -> dict[str, int]:
    return {letter: _size(shelves, letter) for letter in LETTERS}


def fit(shelves: Shelves, playable: Iterable[str]) -> Shelves:
    """Shrink the shelves to the limits on each letter's download and on their average.

    The average is over the playable letters, since only those are ever fetched.
    """
    shelves, playable = dict(shelves), tuple(playable)
    for letter in LETTERS:
        _shrink(shelves, letter, MOST_BYTES)
    ceiling = _ceiling([_size(shelves, letter) for letter in playable])
    for letter in playable:
        _shrink(shelves, letter, ceiling)
    return shelves


def _ceiling(letter_sizes: list[int]) -> int:
    """The highest cap on a letter that brings the average within its limit."""
    ceiling = MOST_BYTES
    while sum(min(size, ceiling) for size in letter_sizes) > AVERAGE_BYTES * len(letter_sizes):
        ceiling -= 100
    return ceiling


def _size(shelves: Shelves, letter: str) -> int:
    return sum(len(shelves[category, letter].compressed) for category in CLASSIC)


def _shrink(shelves: Shelves, letter: str, limit: int) -> None:
    while (excess := _size(shelves, letter) - limit) > 0:
        shelf = max((shelves[each, letter] for each in CLASSIC), key=lambda s: len(_spare(s)))
        spare = _spare(shelf)
        if not spare:
            return
        share = min(0.5, max(_SMALLEST_CUT, excess / len(shelf.compressed)))
        dropped = set(spare[-max(1, round(len(spare) * share)) :])
        kept = [line for index, line in enumerate(shelf.by_fame) if index not in dropped]
        shelves[shelf.category, letter] = replace(shelf, by_fame=kept)


def _spare(shelf: Shelf) -> list[int]:
    unranked = enumerate(shelf.by_fame[RANKED:], RANKED)
    return [index for index, line in unranked if not line.thing.essential]
