from datetime import UTC, datetime, timedelta

from django.conf import settings

from bot import sql
from bot.models import Heartbeat

COURIER = "courier"
WEB = "web"
TELEGRAM = "telegram"  # the courier's line to it
PLAY = "play"  # everything that a game needs, at once

BEAT_EVERY_S = 1
SILENCE = timedelta(seconds=3)
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def beat(part: str, *, now: datetime) -> None:
    if not sql.beat(part, now):
        Heartbeat.objects.get_or_create(part=part, defaults={"beat_at": now})


def report_down(part: str) -> None:
    """Mark a part as down now, so that nobody waits for its silence to show a certain fault."""
    beat(part, now=LONG_AGO)


def last_beat(part: str) -> datetime | None:
    return sql.last_beat.first(part)


def players_are_cut_off(now: datetime) -> bool:
    """Whether something that their messages, or ours, must pass through has gone silent."""
    parts = [TELEGRAM, WEB] if settings.WEBHOOK_ROOT else [TELEGRAM]
    return bool(sql.silent_parts(parts, now - SILENCE))


def hold_lease(part: str, *, holder: str, lease: timedelta, now: datetime) -> bool:
    """Take or renew the sole right to be `part`. One statement, so two cannot both win."""
    # A lease from the future was left before the clock was set back.
    if sql.take_lease(part, holder, now, since=now - lease, until=now + lease):
        return True
    return Heartbeat.objects.get_or_create(part=part, defaults={"holder": holder, "beat_at": now})[
        1
    ]


def release_lease(part: str, *, holder: str) -> None:
    Heartbeat.objects.filter(part=part, holder=holder).update(holder="")
