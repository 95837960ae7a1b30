"""Points for precision."""

import enum
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

HIT_M = 100
BASE_POINTS = 5000
HIT_BONUS = 1000
FIRST_HIT_BONUS = 250
CLOSEST_BONUS = 500
# Efficiency halves at one guess more than this.
EFFICIENCY_GUESSES = 10


class Kind(enum.StrEnum):
    BASE = "base"
    HIT = "hit"
    FIRST_HIT = "first_hit"
    CLOSEST = "closest"
    SITTING_OUT = "sitting_out"
    MISDIRECTION = "misdirection"


@dataclass(frozen=True)
class Attempt:
    player: int
    distance_m: float
    sent_at: datetime
    message_id: int

    @property
    def order(self) -> tuple[datetime, int]:
        # Telegram's dates are whole seconds; its message ids settle a tie.
        return self.sent_at, self.message_id

    @property
    def is_hit(self) -> bool:
        return self.distance_m <= HIT_M


@dataclass(frozen=True)
class Score:
    best: Attempt  # by real distance
    number: int  # of the guess that is paid: the first hit, or else the best
    points: Mapping[str, int]


def score_round(attempts: Iterable[Attempt], *, scale_m: float) -> dict[int, Score]:
    """The score of everyone who guessed."""
    in_order = sorted(attempts, key=lambda attempt: attempt.order)
    if not in_order:
        return {}
    first_hit = next((attempt for attempt in in_order if attempt.is_hit), None)
    closest = nearest(in_order)

    scores = {}
    for player in dict.fromkeys(attempt.player for attempt in in_order):
        own = [attempt for attempt in in_order if attempt.player == player]
        paid = next((attempt for attempt in own if attempt.is_hit), None) or nearest(own)
        number = own.index(paid) + 1
        points: dict[str, int] = {Kind.BASE: base_points(paid.distance_m, number, scale_m=scale_m)}
        if paid.is_hit:
            points[Kind.HIT] = half_up(_discounted(HIT_BONUS, number))
        if first_hit and first_hit.player == player:
            points[Kind.FIRST_HIT] = FIRST_HIT_BONUS
        if closest.player == player:
            points[Kind.CLOSEST] = CLOSEST_BONUS
        scores[player] = Score(nearest(own), number, points)
    return scores


def base_points(distance_m: float, number: int, *, scale_m: float) -> int:
    closeness = 1 if distance_m <= HIT_M else math.exp(-distance_m / scale_m)
    return half_up(_discounted(BASE_POINTS * closeness, number))


def sitting_out_points(others: Sequence[int]) -> int:
    return half_up(sum(others) / len(others)) if others else 0


def competed(*, sat_out: bool, decoy: bool) -> bool:
    """Whether a player was trying to find a round's place, even if they sent no guess.

    Only such a round counts towards precision, streaks, duels and the medals for guessing.
    """
    return not sat_out and not decoy


def nearest(attempts: Iterable[Attempt]) -> Attempt:
    return min(attempts, key=lambda attempt: (attempt.distance_m, attempt.order))


def half_up(value: float) -> int:
    return math.floor(value + 0.5)


def _discounted(points: float, number: int) -> float:
    # One division by a whole number, so that an exact half stays exact.
    return points * EFFICIENCY_GUESSES / (EFFICIENCY_GUESSES + number - 1)
