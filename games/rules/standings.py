import math
from collections.abc import Mapping
from typing import NamedTuple


class Tally(NamedTuple):
    points: int
    closest_m: float | None  # the player's closest guess of the game


def places(tallies: Mapping[int, Tally]) -> dict[int, int]:
    """Most points first, then the closest single guess. Those level on both share a place."""
    keys = {
        player: (-tally.points, math.inf if tally.closest_m is None else tally.closest_m)
        for player, tally in tallies.items()
    }
    return {player: 1 + sum(other < key for other in keys.values()) for player, key in keys.items()}
