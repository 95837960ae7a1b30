"""The time on the clocks at a position."""

import threading
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from geo.points import Point

if TYPE_CHECKING:
    from timezonefinder import TimezoneFinder

_finder_lock = threading.Lock()  # a finder is not safe to share between threads


def local_time(point: Point, utc_datetime: datetime) -> datetime:
    """The naive wall time at a position, with summer time. A naive argument is taken as UTC."""
    moment = utc_datetime if utc_datetime.tzinfo else utc_datetime.replace(tzinfo=UTC)
    return moment.astimezone(_zone_at(point)).replace(tzinfo=None)


def zone_name_at(point: Point) -> str | None:
    with _finder_lock:
        return _finder().timezone_at(lat=point.lat, lng=point.lon)


def _zone_at(point: Point) -> tzinfo:
    name = zone_name_at(point)
    nautical = timezone(timedelta(hours=round(point.lon / 15)))
    try:
        return ZoneInfo(name) if name else nautical
    except ZoneInfoNotFoundError:  # a zone newer than the installed database
        return nautical


@cache
def _finder() -> "TimezoneFinder":
    # It brings numpy with it, which only the photo workers should pay for.
    from timezonefinder import TimezoneFinder

    return TimezoneFinder()
