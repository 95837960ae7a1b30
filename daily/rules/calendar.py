"""When a group's photos open and close, on its own wall clock."""

import enum
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from daily.rules import limits

DAY = timedelta(days=1)
SATURDAY = 5


class Days(enum.StrEnum):
    EVERY = "every"
    WEEKDAYS = "weekdays"
    WEEKLY = "weekly"


class Slot(NamedTuple):
    day: date
    opens_at: datetime
    closes_at: datetime


@dataclass(frozen=True)
class Calendar:
    zone: str
    days: Days
    weekday: int  # of a weekly photo; Monday is 0
    opening_hour: int
    closing_hour: int

    def next_slot(self, *, since: datetime, last_day: date | None, now: datetime) -> Slot:
        """The first slot that opens from `since` on, after `last_day`, and has half its time left.

        So a short outage delays a photo, and the days of a long one are skipped.
        """
        slots = (self._slot(self._day_at(now) + DAY * ahead) for ahead in count(-1))
        return next(
            slot
            for slot in slots
            if self._plays_on(slot.day)
            and slot.day > (last_day or date.min)
            and slot.opens_at >= since
            and now <= slot.opens_at + (slot.closes_at - slot.opens_at) / 2
        )

    def slot_from(self, now: datetime) -> Slot:
        """The slot of a photo posted by hand: it ends at a closing hour.

        That is the next one that leaves time to play.
        """
        today = self._day_at(now)
        closings = (self._at(today + DAY * ahead, self.closing_hour) for ahead in count())
        return Slot(today, now, next(at for at in closings if at - now >= limits.SHORTEST_OPEN))

    def _slot(self, day: date) -> Slot:
        opens_at = self._at(day, self.opening_hour)
        closing_day = day if self.closing_hour > self.opening_hour else day + DAY
        # The hour between the two may be the one that a clock change leaves out.
        closes_at = max(self._at(closing_day, self.closing_hour), opens_at + limits.SHORTEST_OPEN)
        return Slot(day, opens_at, closes_at)

    def _plays_on(self, day: date) -> bool:
        if self.days is Days.WEEKLY:
            return day.weekday() == self.weekday
        return self.days is Days.EVERY or day.weekday() < SATURDAY

    def _at(self, day: date, hour: int) -> datetime:
        return datetime.combine(day, time(hour), ZoneInfo(self.zone)).astimezone(UTC)

    def _day_at(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.zone)).date()
