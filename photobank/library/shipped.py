"""The postcards that every library starts with. Their files stay with the code."""

from django.db import connection
from django.utils import timezone

from photobank.models import LibraryPhoto
from photobank.postcards import deck

AUTHOR = "Topos"


def add_postcards(**_kwargs: object) -> None:
    """Add the postcards that the library lacks, after every migration.

    One that staff have removed or edited stays as they left it.
    """
    if not _is_migrated():
        return
    cards = {f"postcard:{key}": (key, card) for key, card in deck.by_key().items()}
    known = set(LibraryPhoto.objects.filter(origin__in=cards).values_list("origin", flat=True))
    LibraryPhoto.objects.bulk_create(
        LibraryPhoto(
            origin=origin,
            added_at=timezone.now(),
            stored_as=deck.stored_as(key),
            author=AUTHOR,
            lat=card.lat,
            lon=card.lon,
            altitude_m=card.altitude_m,
        )
        for origin, (key, card) in cards.items()
        if origin not in known
    )


def _is_migrated() -> bool:
    return LibraryPhoto._meta.db_table in connection.introspection.table_names()
