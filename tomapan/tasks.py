from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from tomapan.services import rooms


def delete_expired_rooms(clock: Callable[[], datetime] = timezone.now) -> None:
    """Delete every room that has expired.

    Each room schedules it once, so a lost run is made up for by the next.
    """
    rooms.delete_expired(now=clock())
