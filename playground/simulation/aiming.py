"""When and where a simulated player guesses in a round."""

from random import Random
from typing import NamedTuple

from geo.points import Point, destination

# On the round's clock. The gaps are longer than the wait between guesses.
WINDOWS_S = ((4, 25), (45, 75), (100, 140))
# How far off each guess is, in units of the group's scale.
ERRORS = ((0.3, 2.0), (0.05, 0.7), (0.005, 0.2))
# In some rounds nobody gets near, or the moles would never win one.
HARD_ROUND_CHANCE = 0.4
HARD_ROUND_ERRORS = ((1.0, 3.0), (0.5, 2.0), (0.3, 1.2))
DECOY_ERROR = (1.0, 3.0)
# Only a last guess may hit, which leaves a person time to hit first.
HIT_CHANCE = 0.25
HIT_ERROR_M = (10, 80)


class Shot(NamedTuple):
    seconds: float
    point: Point


def plan(place: Point, *, scale_m: float, hard: bool, decoy: bool, rng: Random) -> list[Shot]:
    """A simulated player's guesses for one round.

    An agent closes in on the place. A mole does the same, on a wrong one.
    """

    def near(point: Point, metres: float) -> Point:
        return destination(point, bearing_deg=rng.uniform(0, 360), distance_m=metres)

    errors = HARD_ROUND_ERRORS if hard and not decoy else ERRORS
    errors_m = [rng.uniform(*bounds) * scale_m for bounds in errors]
    if decoy:
        place = near(place, rng.uniform(*DECOY_ERROR) * scale_m)
        errors_m = [error / 3 for error in errors_m]
    elif not hard and rng.random() < HIT_CHANCE:
        errors_m[-1] = rng.uniform(*HIT_ERROR_M)
    return [
        Shot(rng.uniform(*window), near(place, error))
        for window, error in zip(WINDOWS_S, errors_m, strict=True)
    ]
