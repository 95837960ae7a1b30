"""The time on a local clock when the photo was taken."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from geo.points import Point
from photobank.imaging.metadata.tags import Tags

# EXIF's "2024:01:28 13:43:14" and XMP's "2024-01-28T13:43", which writers mix freely.
TIMESTAMP = re.compile(r"(\d{4})[:/-](\d\d)[:/-](\d\d)[ T](\d\d):(\d\d)(?::(\d\d))?")
GPS_YEARS = range(1981, 2200)  # a receiver with no fix reports 1970 or 1980


def time_of_shot(sources: Sequence[Tags], point: Point | None) -> datetime | None:
    for tags in sources:
        for text in tags.local_times:
            if wall_time := _parse(text):
                return wall_time
    for tags in sources:
        utc = _parse(tags.utc_time)
        if point and utc and utc.year in GPS_YEARS:
            from geo.atlas import local_time  # few files need the time zone data

            return local_time(point, utc.replace(tzinfo=UTC))
    return None


def _parse(text: str) -> datetime | None:
    if not (found := TIMESTAMP.match(text)):
        return None
    try:
        return datetime.fromisoformat("{}-{}-{}T{}:{}:{}".format(*found.groups("00")))
    except ValueError:  # an unset clock writes zeros
        return None
