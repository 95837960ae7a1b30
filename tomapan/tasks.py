from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

from tomapan.services import rooms


def delete_expired_rooms(clock: Callable[[], datetime] = timezone.now) -> None:
    """Each room schedules it once. It deletes all that are due, so a lost run is made up for."""
    rooms.delete_expired(now=clock())
