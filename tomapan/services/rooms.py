"""A room's beginning and end."""

import secrets
from datetime import datetime

from django.db import IntegrityError, transaction
from django_q.models import Schedule

from tomapan import limits
from tomapan.models import ExpiredCode, Room
from tomapan.refusals import Reason, Refusal

CODES = range(10_000, 100_000)
DRAWS = 30


def open_room(*, now: datetime) -> Room:
    for _ in range(DRAWS):
        try:
            with transaction.atomic():
                code = str(secrets.choice(CODES))
                room = Room.objects.create(code=code, expires_at=now + limits.ROOM_LIFE)
                ExpiredCode.objects.filter(code=code).delete()
                Schedule.objects.create(
                    func="tomapan.tasks.delete_expired_rooms",
                    schedule_type=Schedule.ONCE,
                    next_run=room.expires_at,
                )
        except IntegrityError:
            continue
        return room
    raise Refusal(Reason.NO_FREE_CODE)


@transaction.atomic
def delete_expired(*, now: datetime) -> None:
    # Locked in the order that the relay locks them, so that the two cannot deadlock.
    rooms = list(Room.objects.select_for_update().filter(expires_at__lte=now).order_by("id"))
    ExpiredCode.objects.bulk_create(
        [ExpiredCode(room.code, room.expires_at) for room in rooms], ignore_conflicts=True
    )
    Room.objects.filter(id__in=[room.id for room in rooms]).delete()
    ExpiredCode.objects.filter(expired_at__lte=now - limits.EXPIRED_CODE_LIFE).delete()
