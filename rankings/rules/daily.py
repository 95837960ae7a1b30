"""The daily photo's rankings."""

import enum
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from bot.models import Player


class DailyBoard(enum.StrEnum):
    WEEK = "week"
    MONTH = "month"
    STREAKS = "streaks"


class Place(NamedTuple):
    place: int
    value: int
    player: Player


def week_of(day: date) -> tuple[date, date]:
    monday = day - timedelta(days=day.weekday())
    return monday, monday + timedelta(days=6)


def month_of(day: date) -> tuple[date, date]:
    first = day.replace(day=1)
    return first, (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)


def rank(values: Mapping[Player, int]) -> list[Place]:
    """Players' places, highest value first.

    Those who are level share a place, and the next place is skipped.
    """
    ordered = sorted(values, key=lambda player: (-values[player], player.pk))
    places: dict[int, int] = {}
    return [
        Place(places.setdefault(values[player], position), values[player], player)
        for position, player in enumerate(ordered, start=1)
    ]
