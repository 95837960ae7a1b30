"""Two players, over the games that they shared."""

import math
import statistics
from collections.abc import Mapping
from typing import NamedTuple

# By round, the best distance of a player who competed in it; None if they did not guess.
Distances = Mapping[int, float | None]


class Corner(NamedTuple):
    wins: int
    rounds_closer: int
    median_m: float | None


def corner(own: Distances, rival: Distances, *, wins: int) -> Corner:
    """One player's side of a duel.

    A round is compared only if both competed in it. Any guess is closer than none.
    """
    closer = sum(_far(own[each]) < _far(rival[each]) for each in own.keys() & rival.keys())
    guessed = [metres for metres in own.values() if metres is not None]
    return Corner(wins, closer, statistics.median(guessed) if guessed else None)


def _far(metres: float | None) -> float:
    return math.inf if metres is None else metres
