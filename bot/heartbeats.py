from datetime import datetime, timedelta

from django.db.models import Q

from bot.models import Heartbeat

COURIER = "courier"


def beat(part: str, *, now: datetime) -> None:
    if not Heartbeat.objects.filter(part=part).update(beat_at=now):
        Heartbeat.objects.get_or_create(part=part, defaults={"beat_at": now})


def last_beat(part: str) -> datetime | None:
    return Heartbeat.objects.filter(part=part).values_list("beat_at", flat=True).first()


def hold_lease(part: str, *, holder: str, lease: timedelta, now: datetime) -> bool:
    """Take or renew the sole right to be `part`. One statement, so two cannot both win."""
    free = Q(holder__in=[holder, ""]) | Q(beat_at__lt=now - lease)
    if Heartbeat.objects.filter(free, part=part).update(holder=holder, beat_at=now):
        return True
    return Heartbeat.objects.get_or_create(part=part, defaults={"holder": holder, "beat_at": now})[
        1
    ]


def release_lease(part: str, *, holder: str) -> None:
    Heartbeat.objects.filter(part=part, holder=holder).update(holder="")
