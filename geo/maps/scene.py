from collections.abc import Sequence
from dataclasses import dataclass

from geo.points import Point


@dataclass(frozen=True)
class Guess:
    name: str
    point: Point
    distance_m: float


@dataclass(frozen=True)
class Scene:
    """What a map shows."""

    place: Point
    place_name: str
    sighting: Point
    guesses: Sequence[Guess]  # nearest first
    language: str
