"""When a made-up group plays: mostly in the evening, and now and then at any hour."""

from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

HOUR_WEIGHTS = (2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 3, 4, 6, 8, 10, 12, 10, 6)
# Long enough for a game of seven rounds, and for its pay to be settled.
SLOT = timedelta(hours=1)
MOST_GAMES_A_DAY = 12
LONGEST_USUAL_SPAN_DAYS = 3 * 365


def usual_days(games: int) -> int:
    return max(min(2 * games, LONGEST_USUAL_SPAN_DAYS), games // 4)


def openings(games: int, *, days: int, until: datetime, zone: str, rng: Random) -> list[datetime]:
    """When each game opens: in order, never overlapping, and all over by `until`."""
    if games > days * MOST_GAMES_A_DAY:
        raise ValueError(f"At most {MOST_GAMES_A_DAY} games fit in a day: ask for more days.")
    yesterday = until.astimezone(ZoneInfo(zone)).date() - timedelta(days=1)
    wishes = []
    for hour in rng.choices(range(24), HOUR_WEIGHTS, k=games):
        day = yesterday - timedelta(days=rng.randrange(days))
        local = datetime.combine(day, time(hour, rng.randrange(60)), ZoneInfo(zone))
        wishes.append(local.astimezone(UTC))

    moments, next_opening = [], until
    for wish in sorted(wishes, reverse=True):
        next_opening = min(wish, next_opening - SLOT)
        moments.append(next_opening)
    return moments[::-1]
