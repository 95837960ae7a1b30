"""Changes to the library, each with its line in the audit log."""

from collections.abc import Collection
from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction

from backoffice.models import Action, AuditEntry
from bot import locks
from daily import selectors as dailies
from photobank.models import LibraryPhoto
from photobank.signals import library_changed


@transaction.atomic
def set_removed(ids: Collection[int], *, removed: bool, by: User, now: datetime) -> int:
    """Remove library photos or restore them, and return how many that changed."""
    showing = dailies.in_play().filter(library_photo__in=ids)
    for group_id in sorted(showing.values_list("group", flat=True)):
        locks.lock_group_and_game(group_id)  # the signal withdraws their daily photos
    photos = LibraryPhoto.objects.filter(pk__in=ids, removed=not removed)
    changed = list(photos.select_for_update(no_key=True).values_list("pk", flat=True))
    _log(Action.LIBRARY_REMOVE if removed else Action.LIBRARY_RESTORE, changed, by, now)
    LibraryPhoto.objects.filter(pk__in=changed).update(removed=removed, file_missing=False)
    library_changed.send(LibraryPhoto, now=now)
    return len(changed)


@transaction.atomic
def save_credit(photo: LibraryPhoto, *, relicensed: bool, by: User, now: datetime) -> None:
    if relicensed:
        photo.licence_url = ""
    photo.save(update_fields=["author", "licence", "licence_url"])
    _log(Action.LIBRARY_CREDIT, [photo.pk], by, now)


def _log(action: Action, ids: Collection[int], by: User, now: datetime) -> None:
    AuditEntry.objects.bulk_create(
        AuditEntry(at=now, action=action, actor=by, data={"library_photo": pk}) for pk in ids
    )
