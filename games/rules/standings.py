"""A game's totals and places."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Tally(NamedTuple):
    points: int
    closest_m: float | None  # the player's closest guess of the game


def by_kind(earned: Iterable[Mapping[str, int]]) -> dict[str, int]:
    """Add up several lots of points, kind by kind."""
    total = Counter[str]()
    for points in earned:
        total.update(points)
    return dict(total)


def tally(points: Mapping[str, int], distances: Iterable[float | None]) -> Tally:
    """A player's total and closest guess. A distance of None is a round with no guess."""
    guessed = (each for each in distances if each is not None)
    return Tally(sum(points.values()), min(guessed, default=None))


def places(tallies: Mapping[int, Tally]) -> dict[int, int]:
    """Each player's place: most points first, then the closest single guess.

    Those level on both share a place.
    """
    keys = {
        player: (-tally.points, math.inf if tally.closest_m is None else tally.closest_m)
        for player, tally in tallies.items()
    }
    return {player: 1 + sum(other < key for other in keys.values()) for player, key in keys.items()}
