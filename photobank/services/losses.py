"""Photos whose stored file has gone, as after restoring a database without its media."""

import asyncio
from datetime import datetime

from django.utils import translation

from bot import files, outbox
from photobank import signals
from photobank.messages import moderation as messages
from photobank.models import Photo


async def is_missing(stored_as: str) -> bool:
    """Whether a stored file is gone or empty.

    It is an errand for the courier, since the storage may be across a network.
    """

    def look() -> bool:
        storage = files.storage_of(stored_as)
        return not (stored_as and storage.exists(stored_as) and storage.size(stored_as))

    return await asyncio.to_thread(look)


def take_out(photo_id: int, *, now: datetime) -> None:
    """Remove an unplayed photo whose file is lost, and tell its source.

    An administrator can undo that if it was only the disk that was away.
    """
    unplayed = Photo.objects.filter(pk=photo_id, state=Photo.State.UNPLAYED)
    if not (photo := unplayed.select_for_update().first()):
        return
    with translation.override(photo.group.language):
        unplayed.update(
            state=Photo.State.REMOVED,
            removed_from=Photo.State.UNPLAYED,
            removal_reason=messages.file_missing(),
            file_missing=True,
        )
        outbox.tell(photo.source, messages.lost(photo.group, photo))
    signals.bank_changed.send(Photo, group=photo.group, now=now)
