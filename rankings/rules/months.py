"""Calendar months, written like "2031-03" so that they sort as text."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

# The first zone to see a new day, and the step that every zone's offset is a multiple of.
EARLIEST_OFFSET = timedelta(hours=14)
OFFSET_STEP = timedelta(minutes=15)


def day_at(moment: datetime, zone: str) -> date:
    return moment.astimezone(ZoneInfo(zone)).date()


def month_at(moment: datetime, zone: str) -> str:
    return f"{day_at(moment, zone):%Y-%m}"


def first_day(month: str) -> date:
    return date.fromisoformat(f"{month}-01")


def next_chance_to_end(month: str, *, after: datetime) -> datetime:
    """The next moment at which `month` may be over in some time zone or other."""
    following = first_day(month) + timedelta(days=31)
    midnight = datetime(following.year, following.month, 1, tzinfo=UTC)
    earliest = midnight - EARLIEST_OFFSET
    return earliest + max(0, (after - earliest) // OFFSET_STEP + 1) * OFFSET_STEP
