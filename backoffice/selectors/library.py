"""Library photos as staff may see them. They may be playing too."""

from datetime import datetime

from django.db.models import QuerySet

from games.models import Round
from photobank.models import LibraryPhoto, Showing


def open_to_staff(now: datetime) -> QuerySet[LibraryPhoto]:
    """The library photos that are not in play.

    The place of one in play could otherwise be looked up by its picture.
    """
    running = Round.objects.filter(
        game__ended_at=None, state=Round.State.RUNNING, library_photo__isnull=False
    )
    return (
        LibraryPhoto.objects.exclude(pk__in=running.values("library_photo"))
        .exclude(pk__in=Showing.objects.filter(held_until__gt=now).values("photo"))
        .defer("fingerprint")
    )
