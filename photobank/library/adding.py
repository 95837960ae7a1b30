"""Putting a file into the library, whichever importer found it."""

from dataclasses import dataclass
from datetime import datetime

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import IntegrityError, transaction

from bot.text import storable
from geo.points import Point
from photobank import imaging
from photobank.models import LibraryPhoto, new_key

KNOWN = "already in the library"


class Skipped(Exception):  # noqa: N818
    """The file is not for the library. Its text says why, in a few words."""


@dataclass(frozen=True)
class Credit:
    author: str
    licence: str
    licence_url: str = ""
    page_url: str = ""


@dataclass(frozen=True)
class Outcome:
    """What became of one file."""

    name: str
    skipped: str = ""


def check_is_new(origin: str) -> None:
    """Raise `Skipped` if the library has had this file.

    One that staff have removed stays out; one whose file was lost may come again.
    """
    if LibraryPhoto.objects.filter(origin=origin, file_missing=False).exists():
        raise Skipped(KNOWN)


def add(
    data: bytes,
    *,
    origin: str,
    credit: Credit,
    now: datetime,
    point: Point | None = None,
    taken_at: datetime | None = None,
) -> None:
    """Put a file in the library, or raise `Skipped`.

    The bank's criteria apply. Without a `point`, the position and time are the file's own.
    """
    found = imaging.inspect(data)
    unplaced = found.fault in {imaging.Fault.NO_POSITION, imaging.Fault.BLANKED_POSITION}
    if found.fault and not (unplaced and point):
        raise Skipped(found.fault.replace("_", " "))
    try:
        published = imaging.publish(data)
    except imaging.Unusable as error:
        raise Skipped(error.fault.replace("_", " ")) from None
    known = LibraryPhoto.objects.filter(file_missing=False).values_list("fingerprint", flat=True)
    if any(imaging.same_picture(bytes(other), published.fingerprint) for other in known):
        raise Skipped(KNOWN)

    place, taken_at = point or found.point, taken_at or found.taken_at
    assert place
    photo = LibraryPhoto(
        origin=origin,
        added_at=now,
        stored_as=default_storage.save(f"library/{new_key()}.jpg", ContentFile(published.jpeg)),
        fingerprint=published.fingerprint,
        author=storable(credit.author, LibraryPhoto.CREDIT_LENGTH),
        licence=storable(credit.licence, LibraryPhoto.CREDIT_LENGTH),
        licence_url=credit.licence_url,
        page_url=credit.page_url,
        lat=place.lat,
        lon=place.lon,
        altitude_m=None if point else found.altitude_m,
        taken_date=taken_at.date() if taken_at else None,
        taken_time=taken_at.time() if taken_at else None,
    )
    lost = LibraryPhoto.objects.filter(origin=origin, file_missing=True)
    photo.pk = lost.values_list("pk", flat=True).first()
    try:
        with transaction.atomic():
            photo.save()
    except IntegrityError:  # another import got there first
        default_storage.delete(photo.stored_as)
        raise Skipped(KNOWN) from None
