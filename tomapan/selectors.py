from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from tomapan import limits, protocol, sql
from tomapan.models import Entry, ExpiredCode, Room, Seat
from tomapan.refusals import Reason

RECENT = timedelta(minutes=10)


def why_no_room(*, code: str, now: datetime) -> Reason | None:
    """Why a code opens no room; None if it opens one."""
    if room := Room.objects.filter(code=code).first():
        return None if room.expires_at > now else Reason.EXPIRED
    remembered = ExpiredCode.objects.filter(expired_at__gt=now - limits.EXPIRED_CODE_LIFE)
    return Reason.EXPIRED if remembered.filter(code=code).exists() else Reason.UNKNOWN


@dataclass(frozen=True)
class Page:
    entries: list[Entry]
    last: int  # of the whole log


def page_after(*, code: str, number: int) -> Page:
    last = Room.objects.filter(code=code).values_list("last_number", flat=True).first()
    following = Entry.objects.filter(room__code=code, number__gt=number).order_by("number")
    return Page(next(protocol.pages(following[: limits.ENTRIES_PER_PAGE]), []), last or 0)


def last_numbers(*, codes: Collection[str], now: datetime) -> dict[str, int]:
    """Where the log ends, for each socket that holds a seat in these rooms."""
    return sql.last_numbers(codes=codes, now=now)


def other_relays(*, codes: Collection[str], relay: str) -> set[str]:
    return sql.other_relays(codes=codes, relay=relay)


@dataclass(frozen=True)
class Activity:
    open_rooms: int
    live_rooms: int  # with someone connected, and an entry in the last ten minutes
    people_online: int  # in the live rooms


def activity(*, now: datetime) -> Activity:
    rooms = Room.objects.filter(expires_at__gt=now)
    lately = rooms.filter(last_stamp__gt=(now - RECENT).timestamp() * 1000)
    online = Seat.objects.filter(room__in=lately).exclude(channel="")
    return Activity(rooms.count(), online.values("room").distinct().count(), online.count())
