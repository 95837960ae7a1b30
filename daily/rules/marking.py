"""Points and streaks for one photo."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from games.rules import scoring


class Mark(NamedTuple):
    distance_m: float | None  # None for an insider
    points: int
    streak: int


def mark(
    attempts: Sequence[scoring.Attempt],
    *,
    insiders: Collection[int],
    streaks: Mapping[int, int],
    scale_m: float,
) -> dict[int, Mark]:
    """Each player's points and new streak, given one attempt each and the streaks so far.

    Whoever is missing from the result has lost their streak.
    """
    counted = [attempt for attempt in attempts if attempt.player not in insiders]
    marks = {player: Mark(None, 0, streaks.get(player, 0)) for player in insiders}
    for player, score in scoring.score_round(counted, scale_m=scale_m).items():
        points = sum(score.points.values()) - score.points.get(scoring.Kind.FIRST_HIT, 0)
        marks[player] = Mark(score.best.distance_m, points, streaks.get(player, 0) + 1)
    return marks
